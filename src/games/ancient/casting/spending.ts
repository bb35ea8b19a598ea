// Text, "Aspects": the caster spreads a spell's successes over its school's aspects.
import type { Data, Field } from "../../../engine";
import { aspectCap, ratingOf, type Spell } from "../characters";
import { aspectChoiceName, aspectChoices, MAX_ASPECTS } from "../spells/aspect-choices";
import { type AspectRow, aspectsIn, hasEffect, rowFor, rowsOf } from "../spells/aspects";
import { targetNumber } from "../spells/rules";
import { schoolOf } from "../spells/schools";
import { casterOf } from "../spells/spells";
import { localize, refuse } from "../strings";

const LEAST_ABILITY_FOR_CIRCLE = 3;

/** What is being spent on one aspect. */
interface Purchase {
  /** The name of its choice. */
  name: string;
  aspect: string;
  rows: AspectRow[];
  spent: number;
  /** The row that this buys, if any. */
  bought: AspectRow | undefined;
}

function purchasesOf(spell: Spell, choices: Data): Purchase[] {
  const table = (schoolOf(spell) ?? refuse("schoolGone")).system.rows;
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
function isSpecialEffect({ rows }: Pick<Purchase, "rows">): boolean {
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
    const { name, aspect, rows, bought } = purchase;
    const [lowest] = rows;
    if (lowest && isSpecialEffect(purchase)) {
      const label = localize("aspectAt", { aspect, level: lowest.level });
      return { type: "toggle", name, label, hint: lowest.text, half: true };
    }
    const hint = bought?.text ?? localize("actions.release.unbought");
    return { type: "whole", name, label: aspect, hint, min: 0, max: capOf(spell) };
  });
}

/** The rows that these choices ask for, whether or not the spell can pay for them. */
export function rowsWanted(spell: Spell, choices: Data): AspectRow[] {
  return purchasesOf(spell, choices).flatMap((purchase) => purchase.bought ?? []);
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

  const bought = purchases.flatMap((purchase) => purchase.bought ?? []);
  // Text, "Warding Strength": a warding circle takes the Ability at 3.
  const canDrawCircle = ratingOf(casterOf(spell), spell.system.ability) >= LEAST_ABILITY_FOR_CIRCLE;
  if (hasEffect(bought, "circle") && !canDrawCircle) refuse("circleNeedsThree");
  return bought.map((row) => ({ ...row }));
}
