// The scores that an inline roll such as `[[@abilities.body]]` reads.
import { gameOf } from "./game";
import type { Data } from "./ledger/change";
import { canObserve } from "./lookup";

/** An inline roll that names a score, with any label. The system's own links read none. */
const ROLL_WITH_SCORE = /\[\[(?!\/(?:act|request) )(?:(?!\]\]).)*?@\w.*?\]{2,}(?:\{([^}]*)\})?/g;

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

/** The scores that a piece of rich text names, to tell when it must be drawn again. */
export function scoresIn(html: string, rollData: object | undefined): unknown[] {
  const paths = html.match(/(?<=@)[\w.]*\w/g) ?? [];
  return paths.map((path): unknown => rollData && foundry.utils.getProperty(rollData, path));
}
