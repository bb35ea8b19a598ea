// The scores that an inline roll such as `[[@abilities.body]]` reads.
import * as v from "valibot";
import { type Data, rulesOfType, type Stored } from "../../engine";
import { engineActor, foundryActor, foundryItem, isVisible } from "../../foundry";

/** An inline roll that names a score, with any label. The system's own links read none. */
const ROLL_WITH_SCORE = /\[\[(?!\/(?:act|request) )(?:(?!\]\]).)*?@\w.*?\]{2,}(?:\{([^}]*)\})?/g;

const Shown = v.fallback(v.pipe(v.union([v.number(), v.string()]), v.transform(String)), "?");
const SCORE = /@[\w.]*\w/g;

/** The scores of an actor or of an item's holder, if this user may know them. Conditions are left out, as some are secret. */
export function rollDataFor(document: Stored | undefined): Data | undefined {
  const holder = foundryItem(document)?.actor ?? foundryActor(document);
  const actor = engineActor(holder);
  if (!holder || !actor) return undefined;
  // A compendium's actor is not in the world, so it is asked itself.
  const mayObserve = game.user.isGM || holder.testUserPermission(game.user, "OBSERVER");
  const mayKnow = isVisible(rulesOfType(actor.type)?.scoresVisibleTo?.(actor) ?? "everyone");
  return mayObserve && mayKnow ? { ...holder.getRollData(), conditions: undefined } : undefined;
}

/** Foundry would take each missing score for 0, and show a wrong total. */
export function withoutScoreRolls(html: string, rollData?: Data): string {
  return html.replaceAll(ROLL_WITH_SCORE, (roll, label?: string) =>
    scoresIn(roll, rollData).includes(undefined) ? (label ?? "?") : roll,
  );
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
