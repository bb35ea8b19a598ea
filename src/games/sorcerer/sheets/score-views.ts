// The numbers on a character's sheet.
import { isVisible, world } from "../../../foundry";
import { type NumberView, numberView } from "../../../ui";
import { type Character, hasVeiledWounds, isDemon, numberOf } from "../characters";
import { strongestAbility } from "../demons/abilities";
import { PLAIN_SCORE } from "../growth/rules";
import { humanityOrPower, scoreKey, SCORES } from "../scores";
import { labelOf, localize, localizeIfAny, localizeShared } from "../strings";
import { knownSeverityOf, severityOf, totalPenalties, toughnessOf } from "../wounds";

// prettier-ignore
const TALLIES = [
  "next", "lasting", "edge", "willed", "held", "dazed", "shaken", "tainted", "price", "cap", "binding", "named", "fatigue",
  "rebellion", "drained", "punished",
] as const;

/** More boxes than this would be too small to count. */
const MAX_BOXES = 24;

/** A name that says what the number counts, where its name in a pool doesn't. */
export function tallyLabel(key: string): string {
  return localizeIfAny(`tallies.${key}`)[0] ?? labelOf(key);
}

/** Those of the small numbers that this type of character has, by name. */
export function tallyViews(actor: Character): Record<string, NumberView> {
  const own = TALLIES.filter((key) => key in actor._source.system);
  return Object.fromEntries(own.map((key) => [key, numberView(actor, `system.${key}`, tallyLabel(key))]));
}

/** Humanity or Power as it is now, with how much of it is `lost` for a time. */
export interface SealView extends NumberView {
  lost: string | false;
}

export function sealView(actor: Character): SealView {
  const key = isDemon(actor) ? "power" : "humanity";
  const view = numberView(actor, `system.${key}`, labelOf(key));
  const value = humanityOrPower(actor);
  const count = numberOf(actor, key) - value;
  if (count === 0) return { ...view, lost: false };
  const affected = { value, label: localizeShared("sheet.base", { label: view.label }) };
  return { ...view, affected, lost: localize(`sheet.lostForNow.${key}`, { count }) };
}

export interface ScoreView extends NumberView {
  id: string;
  descriptor: string;
  hint: string;
}

export function scoreViews(actor: Character): ScoreView[] {
  const scores = isDemon(actor) ? SCORES : ([...SCORES, "cover"] as const);
  return scores.map((id) => {
    const descriptors = numberOf(actor, id) > PLAIN_SCORE ? "sheet.two" : "sheet.one";
    return {
      ...numberView(actor, `system.${id}`, labelOf(scoreKey(world, actor, id))),
      id,
      descriptor: isDemon(actor) ? "" : actor.system[`${id}Is`],
      hint: localize(id === "cover" ? "hints.coverIs" : descriptors),
    };
  });
}

export interface WoundsView {
  /** The class of each box, up to Stamina and then up to twice that. */
  halves: string[][];
  severity: string;
  limits: string;
  /** Both penalties as one, where that is all that this user may know. */
  total: string | undefined;
}

/** A player's boxes leave out what a demon's Big adds, which would tell its Power. */
export function woundsView(actor: Character, isForGm = isVisible("gm")): WoundsView {
  const showsBig = isForGm || !strongestAbility(world, actor, "big")?.demon;
  const stamina = showsBig ? toughnessOf(world, actor) : numberOf(actor, "stamina");
  const isVeiled = !isForGm && hasVeiledWounds(actor);
  const box = (index: number): string => {
    if (index < (isVeiled ? totalPenalties(actor) : numberOf(actor, "lasting"))) return "full";
    return index < totalPenalties(actor) ? "extra" : "";
  };
  const length = 2 * stamina > MAX_BOXES ? 0 : stamina;
  return {
    halves: [0, length].map((from) => Array.from({ length }, (_, index) => box(from + index))),
    total: isVeiled ? localize("sheet.wounds", { count: totalPenalties(actor) }) : undefined,
    severity: localize(`severities.${(isForGm ? severityOf : knownSeverityOf)(world, actor)}`),
    limits: localize(showsBig ? "sheet.limits" : "sheet.bigLimits", { hurts: stamina + 1, helpless: 2 * stamina + 1 }),
  };
}
