// The callings are ours, with their skill points and their kits.
import type { Skill } from "../skills/skills";

export const CALLINGS = ["sorcerer", "soldier", "thief", "scholar"] as const;
export type Calling = (typeof CALLINGS)[number];

export const TRAINING_POINTS = 200;

/** The points that a new character has in each skill, above its base. */
export const TRAINING: Record<Calling, Partial<Record<Skill, number>>> = {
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

/** The keys of what a new character carries, in the compendium of gear. */
export const KITS: Record<Calling, string[]> = {
  sorcerer: ["staff", "dagger"],
  soldier: ["sword", "crossbow", "ringmail"],
  thief: ["dagger", "sling", "leather", "lockpicks"],
  scholar: ["staff", "satchel"],
};
