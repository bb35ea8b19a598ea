import * as v from "valibot";
import { type Faces, margin } from "../../../dice";
import {
  type CardContext,
  type Chosen,
  defineAction,
  findActor,
  type Guarded,
  type Judged,
  makeCharacter,
  oneOfChoice,
  onLanding,
  only,
  type Outcome,
  type Parsed,
  textChoice,
  toggleChoice,
  type World,
} from "../../../engine";
import { asSorcerer, gmOnlyIf, isSorcerer, type Sorcerer } from "../characters";
import { withLeader } from "../demons/rules";
import { poolDice } from "../pools/contest";
import { type Side, sizeOf } from "../pools/side";
import { drawPools, markedPool, type PoolView, poolView, victoriesResult } from "../pools/views";
import { diceChoice } from "../rolling/choices";
import { SCORES } from "../scores";
import { DIE_SIZE } from "../setting/options";
import { labelOf, localize } from "../strings";
import { freshStart } from "./fresh-start";
import {
  demonChoices,
  KNOWN_TO_PLAYERS,
  makeDemon,
  newDemonName,
  newDemonScores,
  startingScoreChoice,
} from "./new-demon";
import { startingHumanity } from "./rules";

export const creationChoices = {
  name: textChoice(),
  stamina: startingScoreChoice(3),
  will: startingScoreChoice(4),
  lore: startingScoreChoice(3),
  staminaIs: textChoice(),
  willIs: textChoice(),
  loreIs: textChoice(),
  coverIs: textChoice(),
  priceIs: textChoice(),
  telltale: textChoice(),
  kicker: textChoice(),
  coverFrom: oneOfChoice(["will", "stamina"]),
  bindWith: oneOfChoice(SCORES, { default: "will" }),
  naive: toggleChoice(),
  traded: diceChoice(),
  capped: toggleChoice(),
  ...demonChoices,
};
export type CreationChoices = Chosen<typeof creationChoices>;

const facts = { name: v.string(), demon: v.string(), sides: v.number() };
type Creation = Judged<Sorcerer | null, CreationChoices, Parsed<typeof facts>, number>;

/** Text, "Character Creation": a new sorcerer rolls to Bind their first demon, and then checks their Humanity. */
export const createSorcerer = defineAction({
  id: "sorcerer.create",
  passive: true,
  actor: (actor) => actor && asSorcerer(actor),
  choices: creationChoices,
  form: () => [],
  facts,
  verdicts: "signed",

  snapshot({ world, actor, choices }) {
    const name = choices.name || actor?.name || labelOf("sorcerer");
    return { facts: { name, demon: newDemonName(choices), sides: world.setting(DIE_SIZE) } };
  },

  dice: (attempt) => poolDice(creationSides(attempt).map(sizeOf), attempt.facts.sides, true),
  judge: ({ faces: [own = [], opposing = []] }) => margin(own, opposing),
  resolve: (step) => ({ changes: [onLanding((world) => makeSorcerer(world, step))] }),

  cardContent(step) {
    const { facts, faces, verdict } = step;
    const { name, demon } = facts;
    const leader = verdict > 0 ? name : demon;
    const binding = verdict === 0 ? localize("results.even") : victoriesResult(verdict, false, leader).text;
    const deed = localize("deeds.bind", { name, target: demon });
    return {
      deed: "bound",
      summary: only("gm", withLeader(deed, verdict), deed),
      title: localize("actions.create.title", { name, demon }),
      dice: [],
      custom: drawPools(...creationPools(step)),
      rows: [only("gm", { label: labelOf("binding"), text: binding })],
      lines: [
        localize("stakes.bind.win", { name, target: demon }),
        localize(losesHumanity(faces) ? "stakes.check.lose" : "stakes.check.win", { name }),
      ],
    };
  },
});

/** One throw holds four pools: the Binding against the demon's Will, then Humanity against its Power. */
function creationSides({ choices, facts }: Pick<Creation, "choices" | "facts">): Side[] {
  const { will, power } = newDemonScores(choices);
  const humanity = Math.max(1, startingHumanity(choices.stamina, choices.will, choices.traded));
  return [
    { name: facts.name, terms: [[choices.bindWith, choices[choices.bindWith]]], secret: false },
    { name: facts.demon, terms: [["will", will]], secret: true },
    { name: facts.name, terms: [["humanity", humanity]], secret: false },
    { name: facts.demon, terms: [["power", power]], secret: true },
  ];
}

function creationPools(step: Creation): Guarded<PoolView>[] {
  const { faces, facts } = step;
  return creationSides(step).map((side, index) => {
    const [own = [], other] = [faces[index], faces[index % 2 === 0 ? index + 1 : index - 1]];
    // Marks on the Binding's dice would tell who leads.
    const marked = only(
      gmOnlyIf(index < 2),
      markedPool(own, other, facts.sides),
      markedPool(own, undefined, facts.sides),
    );
    return poolView(side, marked);
  });
}

/** Our ruling: a tied check costs nothing. */
function losesHumanity([, , humanity = [], power = []]: Faces): boolean {
  return margin(humanity, power) < 0;
}

async function makeSorcerer(
  world: World,
  { actor, choices, facts, faces, verdict, userId }: Creation & CardContext,
): Promise<Outcome> {
  const { stamina, will, lore, staminaIs, willIs, loreIs, coverIs, priceIs, telltale, kicker, naive } = choices;
  const start = startingHumanity(stamina, will, choices.traded);
  const humanity = Math.max(0, losesHumanity(faces) ? start - 1 : start);
  const scores = { stamina, will, lore, humanity, cover: choices[choices.coverFrom], cap: choices.capped ? start : 0 };
  const system = { ...scores, naive, staminaIs, willIs, loreIs, coverIs, priceIs, telltale, kicker };
  const sheet = findActor(world, actor?.uuid);
  const own = makeCharacter(world, userId, sheet, {
    name: facts.name,
    type: "sorcererSorcerer",
    system,
  });

  const master = own[0].doc;
  const demon = await makeDemon(world, choices, { master, binding: verdict, contacts: [master] }, KNOWN_TO_PLAYERS);
  return { changes: [...own, ...(isSorcerer(sheet) ? freshStart(world, sheet) : []), demon] };
}
