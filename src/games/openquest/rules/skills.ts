import type { Characteristic, Characteristics } from "./character";

/** A skill's base is the sum of its terms. */
type Base = readonly (Characteristic | number)[];

export const SKILL_GROUPS: Record<string, Record<string, Base>> = {
  resistance: { dodge: ["dex", 10], persistence: ["pow", 10], resilience: ["con", "pow"] },
  combat: { closeCombat: ["dex", "str"], rangedCombat: ["dex", "int"], unarmedCombat: ["dex", "str"] },
  magic: { sorcery: ["int"], personalMagic: ["pow", "pow", "pow"], shamanism: ["int", "pow"] },
  knowledge: {
    ownCulture: ["int", 10],
    otherCulture: ["int"],
    ownLanguage: ["int", 50],
    otherLanguage: ["int"],
    lore: ["int"],
    naturalLore: ["int", 10],
    ownReligion: ["int", 10],
    otherReligion: ["int"],
  },
  practical: {
    athletics: ["dex", "str"],
    craft: ["int", 10],
    deception: ["dex", "int"],
    driving: ["dex", "int"],
    engineering: ["int", 10],
    healing: ["int", 10],
    influence: ["cha", 10],
    mechanisms: ["dex", "int"],
    perception: ["int", "pow"],
    performance: ["cha", 10],
    riding: ["dex", "pow"],
    sailing: ["dex", "int"],
    streetwise: ["cha", "pow"],
    trade: ["int", 10],
    wealth: ["int", "cha"],
  },
};

const BASES = new Map(Object.values(SKILL_GROUPS).flatMap((group) => Object.entries(group)));
export const SKILLS = [...BASES.keys()];
export const WEAPON_SKILLS = ["closeCombat", "rangedCombat", "unarmedCombat"] as const;

export const DIFFICULTIES = { easy: 50, simple: 20, normal: 0, difficult: -20, hard: -50 };

export function skillBase(skill: string, scores: Characteristics): number {
  const terms = BASES.get(skill) ?? [];
  return terms.reduce<number>((sum, term) => sum + (typeof term === "number" ? term : scores[term]), 0);
}

export const CALLINGS = ["sorcerer", "soldier", "thief", "scholar"] as const;

/** The points that a new character has in each skill, above its base. */
export const TRAINING: Record<(typeof CALLINGS)[number], Record<string, number>> = {
  sorcerer: { sorcery: 50, resilience: 30, persistence: 20, lore: 30, deception: 30, perception: 20, closeCombat: 20 },
  soldier: {
    closeCombat: 40,
    rangedCombat: 20,
    unarmedCombat: 20,
    dodge: 30,
    resilience: 30,
    athletics: 30,
    perception: 30,
  },
  thief: { deception: 40, mechanisms: 30, streetwise: 30, dodge: 40, athletics: 20, rangedCombat: 20, closeCombat: 20 },
  scholar: { lore: 40, healing: 40, influence: 30, persistence: 30, perception: 30, naturalLore: 10, dodge: 20 },
};
