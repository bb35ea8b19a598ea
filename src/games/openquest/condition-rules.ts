// What anyone's conditions can do in this game.
import { byLabel, type ConditionRules, type ScoreChange, type WrittenCondition } from "../../engine";
import { CHARACTERISTICS } from "./characteristics";
import { ROUND } from "./durations";
import { SAVES, SKILLS } from "./skills/skills";
import { localize } from "./strings";

const MODIFIERS = ["tests", "attacks", "defence", "casting", "initiative", "damage", "armour", "healing"];

function changes(byModifier: Record<string, number>): ScoreChange[] {
  return Object.entries(byModifier).map(([id, by]) => ({ path: `system.modifiers.${id}`, by }));
}

/** These are ours. */
const PRESETS: Record<string, Omit<WrittenCondition, "name">> = {
  slowed: {
    img: "systems/sorceries/icons/core/snail.svg",
    changes: changes({ defence: -20, initiative: -20 }),
    unit: "rounds",
    amount: "1d4",
  },
  blinded: {
    img: "systems/sorceries/icons/core/sight-disabled.svg",
    changes: [...changes({ attacks: -50, defence: -50 }), { path: "system.skills.perception", by: -50 }],
    unit: "rounds",
    amount: "1d3",
  },
  netted: { img: "systems/sorceries/icons/core/manacles.svg", cannotAct: true, save: "athletics", unit: "scene" },
  terrified: {
    img: "systems/sorceries/icons/core/terror.svg",
    changes: changes({ attacks: -20, casting: -20 }),
    save: "persistence",
    unit: "scene",
  },
  fever: {
    img: "systems/sorceries/icons/core/poison-bottle.svg",
    changes: changes({ tests: -20, healing: -1 }),
    unit: "days",
    amount: "1d3",
  },
  emboldened: {
    img: "systems/sorceries/icons/core/biceps.svg",
    changes: changes({ attacks: 20, damage: 1 }),
    unit: "scene",
  },
};

function scoresAt(group: string, ids: readonly string[]): { path: string; label: string }[] {
  return ids.map((id) => ({ path: `system.${group}.${id}`, label: localize(`${group}.${id}`) }));
}

export const conditionRules: ConditionRules = {
  scores: () => [
    ...scoresAt("modifiers", MODIFIERS),
    ...scoresAt("characteristics", CHARACTERISTICS),
    { path: "system.hp.bonus", label: localize("sheet.maxHp") },
    { path: "system.mp.bonus", label: localize("sheet.maxMp") },
    ...scoresAt("skills", SKILLS).toSorted(byLabel),
  ],
  saves: () =>
    SAVES.map((skill) => ({
      id: skill,
      label: localize(`skills.${skill}`),
      action: "openquest.save",
      choices: { skill },
    })),
  presets: () => Object.entries(PRESETS).map(([id, preset]) => ({ ...preset, name: localize(`presets.${id}`) })),
  roundSeconds: ROUND,
  passesTime: true,
  endsOnHarm: true,
  // If only a secret sorcerer's were hidden, that would mark them out.
  changesVisibleTo: () => "everyone",
};
