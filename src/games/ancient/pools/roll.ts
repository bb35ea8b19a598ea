import {
  type Choosing,
  type Chosen,
  defineAction,
  oneOfChoice,
  stakesChoice,
  withStakes,
  type World,
} from "../../../engine";
import { abilityOptions, asCharacter, type Character, ratingOf } from "../characters";
import { ABILITIES, ATTRIBUTES } from "../scores";
import { againstChoice, wardDice } from "../spells/wards";
import { localize, optionsOf } from "../strings";
import { chanceOfAtLeast, poolPreview } from "./odds";
import { type Pool, poolOf } from "./pool";
import { rollScores } from "./scores";
import { specialtiesIn, specialtyChoice, specialtyDice, specialtyTags, specialtyWarnings } from "./specialties";
import { plainTermsChoices } from "./terms";
import { judgePool, POOL_FACTS, poolContent, poolDice, poolFacts } from "./throwing";

const choices = {
  attribute: oneOfChoice([...ATTRIBUTES, "willpower"], { default: "wits", labels: "names" }),
  ability: oneOfChoice([...ABILITIES, "none"], {
    default: "none",
    options: ({ actor }: Choosing<Character>) => [...optionsOf("names", ["none"]), ...abilityOptions(actor)],
  }),
  specialty: specialtyChoice(({ choices }) => choices.ability),
  ...plainTermsChoices,
  against: { ...againstChoice, half: false },
  stakes: stakesChoice(),
};
type RollChoices = Chosen<typeof choices>;

/** An Attribute or Willpower, with or without an Ability. As a save, it needs one success. */
export const roll = defineAction({
  id: "ancient.roll",
  actor: asCharacter,
  choices,
  facts: POOL_FACTS,
  verdicts: "signed",
  revise: (_choosing, changed) => (changed === "ability" ? { specialty: "" } : {}),
  snapshot({ world, actor, choices }) {
    const pool = plainPool(world, actor, choices);
    return {
      facts: poolFacts(actor, pool),
      warnings: specialtyWarnings(pool, choices.specialty),
      scores: rollScores(
        actor,
        choices.attribute === "willpower" ? "willpower.max" : `attributes.${choices.attribute}`,
        `abilities.${choices.ability}`,
      ),
    };
  },
  preview: ({ facts }) => poolPreview(facts.pool),
  dice: poolDice,
  judge: judgePool,
  resolve: ({ actor, choices, verdict }) => withStakes({}, actor, choices.stakes, { saved: verdict > 0 }),
  prompt: ({ world, actor, choices }) => ({
    text: `${titleOf(choices)} · ${localize("pool.difficulty", { face: choices.difficulty })}`,
    answers: ["", ...specialtiesIn(actor, choices.ability)].map((specialty) => ({
      label: specialty ? localize("specialties.rollWith", { name: specialty }) : localize("actions.roll.confirm"),
      ...(specialty && { choices: { specialty } }),
      chance: chanceOfAtLeast(plainPool(world, actor, { ...choices, specialty }), 1),
    })),
  }),
  cardContent: (step) => ({ ...poolContent(step), title: titleOf(step.choices), tags: specialtyTags(step) }),
});

function plainPool(
  world: World,
  actor: Character,
  { attribute, ability, specialty, against, difficulty, bonus }: RollChoices,
): Pool {
  const { willpower, attributes } = actor.system;
  const used = ability === "none" ? undefined : ability;
  const diceFrom = {
    [attribute]: attribute === "willpower" ? willpower.max : attributes[attribute],
    [ability]: used ? ratingOf(actor, used) : 0,
    ...specialtyDice(actor, ability, specialty),
    ...wardDice(world, actor, against),
    modifier: bonus,
  };
  return poolOf(actor, diceFrom, { base: difficulty }, used);
}

export function titleOf({ attribute, ability }: Pick<RollChoices, "attribute" | "ability">): string {
  const names = ability === "none" ? [attribute] : [attribute, ability];
  return names.map((name) => localize(`names.${name}`)).join(" + ");
}
