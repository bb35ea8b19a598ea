import type { ConditionRules, WrittenCondition } from "../../../engine";
import { MODIFIERS } from "../characters";
import { localize } from "../strings";
import { ABILITIES } from "./abilities";
import { saveTitle } from "./saving";

/** Our ruling: the text doesn't say how long a round is. */
const ROUND_SECONDS = 6;

const SCORES = [
  ...ABILITIES.map((id) => `abilities.${id}`),
  "hp.max",
  "mana.max",
  ...MODIFIERS.map((id) => `modifiers.${id}`),
];

function preset(
  id: string,
  img: string,
  score: string,
  by: number,
  terms: Omit<WrittenCondition, "name">,
): WrittenCondition {
  const [name, note] = [localize(`conditions.presets.${id}`), localize(`conditions.notes.${id}`)];
  return { name, img, note, changes: [{ path: `system.${score}`, by }], ...terms };
}

export const conditionRules: ConditionRules = {
  scores: () => SCORES.map((key) => ({ path: `system.${key}`, label: localize(`values.${key}`) })),
  saves: () => ABILITIES.map((id) => ({ id, label: saveTitle(id), action: "street.save", choices: { ability: id } })),
  presets: () => [
    preset("burning", "systems/sorceries/icons/core/flame.svg", "modifiers.ongoing", 1, {
      unit: "scene",
      save: "body",
    }),
    preset("limping", "systems/sorceries/icons/core/snail.svg", "modifiers.actions", -1, { unit: "scene" }),
    preset("rattled", "systems/sorceries/icons/core/terror.svg", "modifiers.saves", -2, {
      unit: "scene",
      save: "psyche",
    }),
    preset("jinxed", "systems/sorceries/icons/core/cursed-star.svg", "modifiers.holding", -4, { unit: "rest" }),
    preset("badEel", "systems/sorceries/icons/core/poison-bottle.svg", "abilities.body", -3, { unit: "rest" }),
    preset("fightingDrunk", "systems/sorceries/icons/core/biceps.svg", "modifiers.damage", 1, {
      unit: "hours",
      amount: "1",
    }),
  ],
  roundSeconds: ROUND_SECONDS,
  endsOnHarm: true,
};
