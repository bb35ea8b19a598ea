// The twenty spells, and what sets some of them apart. Text, "Spell List and Casting Magic".
import { DAY, HOUR, ROUND } from "../durations";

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
export type SpellKind = (typeof SPELLS)[number];

export const ELEMENTS = ["fire", "water", "wind"] as const;

/** What Protect can guard against. */
export const HARMS = ["mundane", "magical"] as const;
export type Harm = (typeof HARMS)[number];

/** Spells that are over as soon as they are cast. */
export const INSTANT: readonly SpellKind[] = ["blast", "divine", "question", "prestidigitate"];
/** Spells that rest on the caster, whoever they concern. */
export const PERSONAL: readonly SpellKind[] = ["animate", "project", "scry", "sense", "shape", "ward"];
/** Spells that go to the caster when nobody is picked. */
export const HELPFUL: readonly SpellKind[] = ["direct", "focus", "heal", "protect", "live"];

/** Whether it works on others, and not for their good. */
export function isHostile(kind: SpellKind): boolean {
  return !PERSONAL.includes(kind) && !HELPFUL.includes(kind);
}

/** Project always takes six hours, and so does a blend that holds it. */
export function castingTime(kinds: readonly SpellKind[], time: number): number {
  return kinds.includes("project") ? 6 * HOUR : time;
}

/** The dice of damage that a spell deals, or "" for none. Blast always wounds, and Pain if it is built to. */
export function damageOf(kind: SpellKind, damage: string): string {
  if (kind === "blast") return damage || "1d6";
  return kind === "pain" ? damage : "";
}

/**
 * How long a spell lasts, or `null` for as long as its caster keeps it up. Our ruling: Heal and Live last at least
 * their day, and Pain and Project are kept up unless a duration is paid for.
 */
export function durationOf(kind: SpellKind, duration: number): number | null {
  if (kind === "heal" || kind === "live") return Math.max(duration, DAY);
  const canBeKeptUp = kind === "pain" || kind === "project";
  return canBeKeptUp && duration === ROUND ? null : duration;
}
