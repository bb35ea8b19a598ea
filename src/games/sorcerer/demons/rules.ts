import { localize } from "../strings";

export const DEMON_TYPES = ["inconspicuous", "object", "parasite", "passing", "possessor"] as const;
export type DemonType = (typeof DEMON_TYPES)[number];

export const ORIGINS = ["demon", "immanent", "undead", "angel"] as const;
// prettier-ignore
const DESIRES = [
  "mayhem", "mischief", "corruption", "power", "pleasure", "artistry", "knowledge", "competition",
] as const;
export const PRESENCES = ["present", "beyond", "gone"] as const;

// prettier-ignore
export const ABILITIES = [
  "armor", "big", "boost", "cloak", "command", "confuse", "cover", "daze", "fast", "hint", "hold", "hop", "link", "mark",
  "perception", "protection", "psychicForce", "ranged", "shadow", "shapeshift", "spawn", "specialDamage", "taint",
  "transport", "travel", "vitality", "warp",
] as const;
export type Effect = (typeof ABILITIES)[number];

/** These work on other rolls for as long as they are switched on. */
export const PASSIVE: readonly string[] = ["armor", "big", "cloak", "fast", "protection"];

/** Text, "Demons": each type comes with one ability. */
export const DEFAULT_ABILITY: Record<DemonType, Effect> = {
  inconspicuous: "cloak",
  object: "armor",
  parasite: "vitality",
  passing: "cover",
  possessor: "taint",
};

export interface DemonScores {
  stamina: number;
  will: number;
  lore: number;
  power: number;
}

/** Text, "Demons": by the quick method the abilities come first, and the scores follow from their number. */
export function quickScores(abilities: number): DemonScores {
  return { stamina: abilities, lore: abilities, will: abilities + 1, power: abilities + 1 };
}

/** The names of the rules for building a demon that these scores break. That Will must top both scores is our ruling. */
export function demonFaults({ stamina, will, lore, power }: DemonScores, abilities: number): string[] {
  const broken = { will: will <= Math.max(stamina, lore), power: power !== will, abilities: abilities !== lore };
  return Object.entries(broken).flatMap(([rule, isBroken]) => (isBroken ? [rule] : []));
}

/** Text, "Combat": a demon tires as it uses its abilities. Our ruling is a die for each use past its Stamina. */
export function fatiguePenalty(uses: number, stamina: number): number {
  return Math.max(0, uses - stamina);
}

export interface Sustenance {
  origin: string;
  bound: boolean;
  fed: boolean;
  /** Bound by a Pact, which asks only a token concession to its Need. */
  pact: boolean;
  hostless: boolean;
  hasToken: boolean;
}

/** Text, "Demons": hunger, or having no master, costs Power. The Undead of Sorcerer & Sword need a Token instead. */
export function waningOf({ origin, bound, fed, pact, hostless, hasToken }: Sustenance): {
  starves: boolean;
  fades: boolean;
} {
  const starves = bound && !fed && !pact;
  const isAdrift = origin === "undead" ? !hasToken : !bound && origin === "demon";
  return { starves, fades: starves || hostless || isAdrift };
}

/** Text, "Demons": a Desire is picked from a list. The Undead of Sorcerer & Sword may long for their Final Rest. */
export function desiresOf(origin: unknown): string[] {
  return [...DESIRES, ...(origin === "undead" ? ["finalRest"] : [])].map((id) => localize(`desires.${id}`));
}

export function whoLeads(binding: number): string {
  if (binding === 0) return localize("sheet.leads.even");
  return localize(binding > 0 ? "sheet.leads.master" : "sheet.leads.demon", { count: Math.abs(binding) });
}

/** A Binding as the GMs' page of the chronicle tells it. */
export function withLeader(deed: string, binding: number): string {
  return localize("deeds.withLeader", { deed, leader: whoLeads(binding) });
}
