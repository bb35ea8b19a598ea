export const TIERS = ["terrestrial", "celestial", "solaroid"] as const;
export const KINDS = ["other", "dragonBlooded", "lunar", "sidereal", "solar", "abyssal", "infernal"] as const;
export const NATURES = ["mundane", "magical", "sorcerer"] as const;
export type Tier = (typeof TIERS)[number];

export const ATTRIBUTES = [
  "strength",
  "dexterity",
  "stamina",
  "charisma",
  "manipulation",
  "appearance",
  "perception",
  "intelligence",
  "wits",
] as const;

export const TALENTS = [
  "alertness",
  "athletics",
  "awareness",
  "brawl",
  "empathy",
  "expression",
  "intimidation",
  "leadership",
  "streetwise",
  "subterfuge",
] as const;
export const SKILLS = [
  "animalKen",
  "crafts",
  "drive",
  "etiquette",
  "firearms",
  "larceny",
  "melee",
  "performance",
  "stealth",
  "survival",
] as const;
export const KNOWLEDGES = [
  "academics",
  "computer",
  "finance",
  "investigation",
  "law",
  "medicine",
  "occult",
  "politics",
  "science",
  "technology",
] as const;
export const ABILITIES = [...TALENTS, ...SKILLS, ...KNOWLEDGES] as const;
export type Ability = (typeof ABILITIES)[number];

/** Text, "How do you become a Sorcerer?": the least rating that can awaken. */
export const LEAST_WILLPOWER = 7;

/** 1, 2 or 3: what each Means is worth, the highest Circle within reach, and the number of starting schools. */
export function rankOf(tier: Tier): number {
  return TIERS.indexOf(tier) + 1;
}

/** Text, "Glossary": a being with another power stat uses half of that, and at least 1. */
export function essenceOf({ essence, powerStat }: { essence: number; powerStat: number }): number {
  return powerStat > 0 ? Math.max(1, Math.floor(powerStat / 2)) : essence;
}

/** Text, "Blessings": the rolls that a Working gets for free. Our ruling: other Solaroids have the Solars'. */
export function freeBlessing({ tier, kind }: { tier: Tier; kind: string }): number {
  if (kind === "infernal") return 3;
  return kind === "solar" ? 2 : rankOf(tier) - 1;
}
