export const HARM_KINDS = ["blunt", "edged", "bullet", "other"] as const;
export const ARMOURS = ["none", "kevlar", "heavy"] as const;

/** A row of the damage table. Each penalty is so much per victory, plus a flat amount, plus so much per Power. */
export interface DamageRow {
  name: string;
  kind: string;
  next: number;
  nextFlat: number;
  nextPower: number;
  lasting: number;
  lastingFlat: number;
  lastingPower: number;
}

export const DAMAGE_NUMBERS = ["next", "nextFlat", "nextPower", "lasting", "lastingFlat", "lastingPower"] as const;

export interface Penalties {
  next: number;
  lasting: number;
}

function row(name: string, kind: string, next: number, lasting: number, rest: Partial<DamageRow> = {}): DamageRow {
  return { name, kind, next, nextFlat: 0, nextPower: 0, lasting, lastingFlat: 0, lastingPower: 0, ...rest };
}

export const FISTS = row("Fists", "blunt", 1, 0, { lastingFlat: 1 });
export const THROWN_DAGGER = "Small handgun";
export const SPECIAL = "Special, lethal";

/** House values, which a GM checks against the book. Armour turns damage into the first row. */
export const HOUSE_DAMAGE = [
  FISTS,
  row("Edged", "edged", 1, 1),
  row(THROWN_DAGGER, "bullet", 2, 1),
  row("Large handgun", "bullet", 2, 2),
  row("Rifle", "bullet", 3, 2),
  row("Special, non-lethal", "other", 2, 1, { nextPower: 1 }),
  row(SPECIAL, "other", 2, 1, { nextPower: 1, lastingPower: 1 }),
];

export interface Blow {
  victories: number;
  row: DamageRow;
  /** The Power behind a supernatural attack. */
  power: number;
  /** Joint locks and the like, which heavy armour doesn't stop. */
  locks: boolean;
}

/** `converts` is the Power of a demon's Armor: that many victories of edged or projectile damage count as fists. */
export function penaltiesOf(blow: Blow, armour: string, converts: number, fists: DamageRow): Penalties {
  const { victories, row: weapon, power, locks } = blow;
  const isSharp = weapon.kind === "edged" || weapon.kind === "bullet";
  const isTurned = armour === (weapon.kind === "bullet" ? "kevlar" : "heavy");
  if (weapon.kind === "blunt" && armour === "heavy" && !locks) return { next: 0, lasting: 0 };
  const softened = isSharp ? Math.min(victories, isTurned ? victories : converts) : 0;
  const track = (key: keyof Penalties): number => {
    const part = (from: DamageRow, count: number, behind: number): number =>
      count > 0 ? from[key] * count + from[`${key}Flat`] + from[`${key}Power`] * behind : 0;
    return part(weapon, victories - softened, power) + part(fists, softened, 0);
  };
  return { next: track("next"), lasting: track("lasting") };
}

export type Condition = "unhurt" | "stings" | "hurts" | "helpless" | "dying";

export function conditionAt(penalties: number, stamina: number): Condition {
  if (penalties === 0) return "unhurt";
  if (penalties <= stamina) return "stings";
  if (penalties <= 2 * stamina) return "hurts";
  return penalties <= 4 * stamina ? "helpless" : "dying";
}

/** Whether it is damage that emptied this pool, and a Will roll can still fill it. `dice` is before penalties. */
export function needsWillRoll(dice: number, penalties: number, stamina: number): boolean {
  return dice >= 1 && dice - penalties < 1 && penalties <= 2 * stamina;
}

export function afterRest(lasting: number): number {
  return Math.floor(lasting / 2);
}
