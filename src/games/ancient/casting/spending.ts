// Text, "Aspects": the caster spreads a spell's successes over its school's aspects.
import * as v from "valibot";
import { type ChoiceTable, type Data, dataChoice, type Field, ownItem, wholeSchema } from "../../../engine";
import { aspectCap, ratingOf, type Spell } from "../characters";
import { type AspectRow, aspectsIn, hasEffect, rowFor, rowsOf } from "../spells/aspects";
import { targetNumber } from "../spells/rules";
import { casterOf } from "../spells/spells";
import { localize, refuse } from "../strings";

const MAX_ASPECTS = 30;
const LEAST_ABILITY_FOR_CIRCLE = 3;

function choiceName(index: number): string {
  return `aspect${index + 1}`;
}

/** `aspect1`, `aspect2`… in the order of the school's table: a number of successes, or `true` for a special effect. */
export const aspectChoices: ChoiceTable = Object.fromEntries(
  Array.from({ length: MAX_ASPECTS }, (_, index) => [
    choiceName(index),
    dataChoice(v.optional(v.union([v.boolean(), wholeSchema(0)]))),
  ]),
);

/** What is being spent on one aspect. */
interface Purchase {
  /** The name of its choice. */
  name: string;
  aspect: string;
  rows: AspectRow[];
  spent: number;
}

function purchasesOf(spell: Spell, choices: Data): Purchase[] {
  const table = ownItem(casterOf(spell), "ancientSchool", spell.system.school).system.rows;
  const aspects = aspectsIn(table);
  if (aspects.length > MAX_ASPECTS) refuse("tooManyAspects", { max: MAX_ASPECTS });
  return aspects.map((aspect, index) => {
    const [name, rows] = [choiceName(index), rowsOf(table, aspect)];
    const spent = choices[name] === true ? rows[0]?.level : choices[name];
    return { name, aspect, rows, spent: Number(spent ?? 0) };
  });
}

/** An aspect with one row is taken or left. */
function isSpecialEffect({ rows }: Purchase): boolean {
  return rows.length === 1;
}

function capOf(spell: Spell): number {
  return aspectCap(casterOf(spell), spell.system.ability);
}

function unspent({ system }: Spell, purchases: readonly Purchase[]): number {
  return purchases.reduce((left, { spent }) => left - spent, system.successes - targetNumber(system.circle));
}

/** Until any aspect is chosen, the school's first takes all that it can. */
export function usualSpread(spell: Spell, given: Data): Record<string, number> {
  const purchases = purchasesOf(spell, {});
  const spread = Object.fromEntries(purchases.map(({ name }) => [name, 0]));
  const [first] = purchases;
  if (!first || isSpecialEffect(first) || Object.keys(given).some((name) => name in aspectChoices)) return spread;

  const most = Math.min(capOf(spell), unspent(spell, []));
  return { ...spread, [first.name]: rowFor(first.rows, first.aspect, most)?.level ?? 0 };
}

/** The first aspect gives up what the others need, so that the usual spread is never in the way. */
export function makeRoom(spell: Spell, choices: Data, changed: string): Record<string, number> {
  const [first, ...others] = purchasesOf(spell, choices);
  if (!first || isSpecialEffect(first) || changed === first.name) return {};
  const room = unspent(spell, others);
  return room >= 0 && room < first.spent ? { [first.name]: room } : {};
}

export function aspectFields(spell: Spell, choices: Data): Field[] {
  return purchasesOf(spell, choices).map((purchase) => {
    const { name, aspect, rows, spent } = purchase;
    const [lowest] = rows;
    if (lowest && isSpecialEffect(purchase)) {
      const label = localize("aspectAt", { aspect, level: lowest.level });
      return { type: "toggle", name, label, hint: lowest.text, half: true };
    }
    const hint = rowFor(rows, aspect, spent)?.text ?? localize("actions.release.unbought");
    return { type: "whole", name, label: aspect, hint, min: 0, max: capOf(spell) };
  });
}

export function successesLeft(spell: Spell, choices: Data): number {
  return unspent(spell, purchasesOf(spell, choices));
}

/** The rows that these choices buy. Refuses what the spell can't pay for. */
export function buyAspects(spell: Spell, choices: Data): AspectRow[] {
  const [purchases, cap] = [purchasesOf(spell, choices), capOf(spell)];
  const overCap = purchases.find(({ spent }) => spent > cap);
  if (overCap) refuse("overCap", { aspect: overCap.aspect, cap });
  const left = unspent(spell, purchases);
  if (left < 0) refuse("overspent", { over: -left });

  const bought = purchases.flatMap(({ rows, aspect, spent }) => rowFor(rows, aspect, spent) ?? []);
  // Text, "Warding Strength": a warding circle takes the Ability at 3.
  const canDrawCircle = ratingOf(casterOf(spell), spell.system.ability) >= LEAST_ABILITY_FOR_CIRCLE;
  if (hasEffect(bought, "circle") && !canDrawCircle) refuse("circleNeedsThree");
  return bought.map((row) => ({ ...row }));
}
