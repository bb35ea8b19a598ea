import { conditionsOn, GENERAL, oneOfChoice, type Stakes, stakesChoice, withStakes, type World } from "../../../engine";
import { type Character, findCharacter } from "../characters";
import { abilitiesOf, type Ability } from "../demons/abilities";
import { abilityPart, part, scorePart } from "../pools/side";
import { diceChoice, type Roller, testChoices } from "../rolling/choices";
import { woundsPart } from "../rolling/modifiers";
import { defineRoll } from "../rolling/rules";
import { SCORES } from "../scores";
import { labelOf, localize } from "../strings";

export const SAVING_SCORES = [...SCORES, "humanity"] as const;

/** What opposes it when no ability's Power does. */
const USUAL_DICE = 3;

/** Given the name of a score, as `labelOf` takes it. */
export function saveName(score: string): string {
  return localize("conditions.save", { score: labelOf(score) });
}

/** The ability that the condition at stake came from, while its user still has it. */
function abilityBehind(world: World, actor: Character, { conditions = [], ends }: Stakes = {}): Ability | undefined {
  const borne = conditionsOn(actor, GENERAL).find(({ id }) => id === ends?.id);
  const { source, origin } = borne ? { source: borne.source, origin: borne.terms.origin } : (conditions[0] ?? {});
  const user = findCharacter(world, source ?? "");
  return user && abilitiesOf(world, user).find(({ item }) => item.name === origin);
}

/** A condition that is at stake settles the score and the dice. */
function isFree({ choices }: Roller): boolean {
  return !choices.stakes;
}

/** Our ruling: a roll to keep a condition off or to end it is no action, and meets the Power of the ability behind it. */
export const save = defineRoll({
  kind: "save",
  choices: {
    using: oneOfChoice(SAVING_SCORES, { default: "will", labels: "fields", when: isFree }),
    dice: diceChoice({ min: 1, default: USUAL_DICE, when: isFree }),
    ...testChoices,
    stakes: stakesChoice(),
  },
  isTest: true,
  passive: true,
  spendsVictories: true,
  title: (_rolling, { terms }) => saveName(terms[0]?.[0] ?? ""),
  prompt: ({ using }) => ({ name: saveName(using) }),
  pool({ world, actor, choices }) {
    const base = [scorePart(world, actor, choices.using)];
    return { base, extras: [woundsPart(actor, base)] };
  },
  ownOpposition({ world, actor, choices }) {
    const ability = abilityBehind(world, actor, choices.stakes);
    // Its name could give away a secret user.
    return ability?.power ? { ...abilityPart(ability), label: "dice" } : part("dice", choices.dice);
  },
  stakes: ({ actor, choices, victories }) => withStakes<never>({}, actor, choices.stakes, { saved: victories > 0 }),
});
