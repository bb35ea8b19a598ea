// Text, "Fighting Abilities": a Defender takes an attack that was meant for someone else.
import * as v from "valibot";
import {
  type Change,
  type ConditionKind,
  conditionsOn,
  endConditions,
  type None,
  startCondition,
  type World,
} from "../../../engine";
import { type Character, conditionWarnings, findCharacter } from "../characters";

/** It is on whoever is being Defended. Its source is their Defender. */
export const GUARD: ConditionKind<None> = { kind: "guard", terms: v.object({}) };

export function endGuard(world: World, ward: Character): Change[] {
  return endConditions(world, ward, ({ kind }) => kind === GUARD.kind);
}

/** A new Defender takes the place of any other. */
export function startGuard(world: World, ward: Character, defender: Character): Change[] {
  const guard = { source: defender.uuid, until: { rest: true }, terms: {} };
  return [...endGuard(world, ward), ...startCondition(world, ward, GUARD, guard)];
}

/** Whoever is Defending this person, and still can. */
export function defenderOf(world: World, ward: Character): Character | undefined {
  const defender = findCharacter(world, conditionsOn(ward, GUARD)[0]?.source);
  return defender && conditionWarnings(defender).length === 0 ? defender : undefined;
}
