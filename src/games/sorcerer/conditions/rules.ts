// What a general condition can do in this game.
import type { ConditionRules, WrittenCondition } from "../../../engine";
import { MODIFIERS } from "../rolling/modifiers";
import { SCORES } from "../scores";
import { labelOf, localize } from "../strings";
import { saveName, SAVING_SCORES } from "./save";

/** Our ruling: the text doesn't say how long a round is. */
const ROUND_SECONDS = 6;

const CHANGEABLE = [...MODIFIERS.map((key) => `modifiers.${key}`), ...SCORES, "cover", "humanity", "power", "price"];

function preset(
  id: string,
  img: string,
  dice: Record<string, number>,
  rest: Omit<WrittenCondition, "name">,
): WrittenCondition {
  const changes = Object.entries(dice).map(([key, by]) => ({ path: `system.${key}`, by }));
  return { name: localize(`conditions.presets.${id}`), img, changes, ...rest };
}

export const conditionRules: ConditionRules = {
  scores: () => CHANGEABLE.map((key) => ({ path: `system.${key}`, label: labelOf(key) })),
  saves: () =>
    SAVING_SCORES.map((id) => ({ id, label: saveName(id), action: "sorcerer.save", choices: { using: id } })),
  presets: () => [
    preset(
      "reeling",
      "systems/sorceries/icons/sorcerer/knockout.svg",
      { "modifiers.rolls": -1 },
      { unit: "turns", amount: "1" },
    ),
    preset(
      "terrified",
      "systems/sorceries/icons/sorcerer/terror.svg",
      { "modifiers.attacks": -2, "modifiers.rituals": -2 },
      { unit: "scene", save: "will" },
    ),
    preset(
      "poisoned",
      "systems/sorceries/icons/sorcerer/poison-bottle.svg",
      { "modifiers.rolls": -1 },
      { unit: "rest", save: "stamina" },
    ),
    preset(
      "bloodlust",
      "systems/sorceries/icons/sorcerer/fangs.svg",
      { "modifiers.attacks": 2, "modifiers.defence": -2 },
      { unit: "scene" },
    ),
    preset(
      "visions",
      "systems/sorceries/icons/sorcerer/third-eye.svg",
      { lore: 1, "modifiers.noticing": -2 },
      { unit: "hours", amount: "1d6" },
    ),
    preset("cursed", "systems/sorceries/icons/sorcerer/voodoo-doll.svg", { will: -1 }, { unit: "open" }),
  ],
  roundSeconds: ROUND_SECONDS,
};
