// The numbers that the rules summary leaves to the book. They are ours, and a GM edits them on the Setting page.
import { localize } from "../strings";

export const HARM_KINDS = ["blunt", "edged", "bullet", "other"] as const;
export const DAMAGE_NUMBERS = ["next", "nextFlat", "nextPower", "lasting", "lastingFlat", "lastingPower"] as const;
export const PACT_PARTS = ["term", "task"] as const;

export interface NamedRow {
  name: string;
  /** What weapons, macros and the rules call a row that came with the game or from format 1, whatever its name is now. */
  key?: string | undefined;
}

/** A row of the damage table. Each penalty is so much per victory, plus a flat amount, plus so much per Power. */
export interface DamageRow extends NamedRow, Record<(typeof DAMAGE_NUMBERS)[number], number> {
  kind: string;
}

/** The dice that a Pact's length or its task adds to the demon's pool. */
export interface PactRow extends NamedRow {
  kind: string;
  dice: number;
  /** How long a Pact of this length lasts, or 0 for no set time. */
  days: number;
}

export interface HouseValues {
  /** Armour turns damage into the first row. */
  damage: DamageRow[];
  pacts: PactRow[];
  /** The Humanity that a gain gives. */
  gain: number;
  /** The Power that each victory of a Punishment takes. */
  punish: number;
  /** How far a score rises at the end of a Kicker. */
  improve: number;
  /** The dice for worsening a Price. */
  worsen: number;
}

// Keys are stored in worlds, and never change.
export const FISTS = "Fists";
export const EDGED = "Edged";
export const SMALL_HANDGUN = "Small handgun";
export const SPECIAL_LETHAL = "Special, lethal";

/** Each has its string, its key, its kind, its dice and its days. */
export const USUAL_PACTS = [
  ["night", "One night", "term", 1, 1],
  ["moon", "One moon", "term", 2, 28],
  ["year", "A year and a day", "term", 3, 366],
  ["deed", "One named deed", "task", 0, 0],
  ["service", "One kind of service", "task", 1, 0],
  ["anything", "Whatever is asked", "task", 2, 0],
] as const;

function damageRow(id: string, key: string, kind: string, next: number, lasting: number): DamageRow {
  const flat = { nextFlat: 0, nextPower: 0, lastingFlat: 0, lastingPower: 0 };
  return { name: localize(`rows.${id}`), key, kind, next, lasting, ...flat };
}

export function usualFists(): DamageRow {
  return { ...damageRow("fists", FISTS, "blunt", 1, 0), lastingFlat: 1 };
}

function usualDamage(): DamageRow[] {
  return [
    usualFists(),
    damageRow("edged", EDGED, "edged", 1, 1),
    damageRow("smallHandgun", SMALL_HANDGUN, "bullet", 2, 1),
    damageRow("largeHandgun", "Large handgun", "bullet", 2, 2),
    damageRow("rifle", "Rifle", "bullet", 3, 2),
    { ...damageRow("nonLethal", "Special, non-lethal", "other", 2, 1), nextPower: 1 },
    { ...damageRow("lethal", SPECIAL_LETHAL, "other", 2, 1), nextPower: 1, lastingPower: 1 },
  ];
}

function usualPacts(): PactRow[] {
  return USUAL_PACTS.map(([id, key, kind, dice, days]) => ({ name: localize(`rows.${id}`), key, kind, dice, days }));
}

/** These hold until a GM has a Setting page, which starts with them. */
export const HOUSE_DEFAULTS: HouseValues = {
  gain: 1,
  punish: 1,
  improve: 1,
  worsen: 2,
  get damage() {
    return usualDamage();
  },
  get pacts() {
    return usualPacts();
  },
};
