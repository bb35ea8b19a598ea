import {
  adjust,
  type Change,
  defineConsequence,
  defineHarm,
  setStatus,
  storedNumber,
  toggleChoice,
} from "../../../engine";
import { type Character, HP, isSenseless, SENSELESS } from "../characters";
import { type Health, recovery, wound } from "./rules";

export const lethalChoice = toggleChoice({ label: "lethal.label", hint: "lethal.hint" });

export function healthOf(actor: Character): Health {
  return { hp: storedNumber(actor, HP), senseless: isSenseless(actor) };
}

/** Hit Protection as it is stored, against the maximum that effects leave. */
export function hpOf(actor: Character): { value: number; max: number } {
  return { value: storedNumber(actor, HP), max: actor.system.hp.max };
}

/** Lands a blow on the victim as they are by then. */
export const hurt = defineHarm((_world, victim: Character, damage: number, lethal: boolean) => {
  const { lost, fate } = wound(healthOf(victim), damage, lethal);
  const changes: Change[] = [adjust(victim, HP, -lost)];
  if (fate === "senseless") changes.push(setStatus(victim, SENSELESS, true));
  return { changes, isFatal: fate === "killed" };
});

export const restoreHp = defineConsequence((_world, patient: Character, amount: number) => ({
  changes: [adjust(patient, HP, recovery(hpOf(patient), amount))],
}));
