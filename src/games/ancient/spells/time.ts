// How long spells last. A spell stores its own times, so that its sheet can edit them and deleting it leaves nothing.
import { ageOf, type Alarm, type Condition, expiryTimers, isDead, locale, timeLeft, type World } from "../../../engine";
import type { Character, School, Spell } from "../characters";
import { localize } from "../strings";
import { type AspectRow, type Effect, hasEffect, MINUTES_PER_DAY, minutesOf, rowsOf } from "./aspects";
import { SCENE_MINUTES } from "./rules";
import { casterOf, spellsOf } from "./spells";

/** Those whose time is running: a potion ages like a spell in effect. */
export function lastingSpells(world: World, caster: Character): Spell[] {
  return spellsOf(world, caster, "running", "bottled");
}

/** Our ruling: these last a scene at the least, as Telekinesis does. */
const LINGERING: Effect[] = ["ward", "circle", "freeze", "smoke", "summons", "usurp"];

/** A school's table as it reads for a spell with these rows. If that lasts a scene anyway, so does each lesser Duration. */
export function tableFor(table: readonly AspectRow[], bought: readonly AspectRow[]): readonly AspectRow[] {
  const scene = table.find((row) => minutesOf([row]) === SCENE_MINUTES);
  if (!scene || !LINGERING.some((effect) => hasEffect(bought, effect))) return table;
  const lesser = rowsOf(table, scene.aspect).filter(({ level }) => level < scene.level);
  return table.map((row) => (lesser.includes(row) ? { ...row, text: scene.text } : row));
}

/** Text, "Glossary": an indefinite spell commits 1 Willpower. */
export function durationOf(
  { system }: Spell | School,
  rows: readonly AspectRow[],
): { committed: number; minutes: number } {
  const lastsAScene = system.grip || LINGERING.some((effect) => hasEffect(rows, effect));
  return {
    committed: hasEffect(rows, "indefinite") ? 1 : 0,
    minutes: Math.max(lastsAScene ? SCENE_MINUTES : 0, minutesOf(rows)),
  };
}

/** A spell as the clock sees it. Its uuid is the id of its timer. */
function asCondition(world: World, spell: Spell): Condition {
  const { uuid, name, system } = spell;
  const times = { began: system.began, skipped: system.passed * 60, until: { time: endTime(world, spell) } };
  return { id: uuid, kind: "spell", name, source: uuid, secret: false, terms: {}, ...times };
}

/** Text, "Glossary": an indefinite spell has no end while its caster lives. */
function endTime(world: World, spell: Spell): number | undefined {
  const { began, minutes, committed, permanent } = spell.system;
  if (permanent) return undefined;
  if (committed > 0) return isDead(casterOf(spell)) ? world.time : undefined;
  // Winding the clock back to before its release gives a spell no more than its whole time.
  return Math.min(began, world.time) + minutes * 60;
}

export function minutesLeft(world: World, spell: Spell): number {
  return timeLeft(world, asCondition(world, spell)) / 60;
}

/** By the world's clock and by the rests that have been taken. */
export function minutesRun(world: World, spell: Spell): number {
  return ageOf(world, asCondition(world, spell)) / 60;
}

/** Each spell that runs out is ended on a card of its own. */
export function spellExpiryAlarms(world: World, caster: Character): Alarm[] {
  return lastingSpells(world, caster).map((spell) => ({
    timers: expiryTimers(world, caster, [asCondition(world, spell)]),
    call: () => ({ action: "ancient.end", choices: { item: spell.uuid } }),
  }));
}

/** How long it has to run, once `ahead` more minutes have passed. */
export function runText(world: World, spell: Spell, ahead = 0): string {
  return spell.system.permanent ? localize("time.permanent") : timeText(minutesLeft(world, spell) - ahead);
}

export function timeText(minutes: number): string {
  if (minutes === Infinity) return localize("time.indefinite");
  const [unit, size] = unitFor(minutes);
  const format = new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay: "long" });
  return format.format(Math.max(0, Math.round((minutes / size) * 10) / 10));
}

function unitFor(minutes: number): [unit: string, minutes: number] {
  if (minutes >= 2 * MINUTES_PER_DAY) return ["day", MINUTES_PER_DAY];
  return minutes >= 60 ? ["hour", 60] : ["minute", 1];
}
