// The scores that an inline roll such as `[[@abilities.body]]` reads.
import * as v from "valibot";
import { gameOf } from "./game";
import type { Data } from "./ledger/change";
import { canObserve } from "./lookup";

/** An inline roll that names a score, with any label. The system's own links read none. */
const ROLL_WITH_SCORE = /\[\[(?!\/(?:act|request) )(?:(?!\]\]).)*?@\w.*?\]{2,}(?:\{([^}]*)\})?/g;

const Shown = v.fallback(v.pipe(v.union([v.number(), v.string()]), v.transform(String)), "?");
const SCORE = /@[\w.]*\w/g;

/** The scores of an actor or of an item's holder, if this user may know them. */
export function rollDataFor(document?: Actor.Implementation | Item.Implementation): Data | undefined {
  const actor = document instanceof Item ? document.actor : document;
  return actor && canObserve(actor) && !gameOf(actor.type)?.hidesScores?.(actor)
    ? { ...actor.getRollData() }
    : undefined;
}

/** Foundry would take each missing score for 0, and show a wrong total. */
export function withoutScoreRolls(html: string): string {
  return html.replaceAll(ROLL_WITH_SCORE, (_roll, label?: string) => label ?? "?");
}

/** For plain text: each roll that names a score gives way to its label, or to its formula with the scores put in. */
export function withScoresWritten(text: string, rollData: Data | undefined): string {
  if (!rollData) return withoutScoreRolls(text);
  return text.replaceAll(ROLL_WITH_SCORE, (roll, label?: string) => {
    const formula = roll.replace(/^\[\[(?:\/\w+ )?/, "").replace(/(?:#.*)?\]\]$/, "");
    return label ?? formula.replaceAll(SCORE, (score) => v.parse(Shown, scoreOf(rollData, score)));
  });
}

/** The scores that a piece of rich text names, to tell when it must be drawn again. */
export function scoresIn(html: string, rollData: object | undefined): unknown[] {
  const scores = html.match(SCORE) ?? [];
  return scores.map((score): unknown => rollData && scoreOf(rollData, score));
}

function scoreOf(rollData: object, score: string): unknown {
  return foundry.utils.getProperty(rollData, score.slice(1));
}
