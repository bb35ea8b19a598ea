// How a card tells an opposed roll without giving a demon away.
import { compare, margin } from "../../../dice";
import {
  type CardContent,
  type CardParts,
  type Custom,
  type DieView,
  type Guarded,
  type Offer,
  only,
  type Result,
  type World,
} from "../../../engine";
import { isDemon } from "../characters";
import { type Contest, contestFaces } from "../pools/contest";
import type { Opening } from "../pools/opening";
import { type Side, sideVisibility } from "../pools/side";
import { drawPools, markedPool, poolView, victoriesResult } from "../pools/views";
import { localize } from "../strings";
import type { ContestStep } from "./outcome";
import type { RollRules } from "./rules";

/** `heading` is what the step's own action says of it, which has the last word. */
export function contestContent(
  world: World,
  roll: RollRules,
  contest: Contest,
  { facts, faces, verdict }: ContestStep,
  heading: CardContent,
): Guarded<CardContent> {
  const { opening, opposition } = contest;
  const [own, opposing] = contestFaces(contest, faces);
  const common = { dice: [], lines: facts.line ? [facts.line] : [], ...heading };
  if (!opposition || typeof verdict === "string") {
    const pool = poolView({ ...opening.side, name: "" }, markedPool(own, undefined, opening.sides));
    return { custom: own.length > 0 ? drawPools(pool) : undefined, ...common };
  }

  const compared = { opening, opposition, own, opposing, victories: verdict };
  const content = { custom: bothPools(compared), ...resultAndOffer(world, roll, compared, facts.carryId), ...common };
  return roll.bindsWith?.(verdict) ? only("gm", content, { ...veiledBinding(compared), ...common }) : content;
}

interface ComparedPools {
  opening: Opening;
  opposition: Side;
  own: number[];
  opposing: number[];
  victories: number;
}

/** The roller's dice without any that the opponent's shortfall has handed over, which would tell that pool's size. */
function firstThrown({ opening, own }: ComparedPools): number[] {
  return opening.faces.length > 0 ? opening.faces : own;
}

function bothPools(compared: ComparedPools): Custom {
  const { opening, opposition, own, opposing } = compared;
  const marked = (faces: number[]): DieView[] => markedPool(faces, opposing, opening.sides);
  return drawPools(
    poolView(opening.side, only(sideVisibility(opposition), marked(own), marked(firstThrown(compared)))),
    poolView(opposition, markedPool(opposing, own, opening.sides)),
  );
}

/** Who leads a Binding is the GM's secret. */
function veiledBinding(compared: ComparedPools): CardParts {
  const { opening, opposition } = compared;
  const own = poolView(opening.side, markedPool(firstThrown(compared), undefined, opening.sides));
  return {
    custom: drawPools(own, poolView(opposition, [])),
    result: { text: localize("results.bound"), tone: "plain" },
  };
}

/** A secret pool's victories could give away its size, so players learn them only if one of them can carry them. */
function resultAndOffer(
  world: World,
  roll: RollRules,
  compared: ComparedPools,
  carryId: string | undefined,
): CardParts {
  const { opening, opposition, own, opposing, victories } = compared;
  const winner = victories > 0 ? opening.side : opposition;
  const isTotal = victories === margin(own, opposing) && compare(own, opposing).total;
  const offer = carryId && victories > 0 ? carryOffer(roll, opening, carryId) : undefined;
  const isCountPublic = victories === 0 || (offer !== undefined && !isDemon(world.find(opening.roller)));
  const veiled: Result = isCountPublic
    ? victoriesResult(victories, false, winner.name)
    : { text: localize("results.wins", { name: winner.name }), tone: "plain" };
  return {
    result: only(sideVisibility(winner), victoriesResult(victories, isTotal, winner.name), veiled),
    offers: [only(isCountPublic ? "everyone" : sideVisibility(winner), offer)],
  };
}

function carryOffer({ leadsTo }: RollRules, { roller: actor, target }: Opening, carry: string): Offer {
  if (!leadsTo) return { label: localize("carry"), action: "sorcerer.roll", actor, choices: { carry } };
  const label = localize("carryInto", { name: localize(`actions.${leadsTo}.name`) });
  return { label, action: `sorcerer.${leadsTo}`, actor, choices: { carry, targets: [target] } };
}
