// What the actions that hurt and heal share.
import {
  adjust,
  type Change,
  oneOfChoice,
  set,
  setStatus,
  storedNumber,
  toggleChoice,
  wholeChoice,
  withoutControl,
} from "../../../engine";
import { type Character, INCAPACITATED } from "../characters";
import { type Harm, HARMS, type Health } from "../health";
import { localize } from "../strings";

export const levelsChoices = {
  amount: wholeChoice({ default: 1, half: false }),
  kind: oneOfChoice(HARMS, { default: "lethal", labels: "harms", style: "buttons" }),
};

/** The special effects of Destruction that hang on how much damage gets through. */
export const specialEffectChoices = { engulf: withoutControl(toggleChoice()), blind: withoutControl(toggleChoice()) };

export function levelsText(count: number, kind: Harm): string {
  return localize(`levels.${kind}`, { count });
}

export function damageDiceText(count: number, kind: Harm): string {
  return localize("damageDice", { count, kind: localize(`harms.${kind}`) });
}

/** Health as it is stored, against the maximum that effects leave. */
export function healthOf(actor: Character): Health {
  return {
    value: storedNumber(actor, "system.health.value"),
    lethal: storedNumber(actor, "system.health.lethal"),
    aggravated: storedNumber(actor, "system.health.aggravated"),
    max: actor.system.health.max,
  };
}

export function isDying(actor: Character): boolean {
  return healthOf(actor).value === 0 && !actor.system.spared;
}

/** Our ruling: losing the last health level incapacitates, and getting one back ends that. */
export function healthChanges(actor: Character, after: Health): Change[] {
  const before = healthOf(actor);
  const keys = ["value", "lethal", "aggravated"] as const;
  const levels = keys.map((key) => adjust(actor, `system.health.${key}`, after[key] - before[key]));
  // A lesser wound wakes nobody whom the GM has marked as incapacitated.
  if (after.value === before.value || (after.value > 0 && after.value < before.value)) return levels;
  const spared = before.value === 0 ? [set(actor, "system.spared", true)] : [];
  return [...levels, setStatus(actor, INCAPACITATED, after.value === 0), ...spared];
}
