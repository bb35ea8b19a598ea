// Spreading a spell's successes over its school's aspects.
import * as v from "valibot";
import { wholeChoice } from "../../../core/actions/choices";
import type { Data } from "../../../core/ledger/change";
import type { Field } from "../../../core/sheets/fields";
import { type Character, ratingOf, type Spell } from "../characters";
import { type AspectRow, aspectsIn, has, rowFor, rowsOf, targetNumber } from "../rules/spells";
import { schoolOf } from "../spells";
import { deny, say } from "../words";

const MAX_ASPECTS = 30;
const slot = (index: number): string => `aspect${index + 1}`;

/** `aspect1`, `aspect2`… in the order of the school's table: a number of successes, or `true` for a special effect. */
export const aspectChoices = Object.fromEntries(
  Array.from({ length: MAX_ASPECTS }, (_, index) => [slot(index), v.optional(v.union([v.boolean(), wholeChoice(0)]))]),
);

interface Purchase {
  name: string;
  aspect: string;
  rows: AspectRow[];
  spent: number;
}

function purchases(actor: Character, spell: Spell, choices: Data): Purchase[] {
  const table = schoolOf(actor, spell).system.rows;
  const aspects = aspectsIn(table);
  if (aspects.length > MAX_ASPECTS) deny("tooManyAspects", { max: MAX_ASPECTS });
  return aspects.map((aspect, index) => {
    const rows = rowsOf(table, aspect);
    const chosen = choices[slot(index)];
    return { name: slot(index), aspect, rows, spent: chosen === true ? (rows[0]?.level ?? 0) : Number(chosen ?? 0) };
  });
}

/** Until any aspect is chosen, the school's first takes all that it can. */
export function usualSpread(actor: Character, spell: Spell, given: Data): Record<string, number> {
  const isChosen = Object.keys(given).some((name) => name in aspectChoices);
  const most = isChosen ? 0 : Math.min(ratingOf(actor, spell.system.ability) + 1, unspent(spell, []));
  return Object.fromEntries(
    purchases(actor, spell, {}).map(({ name, rows, aspect }, index) => {
      return [name, index === 0 && rows.length > 1 ? (rowFor(rows, aspect, most)?.level ?? 0) : 0];
    }),
  );
}

/** The first aspect gives up what the others need, so that the usual spread is never in the way. */
export function makeRoom(actor: Character, spell: Spell, choices: Data): Record<string, number> {
  const [first, ...others] = purchases(actor, spell, choices);
  const room = unspent(spell, others);
  return first && first.rows.length > 1 && room >= 0 && room < first.spent ? { [first.name]: room } : {};
}

function unspent({ system }: Spell, all: readonly Purchase[]): number {
  return all.reduce((rest, { spent }) => rest - spent, system.successes - targetNumber(system.circle));
}

/** An aspect with one row is a special effect, which is taken or left. */
export function aspectFields(actor: Character, spell: Spell, choices: Data): Field[] {
  const max = ratingOf(actor, spell.system.ability) + 1;
  return purchases(actor, spell, choices).map(({ name, aspect, rows, spent }) => {
    const [first] = rows;
    if (first && rows.length === 1) {
      return {
        type: "toggle",
        name,
        label: say("aspectAt", { aspect, level: first.level }),
        hint: first.text,
        half: true,
      };
    }
    const hint = rowFor(rows, aspect, spent)?.text ?? say("actions.release.unbought");
    return { type: "whole", name, label: aspect, hint, min: 0, max };
  });
}

/** The rows that these choices buy, and the successes left over. Refuses what the spell can't pay for. */
export function buy(actor: Character, spell: Spell, choices: Data): { rows: AspectRow[]; left: number } {
  const cap = ratingOf(actor, spell.system.ability) + 1;
  const all = purchases(actor, spell, choices);
  const over = all.find(({ spent }) => spent > cap);
  if (over) deny("overCap", { aspect: over.aspect, cap });
  const left = unspent(spell, all);
  if (left < 0) deny("overspent", { over: -left });
  const bought = all.flatMap(({ rows, aspect, spent }) => rowFor(rows, aspect, spent) ?? []);
  if (has(bought, "circle") && cap <= 3) deny("circleNeedsThree");
  return { rows: bought.map((row) => ({ ...row })), left };
}
