import * as v from "valibot";
import { opposedTwoDiceGrades } from "../../../dice";
import {
  type Change,
  combatChoice,
  defineAction,
  defineInitiative,
  encounterIfNone,
  fightIfAny,
  findDoc,
  gameOfFight,
  set,
  setInitiative,
  withoutControl,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { approachChoices } from "../rolling/choices";
import { BARE_DICE } from "../rolling/modifiers";
import { challenge, opponentChoice, opposedFacts, opposedRoll } from "../rolling/opposed";
import { rollFactsOf, rollPreview, winChance } from "../rolling/rolls";
import { betweenBoth, outsetOf, type StakeRules } from "../rolling/stakes";
import { localize } from "../strings";
import { isOfParty } from "./turns";

/** The initiative of each side. */
const [WINNERS, LOSERS] = [2, 1];

const { advantage, disadvantage, aids } = approachChoices();

/** Text, "Fighting": where it is unclear who starts, a bare 2d6 each settles it. */
export const first = defineAction({
  ...opposedRoll("first"),
  wide: false,
  choices: {
    targets: opponentChoice,
    combat: combatChoice(),
    // docs/macros.md promises that every roll takes these. They change nothing here, so the dialog leaves them out.
    advantage: withoutControl(advantage),
    disadvantage: withoutControl(disadvantage),
    aids: withoutControl(aids),
  },

  /** The uuid of its fight, which may have been made for it. */
  facts: { ...opposedFacts, combat: v.optional(v.string()) },
  prerequisites: encounterIfNone,

  snapshot: ({ world, actor, choices }) => ({
    facts: {
      ...rollFactsOf(actor, BARE_DICE),
      imposed: 0,
      outset: outsetOf(world, actor),
      combat: fightIfAny(world, choices.combat)?.uuid,
    },
  }),

  preview: ({ facts }) => ({
    ...rollPreview(facts),
    odds: [{ label: localize("goesFirst"), chance: winChance(opposedTwoDiceGrades(0, 0)), tone: "good" }],
    notes: [localize("actions.first.note")],
  }),

  resolve({ choices: { targets, combat }, ...step }) {
    // The answer's dialog starts on Nerve, as for the rest of a fight, though no Attribute counts.
    return challenge(
      "first",
      { ...step, choices: { targets, attribute: "nerve" } },
      { combat: step.facts.combat ?? combat },
    );
  },
});

/** What the tracker's own dice roll: the same bare 2d6, for each fighter and not for each side. */
export const initiative = defineInitiative({
  id: "awakening.initiative",
  actor: asCharacter,
  die: 6,
  count: 2,
  speed: () => ({ bonus: 0 }),
});

export const firstStakes: StakeRules = {
  hasBareDice: true,
  lapses: (world, { combat }) => (combat && !world.find(combat) ? localize("lapses.fightOver") : undefined),
  won: betweenBoth((world, actor, opponent, { combat }) => putInOrder(world, combat, actor, opponent)),
  lost: betweenBoth((world, actor, opponent, { combat }) => putInOrder(world, combat, opponent, actor)),
};

/** Both rollers join the fight. The winner's whole side goes first, unless the turns are another game's. */
function putInOrder(world: World, uuid: string, winner: Character, loser: Character): Change[] {
  const combat = findDoc(world, "Combat", uuid);
  if (!combat) return [];
  const rollers = [setInitiative(world, combat, winner, WINNERS), setInitiative(world, combat, loser, LOSERS)];
  if (gameOfFight(combat)?.id !== "awakening") return rollers;
  const others = combat.combatants.contents
    .filter(({ actor }) => actor?.uuid !== winner.uuid && actor?.uuid !== loser.uuid)
    .map((each) => set(each, "initiative", isOfParty(each.actor) === isOfParty(winner) ? WINNERS : LOSERS));
  return [...others, ...rollers];
}
