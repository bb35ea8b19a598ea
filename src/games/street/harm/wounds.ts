import * as v from "valibot";
import {
  adjust,
  type Basis,
  basis,
  type CardParts,
  defineHarm,
  endConditionsOnHarm,
  isDead,
  type Parsed,
  statusBasis,
  storedNumber,
  toggleChoice,
  type Wound,
} from "../../../engine";
import { type Character, HP, isSenseless, SENSELESS, setSenseless } from "../characters";
import { localize } from "../strings";
import { type Health, recovery, wound } from "./rules";

export const lethalChoice = toggleChoice({ label: "lethal.label", hint: "lethal.hint" });

export function healthOf(actor: Character): Health {
  return { hp: storedNumber(actor, HP), senseless: isSenseless(actor) || isDead(actor) };
}

/** Hit Protection as it is stored, against the maximum that effects leave. */
export function hpOf(actor: Character): { value: number; max: number } {
  return { value: storedNumber(actor, HP), max: actor.system.hp.max };
}

/**
 * What a blow's outcome hangs on. One to the senseless may kill, and meets no save. One that can fell its victim only
 * because they are hurt already rests on those wounds.
 */
export function blowRestsOn(victim: Character, damage: number): Basis[] {
  if (isSenseless(victim)) return [statusBasis(victim, SENSELESS)];
  const { value, max } = hpOf(victim);
  return value < damage && damage <= max ? [basis(victim, HP)] : [];
}

/** Whether a blow knocked its victim senseless, which is known only once it has landed. */
export const blowFacts = { felled: v.optional(v.boolean()) };

/** Has the chronicle tell of a knockout. */
export function blowContent({ actor, facts }: { actor: { name: string }; facts: Parsed<typeof blowFacts> }): CardParts {
  return facts.felled ? { deed: "fell", summary: localize("fates.deed", { name: actor.name }) } : {};
}

/** Lands a blow on the victim as they are by then. Nobody dies of it until a GM agrees. */
export const hurt = defineHarm(
  (world, victim: Character, damage: number, lethal: boolean): Wound<Parsed<typeof blowFacts>> => {
    const { lost, fate } = wound(healthOf(victim), damage, lethal);
    return {
      changes: [
        adjust(victim, HP, -lost),
        ...(fate === "senseless" ? setSenseless(victim, true) : []),
        ...(damage > 0 ? endConditionsOnHarm(world, victim) : []),
      ],
      facts: { felled: fate === "senseless" },
      isFatal: fate === "killed",
    };
  },
);

/** How much of `amount` someone would get back. Our ruling: the dead get none. */
export function hpRegained(patient: Character, amount = Infinity): number {
  return isDead(patient) ? 0 : recovery(hpOf(patient), amount);
}
