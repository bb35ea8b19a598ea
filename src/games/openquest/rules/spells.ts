export const ROUND = 5;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;
/** The casting time that calls for Resilience. */
export const VIGIL = 12 * HOUR;

/** In the order of the d20 that creation rolls. */
export const SPELLS = [
  "affliction",
  "animate",
  "blast",
  "compel",
  "divine",
  "direct",
  "focus",
  "fool",
  "heal",
  "question",
  "pain",
  "prestidigitate",
  "protect",
  "project",
  "scry",
  "sense",
  "shape",
  "sleep",
  "live",
  "ward",
] as const;
export type Kind = (typeof SPELLS)[number];

export const ELEMENTS = ["fire", "water", "wind"] as const;
export const HARMS = ["mundane", "magical"] as const;

/** Spells that are over as soon as they are cast. */
export const INSTANT: readonly Kind[] = ["blast", "divine", "question", "prestidigitate"];
/** Spells that rest on the caster, whoever they concern. */
export const PERSONAL: readonly Kind[] = ["animate", "project", "scry", "sense", "shape", "ward"];
/** Spells that go to the caster when nobody is picked. */
export const HELPFUL: readonly Kind[] = ["direct", "focus", "heal", "protect", "live"];

export const DIALS = ["time", "duration", "targets", "damage", "method"] as const;
export type Dial = (typeof DIALS)[number];

/** What each setting adds to a spell's cost. Only the tier chosen is paid for. */
export const TIERS: Record<Dial, ReadonlyMap<string | number, number>> = {
  time: new Map([
    [ROUND, 3],
    [15, 2],
    [30, 1],
    [MINUTE, 0],
    [10 * MINUTE, -1],
    [30 * MINUTE, -2],
    [HOUR, -3],
    [6 * HOUR, -5],
    [VIGIL, -10],
  ]),
  duration: rising([ROUND, MINUTE, HOUR, 12 * HOUR, DAY, 7 * DAY]),
  targets: rising(["1", "1d3", "1d6", "2d6"]),
  damage: new Map([["", 0], ...rising(["1d6", "1d6+1d4", "2d6", "2d6+1d4", "3d6"])]),
  method: rising(["normal", "silent", "still"]),
};

function rising(settings: readonly (string | number)[]): Map<string | number, number> {
  return new Map(settings.map((setting, cost) => [setting, cost]));
}

export interface Recipe {
  time: number;
  duration: number;
  targets: string;
  damage: string;
  method: string;
  /** What the player and the GM have agreed to add or take off. */
  extra: number;
}

export const PLAIN: Recipe = { time: MINUTE, duration: ROUND, targets: "1", damage: "", method: "normal", extra: 0 };

export function castingTime(kinds: readonly Kind[], time: number): number {
  return kinds.includes("project") ? 6 * HOUR : time;
}

/** The dice of damage that a spell deals, or "" for none. */
export function damageOf(kind: Kind, damage: string): string {
  if (kind === "blast") return damage || "1d6";
  return kind === "pain" ? damage : "";
}

/** How long a spell lasts, or `null` for as long as its caster keeps it up. */
export function durationOf(kind: Kind, duration: number): number | null {
  if (kind === "heal" || kind === "live") return Math.max(duration, DAY);
  return (kind === "pain" || kind === "project") && duration === ROUND ? null : duration;
}

/** What one setting adds to the cost of one spell. */
export function surcharge(kind: Kind, dial: Dial, setting: string | number): number {
  const isWaived =
    kind === "prestidigitate" ||
    (dial === "time" && kind === "project") ||
    (dial === "duration" && durationOf(kind, Number(setting)) === durationOf(kind, ROUND)) ||
    (dial === "damage" && !damageOf(kind, String(setting)));
  return isWaived ? 0 : (TIERS[dial].get(setting) ?? 0);
}

export function price(kind: Kind, recipe: Recipe): number {
  if (kind === "prestidigitate") return 0;
  const sum = DIALS.reduce((cost, dial) => cost + surcharge(kind, dial, recipe[dial]), 1 + recipe.extra);
  return Math.max(1, sum) * (kind === "pain" && recipe.damage ? 3 : 1);
}

/** The cost of each spell in a blend. They share one casting time, and the first bears the negotiated line. */
export function blendPrices(kinds: readonly Kind[], recipe: Recipe): number[] {
  const time = castingTime(kinds, recipe.time);
  return kinds.map((kind, index) => price(kind, { ...recipe, time, extra: index === 0 ? recipe.extra : 0 }));
}

/** A spell that is rolled again gives way to the next on the list. Shape Element may repeat. */
export function rolledSpells(faces: readonly number[]): Kind[] {
  const known: Kind[] = [];
  for (const face of faces) {
    const onward = [...SPELLS.slice(face - 1), ...SPELLS];
    known.push(onward.find((kind) => kind === "shape" || !known.includes(kind)) ?? "shape");
  }
  return known;
}
