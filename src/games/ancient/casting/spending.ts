// Text, "Aspects": a spell's successes are spread over its school's aspects.
import type { Data, Field, FieldOption } from "../../../engine";
import { aspectCap, type Character, ratingOf, type School, type Spell } from "../characters";
import type { Ability } from "../scores";
import { aspectChoiceName, aspectChoices, MAX_ASPECTS } from "../spells/aspect-choices";
import { type AspectRow, aspectsIn, hasEffect, isDuration, rowFor, rowsOf } from "../spells/aspects";
import { targetNumber } from "../spells/rules";
import { schoolOf } from "../spells/schools";
import { casterOf } from "../spells/spells";
import { tableFor } from "../spells/time";
import { localize, refuse } from "../strings";

const LEAST_ABILITY_FOR_CIRCLE = 3;

/** What one caster can buy from one school. */
export interface Menu {
  table: readonly AspectRow[];
  cap: number;
  rating: number;
}

export function menuOf(caster: Character, school: School, ability: Ability): Menu {
  return { table: school.system.rows, cap: aspectCap(caster, ability), rating: ratingOf(caster, ability) };
}

export function menuFor(spell: Spell): Menu {
  return menuOf(casterOf(spell), schoolOf(spell) ?? refuse("schoolGone"), spell.system.ability);
}

/** What is being spent on one aspect. */
export interface Purchase {
  /** The name of its choice. */
  name: string;
  aspect: string;
  rows: AspectRow[];
  spent: number;
  /** The row that this buys, if any. */
  bought: AspectRow | undefined;
}

export function purchasesOf({ table }: Menu, choices: Data): Purchase[] {
  const purchases = purchasesFrom(table, choices);
  const reworded = tableFor(table, boughtIn(purchases));
  return reworded === table ? purchases : purchasesFrom(reworded, choices);
}

function boughtIn(purchases: readonly Purchase[]): AspectRow[] {
  return purchases.flatMap(({ bought }) => bought ?? []);
}

function purchasesFrom(table: Menu["table"], choices: Data): Purchase[] {
  const aspects = aspectsIn(table);
  if (aspects.length > MAX_ASPECTS) refuse("tooManyAspects", { max: MAX_ASPECTS });
  return aspects.map((aspect, index) => {
    const [name, rows] = [aspectChoiceName(index), rowsOf(table, aspect)];
    const spent = Number((choices[name] === true ? rows[0]?.level : choices[name]) ?? 0);
    // Even a special effect that is free must be asked for.
    const isLeft = isSpecialEffect({ rows }) && !choices[name];
    return { name, aspect, rows, spent, bought: isLeft ? undefined : rowFor(rows, aspect, spent) };
  });
}

/** An aspect with one row is taken or left. */
export function isSpecialEffect({ rows }: Pick<Purchase, "rows">): boolean {
  return rows.length === 1;
}

export function namesAnAspect(choices: Data): boolean {
  return Object.keys(choices).some((name) => name in aspectChoices);
}

export function nothingSpent(menu: Menu): Record<string, number> {
  return Object.fromEntries(purchasesOf(menu, {}).map(({ name }) => [name, 0]));
}

/** The highest level that `most` successes pay for. */
export function levelWithin({ rows, aspect }: Purchase, most: number): number {
  return rowFor(rows, aspect, most)?.level ?? 0;
}

export function unspent({ system }: Spell, purchases: readonly Pick<Purchase, "spent">[]): number {
  return purchases.reduce((left, { spent }) => left - spent, system.successes - targetNumber(system.circle));
}

/** The school's first aspect takes all that it can. */
export function usualSpread(spell: Spell): Record<string, number> {
  const menu = menuFor(spell);
  const [first] = purchasesOf(menu, {});
  if (!first || isSpecialEffect(first)) return nothingSpent(menu);
  return { ...nothingSpent(menu), [first.name]: levelWithin(first, Math.min(menu.cap, unspent(spell, []))) };
}

/** The first aspect gives up what the others need, so that the usual spread is never in the way. */
export function makeRoom(spell: Spell, choices: Data, changed: string): Record<string, number> {
  const [first, ...others] = purchasesOf(menuFor(spell), choices);
  if (!first || isSpecialEffect(first) || changed === first.name) return {};
  const room = unspent(spell, others);
  return room >= 0 && room < first.spent ? { [first.name]: levelWithin(first, room) } : {};
}

function priceHint(count: number): string | undefined {
  return count > 0 ? localize("successes", { count }) : undefined;
}

/** A number that a macro gave is listed too, so that the list shows what is chosen. */
function levelOptions({ rows, aspect, spent }: Purchase, cap: number): FieldOption[] {
  const isBetter = (row: AspectRow, index: number): boolean =>
    !isDuration(row) || !row.text || row.text !== rows[index - 1]?.text;
  const levels = new Set([
    0,
    spent,
    ...rows
      .filter(isBetter)
      .map(({ level }) => level)
      .filter((level) => level <= cap),
  ]);
  return [...levels]
    .toSorted((a, b) => a - b)
    .map((level) => {
      const row = rowFor(rows, aspect, level);
      const label = row ? row.text || localize("aspectAt", { aspect, level }) : localize("unbought");
      return { value: level, label, hint: priceHint(level) };
    });
}

/** Each aspect as a list of what it can do, with the price of each. */
export function aspectFields(menu: Menu, choices: Data): Field[] {
  return purchasesOf(menu, choices).map((purchase) => {
    const { name, aspect, rows } = purchase;
    const [lowest] = rows;
    if (!lowest || !isSpecialEffect(purchase))
      return { type: "select", name, label: aspect, options: levelOptions(purchase, menu.cap), half: true };
    const label = localize("priced", { aspect, count: lowest.level });
    return { type: "toggle", name, label, hint: lowest.text, half: true };
  });
}

/** The rows that these choices ask for, whether or not they can be had. */
export function rowsWanted(menu: Menu, choices: Data): AspectRow[] {
  return boughtIn(purchasesOf(menu, choices));
}

export function successesLeft(spell: Spell, choices: Data): number {
  return unspent(spell, purchasesOf(menuFor(spell), choices));
}

/** The same rows, or a refusal if any is beyond the caster. */
export function rowsAllowed(menu: Menu, choices: Data): AspectRow[] {
  const purchases = purchasesOf(menu, choices);
  const overCap = purchases.find(({ spent }) => spent > menu.cap);
  if (overCap) refuse("overCap", { aspect: overCap.aspect, cap: menu.cap });
  const rows = boughtIn(purchases);
  // Text, "Warding Strength": a warding circle takes the Ability at 3.
  if (hasEffect(rows, "circle") && menu.rating < LEAST_ABILITY_FOR_CIRCLE) refuse("circleNeedsThree");
  return rows.map((row) => ({ ...row }));
}

/** The rows that these choices buy. Refuses what the spell can't pay for. */
export function buyAspects(spell: Spell, choices: Data): AspectRow[] {
  const rows = rowsAllowed(menuFor(spell), choices);
  const left = successesLeft(spell, choices);
  return left < 0 ? refuse("overspent", { count: -left }) : rows;
}
