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
import { type Character, findCharacter, isDemon, isPresent } from "../characters";
import { withLeader } from "../demons/rules";
import { type Contest, contestFaces } from "../pools/contest";
import { handedDiceLines } from "../pools/handed-dice";
import type { Opening } from "../pools/opening";
import { type Side, sideVisibility } from "../pools/side";
import { drawPools, markedPool, poolView, victoriesResult } from "../pools/views";
import { localize } from "../strings";
import { targetOffers } from "./carried";
import type { ContestStep } from "./outcome";
import type { RollRules } from "./rules";

/** `heading` is what the step's own action says of it, which has the last word. */
export function contestContent(
  world: World,
  roll: RollRules,
  contest: Contest,
  { facts, faces, verdict }: ContestStep,
  heading: CardParts & { title: string },
): Guarded<CardContent> {
  const { opening, opposition } = contest;
  const [own, opposing] = contestFaces(contest, faces);
  const line = facts.veiledLine ? only("gm", facts.line, facts.veiledLine) : facts.line;
  const offers = targetOffers(opening, verdict);
  const common = { dice: [], lines: line ? [line] : [], deed: facts.deed, summary: facts.summary, ...heading };
  if (!opposition || typeof verdict === "string") {
    const pool = poolView({ ...opening.side, name: "" }, markedPool(own, undefined, opening.sides));
    const carry = facts.carryId && carryOffer(world, roll, opening, facts.carryId);
    return {
      custom: own.length > 0 ? drawPools(pool) : undefined,
      offers: carry ? [...offers, carry] : offers,
      ...common,
    };
  }

  const compared = { opening, opposition, own, opposing, victories: verdict };
  const lines = [...handedDiceLines(opening, opposition), line || undefined];
  const settled = resultAndOffers(world, roll, compared, facts.carryId, offers);
  const content = {
    custom: bothPools(compared),
    harm: facts.harm && only(sideVisibility(opening.side), facts.harm),
    ...settled,
    unseen: { title: localize("results.opposition"), result: settled.result, lines: [line || undefined] },
    ...common,
    lines,
  };
  if (!roll.bindsWith?.(verdict)) return content;
  const summary = facts.summary && withLeader(facts.summary, verdict);
  return only("gm", { ...content, summary }, { ...veiledBinding(compared), ...common, lines });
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
function resultAndOffers(
  world: World,
  roll: RollRules,
  compared: ComparedPools,
  carryId: string | undefined,
  others: readonly Offer[],
): CardParts {
  const { opening, opposition, own, opposing, victories } = compared;
  const winner = victories > 0 ? opening.side : opposition;
  const isTotal = victories === margin(own, opposing) && compare(own, opposing).total;
  const isCarriable = carryId !== undefined && victories > 0;
  const offer = isCarriable && !opening.carryId ? carryOffer(world, roll, opening, carryId) : undefined;
  const isCountPublic = victories === 0 || (isCarriable && isHuman(findCharacter(world, opening.roller)));
  const veiled: Result = isCountPublic
    ? victoriesResult(victories, false, winner.name)
    : { text: localize("results.wins", { name: winner.name }), tone: "plain" };
  return {
    result: only(sideVisibility(winner), victoriesResult(victories, isTotal, winner.name), veiled),
    offers: [...others, only(isCountPublic ? "everyone" : sideVisibility(winner), offer)],
  };
}

function isHuman(actor: Character | undefined): boolean {
  return actor !== undefined && !isDemon(actor);
}

/** It goes once the victories are spent, or their keeper is no more. */
function carryOffer(
  world: World,
  { leadsTo }: RollRules,
  { roller: actor, target }: Opening,
  carry: string,
): Offer | undefined {
  const keeper = findCharacter(world, actor);
  if (!keeper || !isPresent(keeper) || !keeper.system.victories.some(({ id }) => id === carry)) return undefined;
  const demon = findCharacter(world, target);
  if (!leadsTo || !isDemon(demon) || !leadsTo.isDue(world, demon))
    return { label: localize("carry"), action: "sorcerer.roll", actor, choices: { carry } };
  const label = localize("carryInto", { name: localize(`actions.${leadsTo.verb}.name`) });
  return { label, action: `sorcerer.${leadsTo.verb}`, actor, choices: { carry, targets: [target] } };
}
