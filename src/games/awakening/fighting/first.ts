import { opposedTwoDiceGrades } from "../../../dice";
import {
  type Change,
  combatChoice,
  defineAction,
  findDoc,
  gameOfFight,
  set,
  setInitiative,
  withoutControl,
  type World,
} from "../../../engine";
import type { Character } from "../characters";
import { approachChoices } from "../rolling/choices";
import { BARE_DICE } from "../rolling/modifiers";
import { challenge, opponentChoice, opposedRoll } from "../rolling/opposed";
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

  snapshot: ({ world, actor }) => ({
    facts: { ...rollFactsOf(actor, BARE_DICE), imposed: 0, outset: outsetOf(world, actor) },
  }),

  preview: ({ facts }) => ({
    ...rollPreview(facts),
    odds: [{ label: localize("goesFirst"), chance: winChance(opposedTwoDiceGrades(0, 0)), tone: "good" }],
    notes: [localize("actions.first.note")],
  }),

  resolve({ choices: { targets, combat }, ...step }) {
    // The answer's dialog starts on Nerve, as for the rest of a fight, though no Attribute counts.
    return challenge("first", { ...step, choices: { targets, attribute: "nerve" } }, { combat });
  },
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
