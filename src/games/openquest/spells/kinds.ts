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
const INSTANT: readonly SpellKind[] = ["blast", "divine", "question", "prestidigitate"];
/** Spells that rest on the caster, whoever they concern. */
export const PERSONAL: readonly SpellKind[] = ["animate", "project", "scry", "sense", "shape", "ward"];
/** Spells that go to the caster when nobody is picked. */
export const HELPFUL: readonly SpellKind[] = ["direct", "focus", "heal", "protect", "live"];

/** Spells that leave their victim unable to act. */
export const DISABLING: readonly SpellKind[] = ["affliction", "pain", "sleep"];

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

/** Whether it goes on after it is cast, so that a duration means something. */
export function lasts(kind: SpellKind): boolean {
  return !INSTANT.includes(kind);
}

/** Whether the damage that they are built with could be the Blast's alone. */
export function hasBlastAndPain(kinds: readonly SpellKind[]): boolean {
  return kinds.includes("blast") && kinds.includes("pain");
}

/** Our ruling: Pain that is blended with Blast wounds only if its caster says so. */
export function isHarmless(kind: SpellKind, kinds: readonly SpellKind[], painWounds: boolean): boolean {
  return kind === "pain" && hasBlastAndPain(kinds) && !painWounds;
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
