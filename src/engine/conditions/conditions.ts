// Starting, finding and ending whatever lasts.
import * as v from "valibot";
import { type Change, setStatus } from "../changes/change";
import { type Condition, storedConditions } from "../changes/condition";
import type { Json } from "../data/json";
import { rulesOfType } from "../games/registry";
import type { ConditionKind } from "../games/rules";
import type { ActorDoc, Ref } from "../world/documents";
import { everyActor } from "../world/lookup";
import type { World } from "../world/world";
import { isPartOf } from "./general";

type Terms = Record<string, Json | undefined>;

/** All that is on an actor or, given a kind, those of that kind. */
export function conditionsOn(actor: ActorDoc): Condition[];
export function conditionsOn<Own>(actor: ActorDoc, kind: ConditionKind<Own>): Condition<Own>[];
export function conditionsOn(actor: ActorDoc, kind?: ConditionKind<unknown>): Condition<unknown>[] {
  const all = storedConditions(actor);
  return kind ? ofKind(all, kind) : all;
}

function ofKind<Own>(conditions: readonly Condition[], { kind, terms }: ConditionKind<Own>): Condition<Own>[] {
  return conditions.flatMap((condition) => {
    const parsed = condition.kind === kind ? v.safeParse(terms, condition.terms) : undefined;
    return parsed?.success ? [{ ...condition, terms: parsed.output }] : [];
  });
}

export type NewCondition<Own> = Pick<Condition<Own>, "terms"> &
  Partial<Pick<Condition, "id" | "name" | "source" | "secret" | "until">>;

export function startCondition<Own extends Terms>(
  world: World,
  actor: Ref,
  kind: ConditionKind<Own>,
  given: NewCondition<Own>,
): Change[] {
  const { id = world.newId(), name = "", source = "", secret = false, until = {}, terms } = given;
  const condition = { id, kind: kind.kind, name, source, secret, began: world.time, skipped: 0, until, terms };
  const status = kind.hidesStatus?.(world, condition) ? undefined : kind.status?.(condition);
  const started: Change = { kind: "condition", doc: actor.uuid, condition, to: true };
  return status ? [started, setStatus(actor, status, true)] : [started];
}

/** Takes one condition off and leaves all else, for when another is put in its place. */
export function dropCondition(actor: ActorDoc, id: string): Change[] {
  const dropped = storedConditions(actor).filter((condition) => condition.id === id);
  return dropped.map((condition) => ({ kind: "condition", doc: actor.uuid, condition, to: false }));
}

/** Ends some of an actor's conditions, and whatever only they kept up. */
export function endConditions(world: World, actor: ActorDoc, isEnded: (condition: Condition) => boolean): Change[] {
  const all = storedConditions(actor);
  const named = all.filter(isEnded);
  if (named.length === 0) return [];
  const ended = all.filter((each) => named.includes(each) || named.some(({ id }) => isPartOf(id)(each)));
  const left = all.filter((condition) => !ended.includes(condition));
  const kinds = rulesOfType(actor.type)?.conditions ?? [];

  const stillOn = new Set(kinds.flatMap((kind) => ofKind(left, kind).map((each) => kind.status?.(each))));
  const aftermath = kinds.flatMap((kind) => {
    const own = ofKind(ended, kind);
    if (own.length === 0) return [];
    const statuses = own.map((each) => (kind.keepsStatus?.(actor, each) ? undefined : kind.status?.(each)));
    const lifted = [...new Set(statuses)].flatMap((id) => (id && !stillOn.has(id) ? setStatus(actor, id, false) : []));
    return [...lifted, ...(kind.onEnd?.(world, actor, own, ofKind(left, kind)) ?? [])];
  });
  return [
    ...ended.map((condition): Change => ({ kind: "condition", doc: actor.uuid, condition, to: false })),
    ...aftermath,
  ];
}

export function endConditionsEverywhere(world: World, isEnded: (condition: Condition) => boolean): Change[] {
  return everyActor(world).flatMap((actor) => endConditions(world, actor, isEnded));
}

/** Ends whatever lasts only until its bearer rests. */
export function endConditionsAtRest(world: World, actor: ActorDoc): Change[] {
  return endConditions(world, actor, ({ until }) => until.rest === true);
}
