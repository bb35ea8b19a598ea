import type { Characteristic, Characteristics } from "../characteristics";

/** A skill's base is the sum of its terms. */
type Base = readonly (Characteristic | number)[];

/** The skills of the OpenQuest SRD. */
export const SKILL_GROUPS = {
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
} satisfies Record<string, Record<string, Base>>;

type Groups = typeof SKILL_GROUPS;
export type Skill = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

const BASES = new Map(Object.values(SKILL_GROUPS).flatMap((group) => Object.entries<Base>(group)));

export function isSkill(id: string): id is Skill {
  return BASES.has(id);
}

export const SKILLS = [...BASES.keys()].filter(isSkill);

export function bySkill<Value>(make: (id: Skill) => Value): Record<Skill, Value>;
export function bySkill(make: (id: Skill) => unknown): Record<string, unknown> {
  return Object.fromEntries(SKILLS.map((id) => [id, make(id)]));
}

export const MAX_SKILL = 100;

export const WEAPON_SKILLS = ["closeCombat", "rangedCombat", "unarmedCombat"] as const;

/** The skills that can keep a condition off, or end one. */
export const SAVES = ["resilience", "persistence", "dodge", "athletics"] as const;

export const DIFFICULTIES = { easy: 50, simple: 20, normal: 0, difficult: -20, hard: -50 };

export function characteristicsIn(skill: string): Characteristic[] {
  return (BASES.get(skill) ?? []).filter((term) => typeof term === "string");
}

export function skillBase(skill: string, scores: Characteristics): number {
  const terms = BASES.get(skill) ?? [];
  return terms.reduce<number>((sum, term) => sum + (typeof term === "number" ? term : scores[term]), 0);
}
