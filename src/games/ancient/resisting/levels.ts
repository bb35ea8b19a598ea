// A timed spell that countermagic has worn down gives up levels until they fit the successes left.
import * as v from "valibot";
import type { World } from "../../../engine";
import type { Spell } from "../characters";
import { amountOf, AspectRow, minutesOf, rowFor } from "../spells/aspects";
import { targetNumber } from "../spells/rules";
import { schoolOf } from "../spells/schools";
import { durationOf, minutesRun, tableFor } from "../spells/time";

/** What a released spell does, for how long and to whom. */
export const Extent = v.object({ rows: v.array(AspectRow), minutes: v.number(), targets: v.array(v.string()) });
export type Extent = v.InferOutput<typeof Extent>;

export function extentOf({ system: { rows, minutes, targets } }: Spell): Extent {
  return { rows: rows.map((row) => ({ ...row })), minutes, targets: [...targets] };
}

/** A potion stays a potion. Our ruling: nor is anything half summoned, or half usurped. */
export function canGiveUp({ level, effect }: AspectRow): boolean {
  return level > 0 && !["potion", "summons", "usurp"].includes(effect);
}

/** By how much these levels cost more than a spell with this many successes can spend. */
export function excessOf(spell: Spell, { rows }: Extent, successes: number): number {
  return rows.reduce((sum, { level }) => sum + level, targetNumber(spell.system.circle) - successes);
}

/** What is left of `had` with each of its rows at the level given. */
export function loweredTo(spell: Spell, had: Extent, levels: readonly number[]): Extent {
  const table = tableFor(schoolOf(spell)?.system.rows ?? [], had.rows);
  const rows = had.rows.flatMap((row, index) => {
    const level = levels[index] ?? 0;
    const kept = level >= row.level ? row : rowFor(table, row.aspect, level);
    return kept ? [{ ...kept }] : [];
  });
  const reached = amountOf(rows, "targets");
  return {
    rows,
    minutes: minutesOf(rows) < minutesOf(had.rows) ? durationOf(spell, rows).minutes : had.minutes,
    targets: reached < amountOf(had.rows, "targets") ? had.targets.slice(0, Math.max(1, reached)) : had.targets,
  };
}

export function hasTimeLeft(world: World, spell: Spell, { minutes }: Extent): boolean {
  return minutes > minutesRun(world, spell);
}

/** Our ruling: the highest level goes first, but not the time that keeps it going. With no way to fit, `undefined`. */
export function fittedTo(world: World, spell: Spell, successes: number): Extent | undefined {
  const had = extentOf(spell);
  const isLowerable = had.rows.map(canGiveUp);
  const fit = (levels: number[]): Extent | undefined => {
    const extent = loweredTo(spell, had, levels);
    if (excessOf(spell, extent, successes) <= 0) return extent;
    const next = levels
      .map((level, index) => ({ level, index }))
      .filter(({ level, index }) => level > 0 && isLowerable[index])
      .toSorted((a, b) => b.level - a.level || b.index - a.index)
      .map(({ level, index }) => levels.with(index, level - 1))
      .find((lower) => hasTimeLeft(world, spell, loweredTo(spell, had, lower)));
    return next && fit(next);
  };
  return fit(had.rows.map(({ level }) => level));
}
