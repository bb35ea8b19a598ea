// What damage takes away: Nerve, or an NPC's Health.
import { adjust, type Basis, basis, type Change, changeRow, isDead, type Row } from "../../../engine";
import { type Character, isNpc, type Npc } from "../characters";
import { localize, warnIf } from "../strings";
import { type Injury, injuryOf, MOST_DAMAGE, regained, type Vitals } from "./rules";

export function vitalsOf(actor: Character): Vitals {
  return isNpc(actor) ? actor.system.health : actor.system.attributes.nerve;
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
  return injuryOf(npc.system.health, drainedFrom(npc), npc.system.heavy);
}

export function lastHurtIn({ system: { blows, injuredIn } }: Npc): number {
  return Math.max(injuredIn, ...blows.map(({ chapter }) => chapter));
}

export function damageWarnings(damage: number): string[] {
  return warnIf(damage > MOST_DAMAGE, "damage", { most: MOST_DAMAGE });
}
