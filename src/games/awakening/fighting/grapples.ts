// Text, "Fighting Abilities": a Grapple holds both characters until it is let go or broken.
import * as v from "valibot";
import {
  type Change,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  endConditions,
  type None,
  setStatus,
  startCondition,
  type World,
} from "../../../engine";
import { type Character, findCharacter, GRAPPLING } from "../characters";

/** It is on each of the two. Its source is the other one. */
export const GRAPPLE: ConditionKind<None> = { kind: "grapple", terms: v.object({}), status: () => GRAPPLING };

/** The uuid of whoever this person is locked with. */
export function grappledWith(actor: Character): string | undefined {
  return conditionsOn(actor, GRAPPLE)[0]?.source;
}

/** The other party, unless they have since been locked with someone else. */
function partnerOf(world: World, actor: Character): Character[] {
  const other = findCharacter(world, grappledWith(actor));
  return other && grappledWith(other) === actor.uuid ? [other] : [];
}

function free(world: World, actor: Character): Change[] {
  // A status that was put on by hand has no condition behind it.
  if (grappledWith(actor) === undefined) return [setStatus(actor, GRAPPLING, false)];
  return endConditions(world, actor, ({ kind }) => kind === GRAPPLE.kind);
}

export function endGrapple(world: World, actor: Character): Change[] {
  return [actor, ...partnerOf(world, actor)].flatMap((each) => free(world, each));
}

/** Locks two together, which frees whoever either was locked with before. */
export function startGrapple(world: World, actor: Character, opponent: Character): Change[] {
  const pair = [actor.uuid, opponent.uuid];
  const others = [...partnerOf(world, actor), ...partnerOf(world, opponent)].filter(({ uuid }) => !pair.includes(uuid));
  return [
    ...others.flatMap((each) => free(world, each)),
    ...lockWith(world, actor, opponent),
    ...lockWith(world, opponent, actor),
  ];
}

function lockWith(world: World, actor: Character, other: Character): Change[] {
  if (grappledWith(actor) === other.uuid) return [setStatus(actor, GRAPPLING, true)];
  const earlier = conditionsOn(actor, GRAPPLE).flatMap(({ id }) => dropCondition(actor, id));
  return [...earlier, ...startCondition(world, actor, GRAPPLE, { source: other.uuid, terms: {} })];
}
