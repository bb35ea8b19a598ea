// How much damage someone bears, and what it does to them.
import type { World } from "../../engine";
import { type Character, isDemon, numberOf } from "./characters";
import { strongestAbility } from "./demons/abilities";

export type Severity = "unhurt" | "stings" | "hurts" | "helpless" | "dying";

/** Text, "Combat": penalties are weighed against Stamina and twice Stamina. That four times is dying is our ruling. */
export function severityAt(penalties: number, stamina: number): Severity {
  if (penalties === 0) return "unhurt";
  if (penalties <= stamina) return "stings";
  if (penalties <= 2 * stamina) return "hurts";
  return penalties <= 4 * stamina ? "helpless" : "dying";
}

/** Text, "Combat": up to twice Stamina, a Will roll can fill a pool that damage has emptied. `dice` is the pool before. */
export function needsWillRoll(dice: number, penalties: number, stamina: number): boolean {
  return dice >= 1 && dice - penalties < 1 && penalties <= 2 * stamina;
}

export function totalPenalties(actor: Character): number {
  return numberOf(actor, "next") + numberOf(actor, "lasting");
}

/** Stamina for bearing damage. Text, "Demons": Big adds its Power. */
export function toughnessOf(world: World, actor: Character): number {
  return numberOf(actor, "stamina") + (strongestAbility(world, actor, "big")?.power ?? 0);
}

/** How badly they are hurt, or would be with `more` penalties. */
export function severityOf(world: World, actor: Character, more = 0): Severity {
  return severityAt(totalPenalties(actor) + more, toughnessOf(world, actor));
}

/** The same for a player. Where a wound starts to hurt would measure a demon's Big, and changes nothing in play. */
export function knownSeverityOf(world: World, actor: Character, more = 0): Severity | "wounded" {
  const severity = severityOf(world, actor, more);
  const isTelling = (severity === "stings" || severity === "hurts") && strongestAbility(world, actor, "big")?.demon;
  return isTelling ? "wounded" : severity;
}

/** Whether their penalties are, or with `more` would be, above twice Stamina. */
export function isHelpless(world: World, actor: Character, more = 0): boolean {
  const penalties = totalPenalties(actor) + more;
  // Finding a conferred Big means searching the world, and a round asks this of everyone.
  return penalties > 2 * numberOf(actor, "stamina") && penalties > 2 * toughnessOf(world, actor);
}

/** Text, "Combat": what only leaves a human helpless kills a demon. */
export function isDying(world: World, actor: Character, more = 0): boolean {
  return isDemon(actor) ? isHelpless(world, actor, more) : severityOf(world, actor, more) === "dying";
}

/** The penalties that they can still take before they are helpless, with any Big counted. */
export function trueHealth(world: World, actor: Character): { value: number; max: number } {
  const max = 2 * toughnessOf(world, actor);
  return { value: max - totalPenalties(actor), max };
}
