import {
  adjust,
  type Basis,
  type Change,
  defineHarm,
  isDead,
  setStatus,
  statusBasis,
  storedNumber,
  toggleChoice,
} from "../../../engine";
import { type Character, HP, isSenseless, SENSELESS } from "../characters";
import { type Health, recovery, wound } from "./rules";

export const lethalChoice = toggleChoice({ label: "lethal.label", hint: "lethal.hint" });

export function healthOf(actor: Character): Health {
  return { hp: storedNumber(actor, HP), senseless: isSenseless(actor) || isDead(actor) };
}

/** Hit Protection as it is stored, against the maximum that effects leave. */
export function hpOf(actor: Character): { value: number; max: number } {
  return { value: storedNumber(actor, HP), max: actor.system.hp.max };
}

/** A blow to the senseless may kill, and meets no save, so the one that felled them can't be undone without it. */
export function blowRestsOn(victim: Character): Basis[] {
  return isSenseless(victim) ? [statusBasis(victim, SENSELESS)] : [];
}

/** Lands a blow on the victim as they are by then. */
export const hurt = defineHarm((_world, victim: Character, damage: number, lethal: boolean) => {
  const { lost, fate } = wound(healthOf(victim), damage, lethal);
  const changes: Change[] = [adjust(victim, HP, -lost)];
  if (fate === "senseless") changes.push(setStatus(victim, SENSELESS, true));
  return { changes, isFatal: fate === "killed" };
});

/** How much of `amount` someone would get back. Our ruling: the dead get none. */
export function hpRegained(patient: Character, amount = Infinity): number {
  return isDead(patient) ? 0 : recovery(hpOf(patient), amount);
}
