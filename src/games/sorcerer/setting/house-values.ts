// The numbers that the rules summary leaves to the book. They are ours, and a GM edits them on the Setting page.

export const HARM_KINDS = ["blunt", "edged", "bullet", "other"] as const;
export const DAMAGE_NUMBERS = ["next", "nextFlat", "nextPower", "lasting", "lastingFlat", "lastingPower"] as const;
export const PACT_PARTS = ["term", "task"] as const;

/** A row of the damage table. Each penalty is so much per victory, plus a flat amount, plus so much per Power. */
export interface DamageRow extends Record<(typeof DAMAGE_NUMBERS)[number], number> {
  name: string;
  kind: string;
}

/** The dice that a Pact's length or its task adds to the demon's pool. */
export interface PactRow {
  name: string;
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

function damageRow(
  name: string,
  kind: string,
  next: number,
  lasting: number,
  rest: Partial<DamageRow> = {},
): DamageRow {
  return { name, kind, next, nextFlat: 0, nextPower: 0, lasting, lastingFlat: 0, lastingPower: 0, ...rest };
}

export const FISTS = damageRow("Fists", "blunt", 1, 0, { lastingFlat: 1 });
export const EDGED = damageRow("Edged", "edged", 1, 1);
export const SMALL_HANDGUN = damageRow("Small handgun", "bullet", 2, 1);
export const SPECIAL_LETHAL = damageRow("Special, lethal", "other", 2, 1, { nextPower: 1, lastingPower: 1 });

/** These hold until a GM has a Setting page, which starts with them. */
export const HOUSE_DEFAULTS: HouseValues = {
  damage: [
    FISTS,
    EDGED,
    SMALL_HANDGUN,
    damageRow("Large handgun", "bullet", 2, 2),
    damageRow("Rifle", "bullet", 3, 2),
    damageRow("Special, non-lethal", "other", 2, 1, { nextPower: 1 }),
    SPECIAL_LETHAL,
  ],
  pacts: [
    { name: "One night", kind: "term", dice: 1, days: 1 },
    { name: "One moon", kind: "term", dice: 2, days: 28 },
    { name: "A year and a day", kind: "term", dice: 3, days: 366 },
    { name: "One named deed", kind: "task", dice: 0, days: 0 },
    { name: "One kind of service", kind: "task", dice: 1, days: 0 },
    { name: "Whatever is asked", kind: "task", dice: 2, days: 0 },
  ],
  gain: 1,
  punish: 1,
  improve: 1,
  worsen: 2,
};
