// Text, "Fighting Abilities": a Defender takes an attack that was meant for someone else.
import * as v from "valibot";
import {
  canAct,
  type Change,
  type ConditionKind,
  conditionsOn,
  endConditions,
  endConditionsEverywhere,
  type Guarded,
  isConcealed,
  type None,
  only,
  publicName,
  type Ref,
  startCondition,
  type World,
} from "../../../engine";
import { type Character, findCharacter, GRAPPLING } from "../characters";
import { localize } from "../strings";

/** It is on whoever is being Defended. Its source is their Defender. */
export const GUARD: ConditionKind<None> = {
  kind: "guard",
  terms: v.object({}),
  isSingle: true,
  look(world, { source }) {
    const defender = findCharacter(world, source);
    if (!defender || !canShield(world, defender) || isConcealed(world, defender)) return undefined;
    const img = "systems/sorceries/icons/core/shield.svg";
    return { name: localize("conditions.guard"), img, note: localize("conditions.notes.guard") };
  },
};

export function endGuard(world: World, ward: Character): Change[] {
  return endConditions(world, ward, ({ kind }) => kind === GUARD.kind);
}

export function endGuardsBy(world: World, defender: Character): Change[] {
  return endConditionsEverywhere(world, ({ kind, source }) => kind === GUARD.kind && source === defender.uuid);
}

/** A new Defender takes the place of any other. */
export function startGuard(world: World, ward: Character, defender: Character, secret: boolean): Change[] {
  const guard = { source: defender.uuid, secret, until: { scene: true, rest: true, sourceFalls: true }, terms: {} };
  return [...endGuard(world, ward), ...startCondition(world, ward, GUARD, guard)];
}

export function canShield(world: World, defender: Character): boolean {
  return canAct(world, defender) && !defender.statuses.has(GRAPPLING);
}

/** Whoever would meet this attacker in their target's place. */
export function defenderOf(world: World, ward: Character, attacker: Ref): Character | undefined {
  const defender = findCharacter(world, conditionsOn(ward, GUARD)[0]?.source);
  const isAble = defender && canShield(world, defender);
  return isAble && defender.uuid !== attacker.uuid && ward.uuid !== attacker.uuid ? defender : undefined;
}

/** A Defender whom the GM has hidden comes as a surprise. */
export function guardWarnings(world: World, defender: Character | undefined): Guarded<string | undefined>[] {
  if (!defender) return [];
  const warning = localize("warnings.guarded", { name: publicName(world, defender) });
  return [only(isConcealed(world, defender) ? "gm" : "everyone", warning)];
}
