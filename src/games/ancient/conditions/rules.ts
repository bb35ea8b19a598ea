// What a general condition can do in this game.
import type { CarrierTraits, ConditionRules, WrittenCondition } from "../../../engine";
import { abilityOptions } from "../characters";
import { titleOf } from "../pools/roll";
import { ATTRIBUTES } from "../scores";
import { ALL_DICE, GOOD_LUCK, ILL_LUCK, spellLeft } from "../spells/marks";
import { SECONDS_PER_TURN } from "../spells/rules";
import { localize } from "../strings";

const MODIFIERS = ["dice", "difficulty", "sorcery", "attack", "damage", "initiative"];

const SAVES = [
  { attribute: "willpower", ability: "none" },
  { attribute: "stamina", ability: "none" },
  { attribute: "strength", ability: "athletics" },
  { attribute: "dexterity", ability: "athletics" },
  { attribute: "wits", ability: "awareness" },
] as const;

const PRESETS = {
  blessed: { img: GOOD_LUCK, changes: [{ path: ALL_DICE, by: 1 }], unit: "scene" },
  cursed: { img: ILL_LUCK, changes: [{ path: ALL_DICE, by: -1 }], unit: "days", amount: "1" },
  poisoned: {
    img: "systems/sorceries/icons/core/poison-bottle.svg",
    changes: [{ path: ALL_DICE, by: -2 }],
    unit: "scene",
    save: "stamina",
  },
  dread: {
    img: "systems/sorceries/icons/core/terror.svg",
    changes: [{ path: "system.modifiers.difficulty", by: 1 }],
    unit: "scene",
    save: "willpower",
  },
  brass: { img: "systems/sorceries/icons/core/shield.svg", changes: [{ path: "system.armour", by: 2 }], unit: "scene" },
  fallen: {
    img: "systems/sorceries/icons/core/snail.svg",
    changes: [{ path: "system.attributes.dexterity", by: -2 }],
    unit: "turns",
    amount: "1",
  },
} satisfies Record<string, Omit<WrittenCondition, "name">>;

function named([id, terms]: [string, Omit<WrittenCondition, "name">]): WrittenCondition {
  return { ...terms, name: localize(`conditions.presets.${id}`) };
}

export type Preset = keyof typeof PRESETS;

export function preset(id: Preset): WrittenCondition {
  return named([id, PRESETS[id]]);
}

function score(key: string, label: string): { path: string; label: string } {
  return { path: `system.${key}`, label };
}

export const conditionRules: ConditionRules = {
  scores: () => [
    ...MODIFIERS.map((id) => score(`modifiers.${id}`, localize(`modifiers.${id}`))),
    score("willpower.max", localize("names.willpower")),
    ...["essence", "armour"].map((id) => score(id, localize(`names.${id}`))),
    score("motes.bonus", localize("fields.motePool")),
    ...ATTRIBUTES.map((id) => score(`attributes.${id}`, localize(`names.${id}`))),
    ...abilityOptions().map(({ value, label }) => score(`abilities.${String(value)}.rating`, label)),
  ],
  saves: () =>
    SAVES.map((pool) => ({
      id: pool.attribute,
      label: localize("conditions.save", { pool: titleOf(pool) }),
      action: "ancient.roll",
      choices: { ...pool, against: "" },
    })),
  presets: () => Object.entries(PRESETS).map(named),
  roundSeconds: SECONDS_PER_TURN,
  passesTime: true,
  spellLeft,
};

export const GEAR_CARRIES: CarrierTraits = { triggers: ["worn", "user", "targets"] };
