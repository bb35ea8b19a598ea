// Text, "Special Effects": being engulfed. Our ruling: whoever hasn't dug out is freed as the scene ends.
import * as v from "valibot";
import {
  type ActionRequest,
  type Alarm,
  type Change,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  endConditions,
  expiryTimers,
  type None,
  request,
  setStatus,
  startCondition,
  type World,
} from "../../../engine";
import { type Character, ENGULFED } from "../characters";
import { SCENE_MINUTES } from "../spells/rules";
import { statusLook } from "./status-look";

export const ENGULFED_ICON = "systems/sorceries/icons/ancient/quicksand.svg";

/** Each is dug out of by itself. */
export const BURIAL: ConditionKind<None> = {
  kind: "burial",
  terms: v.object({}),
  status: () => ENGULFED,
  look: statusLook(ENGULFED, ENGULFED_ICON, { action: "ancient.unearth", choices: {} }),
};

export function bury(world: World, victim: Character, levels: number): { changes: Change[]; dig: ActionRequest } {
  const id = world.newId();
  const until = { time: world.time + SCENE_MINUTES * 60, rest: true };
  // The status can be switched off by hand, and then they are out of those too.
  const stale = victim.statuses.has(ENGULFED) ? [] : conditionsOn(victim, BURIAL);
  return {
    changes: [
      ...stale.flatMap((old) => dropCondition(victim, old.id)),
      ...startCondition(world, victim, BURIAL, { id, until, terms: {} }),
    ],
    dig: request("ancient.resist", victim, { way: "dig", goal: levels, known: true, burial: id }),
  };
}

/** In the burial with this id or, with none, in any. */
export function isBuried(actor: Character, burial = ""): boolean {
  return actor.statuses.has(ENGULFED) && (!burial || conditionsOn(actor, BURIAL).some(({ id }) => id === burial));
}

/** Out of the burial with this id or, with none, out of all of them and of a status that was set by hand. */
export function digOut(world: World, actor: Character, burial = ""): Change[] {
  if (conditionsOn(actor, BURIAL).length === 0) return [setStatus(actor, ENGULFED, false)];
  return endConditions(world, actor, ({ kind, id }) => kind === BURIAL.kind && (!burial || id === burial));
}

export function burialAlarms(world: World, actor: Character): Alarm[] {
  const timers = expiryTimers(world, actor, conditionsOn(actor, BURIAL));
  return [{ timers, call: () => ({ action: "ancient.unearth", choices: {} }) }];
}
