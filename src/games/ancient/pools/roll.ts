import { type Choosing, type Chosen, defineAction, oneOfChoice, type World } from "../../../engine";
import { abilityOptions, asCharacter, type Character, ratingOf } from "../characters";
import { ABILITIES, ATTRIBUTES } from "../scores";
import { againstChoice, wardDice } from "../spells/wards";
import { localize, optionsOf } from "../strings";
import { chanceOfAtLeast, poolPreview } from "./odds";
import { type Pool, poolOf } from "./pool";
import { plainTermsChoices } from "./terms";
import { judgePool, POOL_FACTS, poolContent, poolDice, poolFacts } from "./throwing";

const choices = {
  attribute: oneOfChoice([...ATTRIBUTES, "willpower"], { default: "wits", labels: "names" }),
  ability: oneOfChoice([...ABILITIES, "none"], {
    default: "none",
    options: ({ actor }: Choosing<Character>) => [...optionsOf("names", ["none"]), ...abilityOptions(actor)],
  }),
  ...plainTermsChoices,
  against: { ...againstChoice, half: false },
};
type RollChoices = Chosen<typeof choices>;

/** An Attribute or Willpower, with or without an Ability. The table says what comes of it. */
export const roll = defineAction({
  id: "ancient.roll",
  actor: asCharacter,
  choices,
  facts: POOL_FACTS,
  verdicts: "signed",
  snapshot: ({ world, actor, choices }) => ({
    facts: poolFacts(actor, plainPool(world, actor, choices)),
  }),
  preview: ({ facts }) => poolPreview(facts.pool),
  dice: poolDice,
  judge: judgePool,
  prompt: ({ world, actor, choices }) => ({
    text: `${titleOf(choices)} · ${localize("pool.difficulty", { face: choices.difficulty })}`,
    answers: [
      { label: localize("actions.roll.confirm"), chance: chanceOfAtLeast(plainPool(world, actor, choices), 1) },
    ],
  }),
  cardContent: (step) => ({ ...poolContent(step), title: titleOf(step.choices) }),
});

function plainPool(
  world: World,
  actor: Character,
  { attribute, ability, against, difficulty, bonus }: RollChoices,
): Pool {
  const { willpower, attributes } = actor.system;
  const used = ability === "none" ? undefined : ability;
  const diceFrom = {
    [attribute]: attribute === "willpower" ? willpower.max : attributes[attribute],
    [ability]: used ? ratingOf(actor, used) : 0,
    ...wardDice(world, actor, against),
    modifier: bonus,
  };
  return poolOf(actor, diceFrom, { base: difficulty }, used);
}

function titleOf({ attribute, ability }: RollChoices): string {
  const names = ability === "none" ? [attribute] : [attribute, ability];
  return names.map((name) => localize(`names.${name}`)).join(" + ");
}
