// A school's table of aspects, and the rows that a spell has bought from it.
import * as v from "valibot";
import type { Row } from "../../../engine";
import { localize } from "../strings";

/** What the system itself does about a row of an aspect table. */
export const EFFECTS = [
  "none",
  "damage",
  "aggravated",
  "heal",
  "targets",
  "minutes",
  "hours",
  "days",
  "indefinite",
  "ward",
  "circle",
  "potion",
  "engulf",
  "decay",
  "blind",
  "freeze",
  "smoke",
  "luck",
  "summons",
  "usurp",
  "cure",
] as const;
export type Effect = (typeof EFFECTS)[number];

export const AspectRow = v.object({
  aspect: v.string(),
  level: v.number(),
  text: v.string(),
  effect: v.picklist(EFFECTS),
  amount: v.number(),
});
/** What `level` successes buy in one aspect. */
export type AspectRow = v.InferOutput<typeof AspectRow>;

export const MINUTES_PER_DAY = 24 * 60;

/** Letter case and spacing, which vary in typed and imported tables, don't tell aspects apart. */
function keyOf(aspect: string): string {
  return aspect.normalize().toLowerCase().replaceAll(/\s/g, "");
}

export function aspectsIn(rows: readonly AspectRow[]): string[] {
  return [...new Map(rows.map(({ aspect }) => [keyOf(aspect), aspect])).values()];
}

/** From the lowest level to the highest. */
export function rowsOf(rows: readonly AspectRow[], aspect: string): AspectRow[] {
  return rows.filter((row) => keyOf(row.aspect) === keyOf(aspect)).toSorted((a, b) => a.level - b.level);
}

/** Text, "Aspects": a level costs as many successes as its number. This is the best row that `spent` pays for. */
export function rowFor(rows: readonly AspectRow[], aspect: string, spent: number): AspectRow | undefined {
  return rowsOf(rows, aspect).findLast(({ level }) => level <= spent);
}

export function hasEffect(bought: readonly AspectRow[], effect: Effect): boolean {
  return bought.some((row) => row.effect === effect);
}

export function amountOf(bought: readonly AspectRow[], effect: Effect): number {
  return bought.reduce((sum, row) => sum + (row.effect === effect ? row.amount : 0), 0);
}

export function minutesOf(bought: readonly AspectRow[]): number {
  return amountOf(bought, "minutes") + 60 * amountOf(bought, "hours") + MINUTES_PER_DAY * amountOf(bought, "days");
}

export function isDuration({ effect }: AspectRow): boolean {
  return ["minutes", "hours", "days", "indefinite"].includes(effect);
}

/** Such as "Ward 3", for each that cost something. */
export function levelNames(bought: readonly AspectRow[]): string[] {
  return bought.flatMap(({ aspect, level }) => (level > 0 ? localize("aspectAt", { aspect, level }) : []));
}

/** What was bought, for a card or a sheet. */
export function boughtRows(bought: readonly AspectRow[]): Row[] {
  return bought.map(({ aspect, level, text }) => ({
    label: level > 0 ? localize("priced", { aspect, count: level }) : aspect,
    text,
  }));
}
