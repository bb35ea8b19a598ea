// Text, "Sorcery" in Sorcerer & Sword: a Pact is for a time.
import * as v from "valibot";
import {
  type Change,
  type Condition,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  type None,
  startCondition,
  type World,
} from "../../../engine";
import type { Demon } from "../characters";
import { labelOf } from "../strings";

export const DAY = 24 * 60 * 60;

export const PACT_TERM: ConditionKind<None> = { kind: "sorcererPact", terms: v.object({}) };

/** The term of the Pact that binds it. A GM may have ended that Pact by hand. */
export function termsOf(demon: Demon): Condition<None>[] {
  return demon.system.master && demon.system.pact ? conditionsOn(demon, PACT_TERM) : [];
}

/** With no `days`, only its master or the GM ends it. */
export function startTerm(world: World, demon: Demon, days: number): Change[] {
  const until = { time: world.time + days * DAY };
  return days > 0 ? startCondition(world, demon, PACT_TERM, { name: labelOf("pact"), until, terms: {} }) : [];
}

export function dropTerm(demon: Demon): Change[] {
  return conditionsOn(demon, PACT_TERM).flatMap(({ id }) => dropCondition(demon, id));
}
