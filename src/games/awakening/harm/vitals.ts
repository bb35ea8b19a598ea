// What damage takes away: Nerve, or an NPC's Health.
import {
  adjust,
  type Basis,
  basis,
  type Change,
  changedScores,
  changeRow,
  conditionsOn,
  GENERAL,
  isDead,
  type Row,
  storedNumber,
} from "../../../engine";
import { type Character, isNpc, type Npc } from "../characters";
import { localize, warnIf } from "../strings";
import { type Injury, injuryOf, MOST_DAMAGE, regained, type Vitals } from "./rules";

export function vitalsOf(actor: Character): Vitals {
  return isNpc(actor) ? actor.system.health : actor.system.attributes.nerve;
}

/** A maximum as it will be once these changes have ended the conditions on it. */
export function maxAfter(
  actor: Character,
  path: `system.${string}.max`,
  max: number,
  ending: readonly Change[],
): number {
  const ids = ending.flatMap((change) => (change.kind === "condition" ? change.condition.id : []));
  const lifted = conditionsOn(actor, GENERAL).flatMap(({ id, terms }) => (ids.includes(id) && terms.changes) || []);
  const own = lifted.filter((change) => change.path === path);
  if (own.length === 0) return max;
  // A score stops at 0, so it is worked out afresh.
  return Math.max(
    0,
    own.reduce((left, { by }) => left - by, changedScores(actor).get(path) ?? max),
  );
}

/** `vitalsOf`, once these changes have been made. */
export function vitalsAfter(actor: Character, ending: readonly Change[]): Vitals {
  const { value, max } = vitalsOf(actor);
  return {
    value,
    max: maxAfter(actor, isNpc(actor) ? "system.health.max" : "system.attributes.nerve.max", max, ending),
  };
}

export function adjustVitals(actor: Character, by: number): Change {
  return isNpc(actor) ? adjust(actor, "system.health.value", by) : adjust(actor, "system.attributes.nerve.value", by);
}

/** What an outcome rests on if earlier wounds brought it about. */
export function vitalsBasis(actor: Character): Basis {
  return isNpc(actor) ? basis(actor, "system.health.value") : basis(actor, "system.attributes.nerve.value");
}

/** What `adjustVitals` would do, for a preview. */
export function vitalsRow(actor: Character, by: number): Row {
  const label = localize(isNpc(actor) ? "values.health.value" : "values.attributes.nerve.value");
  return changeRow(label, vitalsOf(actor).value, by);
}

/** What Exhaustion has taken, which only sleep gives back. */
export function drainedFrom({ system }: Character): number {
  return Math.max(0, system.exhaustion - system.spared);
}

/** What healing would give back. It does nothing for the dead. */
export function gainFrom(actor: Character, amount: number): number {
  return isDead(actor) ? 0 : regained(vitalsOf(actor), amount, drainedFrom(actor));
}

export function npcInjury(npc: Npc): Injury | null {
  const { value, max } = npc.system.health;
  // A maximum that magic has raised is no wound.
  return injuryOf(
    { value, max: Math.min(max, storedNumber(npc, "system.health.max")) },
    drainedFrom(npc),
    npc.system.heavy,
  );
}

export function lastHurtIn({ system: { blows, injuredIn } }: Npc): number {
  return Math.max(injuredIn, ...blows.map(({ chapter }) => chapter));
}

export function damageWarnings(damage: number): string[] {
  return warnIf(damage > MOST_DAMAGE, "damage", { count: MOST_DAMAGE });
}
