// The text leaves Charms, Backgrounds and motes to its base game, so all of this is our ruling.

export const TRAIT_KINDS = ["charm", "background", "merit", "flaw"] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];

/** By Essence, from 1: the pool, and how much of it can be spent in a turn. */
const SOLAR = { pool: [10, 12, 15, 17, 20], perTurn: [1, 2, 3, 4, 5] };
const CELESTIAL = { pool: [8, 10, 12, 14, 15], perTurn: [1, 2, 3, 3, 4] };
const MOTE_TABLES: Record<string, typeof SOLAR> = {
  solar: SOLAR,
  abyssal: SOLAR,
  infernal: SOLAR,
  lunar: CELESTIAL,
  sidereal: CELESTIAL,
  dragonBlooded: { pool: [5, 6, 7, 8, 10], perTurn: [1, 1, 2, 2, 3] },
};

export const MOTES = "system.motes.value";

interface Exalt {
  /** The mundane have no pool, whatever they once were. */
  nature?: string;
  kind: string;
  essence: number;
}

function lookUp({ kind, essence }: Exalt, column: keyof typeof SOLAR): number | undefined {
  return MOTE_TABLES[kind]?.[column][Math.min(5, Math.max(1, Math.floor(essence))) - 1];
}

export function usualMotes(exalt: Exalt): number {
  return lookUp(exalt, "pool") ?? 0;
}

export function motePool(exalt: Exalt & { motes: { bonus: number } }): number {
  return exalt.nature === "mundane" ? 0 : Math.max(0, usualMotes(exalt) + exalt.motes.bonus);
}

export function motesPerTurn(exalt: Exalt): number {
  return lookUp(exalt, "perTurn") ?? Infinity;
}

export function motesPerDay({ essence }: Exalt): number {
  return 3 + Math.floor(essence);
}
