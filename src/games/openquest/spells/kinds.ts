// The twenty spells, and what sets some of them apart. Text, "Spell List and Casting Magic".
import * as v from "valibot";
import { formatDice, parseDice } from "../../../dice";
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
/** A `custom` spell is home-made, and goes by its recipe. */
export const KINDS = [...SPELLS, "custom"] as const;
export type SpellKind = (typeof KINDS)[number];

export const AIMS = ["foes", "friends", "caster"] as const;
export const RESISTANCES = ["none", "dodge", "persistence", "resilience"] as const;

/** What a home-made spell does, besides the conditions that it carries. */
export const Recipe = v.object({
  cost: v.number(),
  /** Dice, or "" for none. */
  damage: v.string(),
  resistance: v.picklist(RESISTANCES),
  aim: v.picklist(AIMS),
  lasts: v.boolean(),
});
export type Recipe = v.InferOutput<typeof Recipe>;

/** All that the rules need to know of a spell: which of the twenty it is, or its recipe. */
export type Design = SpellKind | Recipe;

export function designOf({ kind, recipe }: { kind: SpellKind; recipe?: Recipe }): Design {
  return recipe ?? kind;
}

export const ELEMENTS = ["fire", "water", "wind"] as const;

/** What Protect can guard against. */
export const HARMS = ["mundane", "magical"] as const;
export type Harm = (typeof HARMS)[number];

/** Spells that are over as soon as they are cast. */
const INSTANT: readonly SpellKind[] = ["blast", "divine", "question", "prestidigitate"];
/** Spells that rest on the caster, whoever they concern. */
const PERSONAL: readonly SpellKind[] = ["animate", "project", "scry", "sense", "shape", "ward"];
/** Spells that go to the caster when nobody is picked. */
const HELPFUL: readonly SpellKind[] = ["direct", "focus", "heal", "protect", "live"];

/** Spells that leave their victim unable to act. */
export const DISABLING: readonly SpellKind[] = ["affliction", "pain", "sleep"];

export function aimOf(design: Design): Recipe["aim"] {
  if (typeof design === "object") return design.aim;
  if (PERSONAL.includes(design)) return "caster";
  return HELPFUL.includes(design) ? "friends" : "foes";
}

/** Project always takes six hours, and so does a blend that holds it. */
export function castingTime(designs: readonly Design[], time: number): number {
  return designs.includes("project") ? 6 * HOUR : time;
}

/** The dice of damage that a spell deals, or "" for none. Blast always wounds, and Pain if it is built to. */
export function damageOf(design: Design, damage: string): string {
  if (typeof design === "object") return ownDamage(design.damage, damage);
  if (design === "blast") return damage || "1d6";
  return design === "pain" ? damage : "";
}

/** Our ruling: a home-made spell's own dice take the place of the first die of the tier that is paid for. */
function ownDamage(formula: string, tier: string): string {
  const [own, paid] = [parseDice(formula), parseDice(tier)];
  if (!own) return "";
  const added = paid?.groups.map(({ count, sides }, place) => ({ count: count - Number(place === 0), sides })) ?? [];
  const all = [...own.groups, ...added.filter(({ count }) => count > 0)];
  const groups = [...new Set(all.map(({ sides }) => sides))].map((sides) => ({
    sides,
    count: all.reduce((sum, each) => (each.sides === sides ? sum + each.count : sum), 0),
  }));
  return formatDice({ groups, bonus: own.bonus + (paid?.bonus ?? 0) }).replaceAll(" ", "");
}

/** Whether it goes on after it is cast, so that a duration means something. */
export function lasts(design: Design): boolean {
  return typeof design === "object" ? design.lasts : !INSTANT.includes(design);
}

/** Whether the damage that they are built with could be the Blast's alone. */
export function hasBlastAndPain(kinds: readonly Design[]): boolean {
  return kinds.includes("blast") && kinds.includes("pain");
}

/** Our ruling: Pain that is blended with Blast wounds only if its caster says so. */
export function isHarmless(kind: Design, kinds: readonly Design[], painWounds: boolean): boolean {
  return kind === "pain" && hasBlastAndPain(kinds) && !painWounds;
}

/**
 * How long a spell lasts, or `null` for as long as its caster keeps it up. Our ruling: Heal and Live last at least
 * their day, and Pain and Project are kept up unless a duration is paid for.
 */
export function durationOf(kind: Design, duration: number): number | null {
  if (kind === "heal" || kind === "live") return Math.max(duration, DAY);
  const canBeKeptUp = kind === "pain" || kind === "project";
  return canBeKeptUp && duration === ROUND ? null : duration;
}
