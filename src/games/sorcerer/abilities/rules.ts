// What the rolls of abilities share. Each effect is a kind of roll, and `sorcerer.use` picks among them.
import { itemChoice } from "../../../engine";
import { abilitiesOf, type Ability, findAbility } from "../demons/abilities";
import { abilityPart } from "../pools/side";
import { actionChoices, itemOptions, type Roller } from "../rolling/choices";
import { opponentOrDiceChoices } from "../rolling/opponent";
import type { PoolRecipe, Rolling } from "../rolling/rules";
import { refuse } from "../strings";

export const abilityChoice = itemChoice({
  options: ({ world, actor, choices }: Roller) =>
    itemOptions(
      abilitiesOf(world, actor).map(({ item }) => item),
      choices.item,
    ),
  suggest: ({ world, actor }: Roller) => abilitiesOf(world, actor)[0]?.item.uuid,
});

export const abilityChoices = { ...opponentOrDiceChoices, item: abilityChoice, ...actionChoices };

export type Using = Rolling<{ item: string }>;

export function abilityUsed({ world, actor, choices }: Using): Ability {
  return findAbility(world, actor, choices.item) ?? refuse("noAbility", { name: actor.name });
}

/** Text, "Demons": an ability rolls its Power. */
export function powerPool(using: Using): PoolRecipe {
  const ability = abilityUsed(using);
  return { base: [abilityPart(ability)], ability };
}

export const POWER_ROLL = {
  choices: abilityChoices,
  title: (using: Using) => abilityUsed(using).item.name,
  pool: powerPool,
};
