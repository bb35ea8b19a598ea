// What hangs on a save or a blow, besides what its own game says. Its action takes that as the choice `stakes`.
import * as v from "valibot";
import type { Choice } from "../actions/choice";
import { defineConsequence, type Outcome } from "../changes/outcome";
import { Data } from "../data/json";
import type { ConditionSave } from "../games/rules";
import { formatList } from "../text/format";
import { localize } from "../text/localize";
import type { ActorDoc, Ref } from "../world/documents";
import { conditionsOn, endConditions } from "./conditions";
import { type GeneralCondition, isGeneral } from "./general";
import { conditionRequests, PendingCondition, triggeredBy } from "./pending";
import { findSave } from "./words";

export const Stakes = v.object({
  conditions: v.optional(v.array(PendingCondition)),
  /** A condition of the actor's, which a success ends. */
  ends: v.optional(v.object({ id: v.string(), name: v.string() })),
});
export type Stakes = v.InferOutput<typeof Stakes>;

export function stakesChoice(): Choice<Stakes | undefined> {
  return { schema: v.optional(Stakes) };
}

/** Choices to spread into a request. They are empty if nothing is at stake. */
export function staking(conditions: readonly PendingCondition[]): { stakes?: Stakes } {
  return conditions.length > 0 ? { stakes: { conditions: [...conditions] } } : {};
}

export function stakesIn(choices: Data): Stakes {
  return choices.stakes === undefined ? {} : v.parse(v.fallback(Stakes, {}), choices.stakes);
}

/** The save that would end a condition, if it has one. */
export function saveToEnd(bearer: ActorDoc, { id, name, terms }: GeneralCondition): ConditionSave | undefined {
  const save = findSave(bearer.type, terms.save);
  return save && { ...save, choices: { ...save.choices, stakes: { ends: { id, name } } } };
}

const shakeOff = defineConsequence((world, bearer: ActorDoc, ended: string) => ({
  changes: endConditions(world, bearer, (condition) => isGeneral(condition) && condition.id === ended),
}));

/**
 * Adds the stakes to what a step does anyway. `saved` is left out where there was no save to make, which counts as
 * failing it. `hit` is whether a blow got home.
 */
export function withStakes<Facts>(
  outcome: Outcome<Facts>,
  actor: Ref<ActorDoc>,
  { conditions = [], ends }: Stakes = {},
  { saved = false, hit = true }: { saved?: boolean; hit?: boolean } = {},
): Outcome<Facts> {
  const landing = conditions.filter(({ trigger }) => (trigger === "failedSave" ? !saved : trigger !== "hit" || hit));
  return {
    ...outcome,
    changes: [...(outcome.changes ?? []), ...(saved && ends ? [shakeOff(actor, ends.id)] : [])],
    requests: [...(outcome.requests ?? []), ...conditionRequests(actor, landing)],
  };
}

/** What a row says is at stake. */
export function stakesLines(choices: Data): string[] {
  const { conditions = [], ends } = stakesIn(choices);
  const names = triggeredBy(conditions, "failedSave").map(({ name }) => name);
  if (ends) return [localize("conditions.toEnd", { name: ends.name })];
  return names.length > 0 ? [localize("conditions.toAvoid", { names: formatList(names) })] : [];
}

/** Whether the condition that a save was to end has gone already. */
export function hasLostStakes(actor: ActorDoc, choices: Data): boolean {
  const { ends } = stakesIn(choices);
  return ends !== undefined && !conditionsOn(actor).some(({ id }) => id === ends.id);
}

/** Whether a save is against a secret condition, and so is secret too. */
export function endsSecret(actor: ActorDoc, choices: Data): boolean {
  const { ends } = stakesIn(choices);
  return ends !== undefined && conditionsOn(actor).some(({ id, secret }) => id === ends.id && secret);
}
