// Conditions on their way from an action to those who will bear them.
import * as v from "valibot";
import { Condition } from "../changes/condition";
import { type ActionRequest, automaticRequest, request } from "../changes/outcome";
import type { Offer } from "../content/card-content";
import { CarriedCondition, type Trigger } from "../data/written-condition";
import { localize } from "../text/localize";
import type { Ref } from "../world/documents";
import type { Stakes } from "./stakes";
import { findSave } from "./words";

export const TAKE_CONDITION = "core.takeCondition";
export const TAKE_CONDITIONS = "core.takeConditions";
export const END_CONDITIONS = "core.endConditions";

export const PendingCondition = v.object({
  ...v.omit(CarriedCondition, ["ownRoll", "extra"]).entries,
  game: v.string(),
  /** The uuid of the actor that it comes from. */
  source: v.optional(v.string()),
  origin: v.optional(v.string()),
  /** It is added to `amount`. */
  bonus: v.optional(v.number()),
  spell: v.optional(v.object({ id: v.string(), until: Condition.entries.until })),
});
export type PendingCondition = v.InferOutput<typeof PendingCondition>;

/** How an item was used. */
export interface Use extends Pick<PendingCondition, "game" | "source" | "origin" | "spell"> {
  /** What the item's own roll came to. */
  roll?: number;
  /** How many steps it was strengthened by. */
  boost?: number;
}

export function pendingConditions(
  carried: readonly CarriedCondition[] | undefined,
  { roll = 1, boost = 0, spell, ...from }: Use,
): PendingCondition[] {
  return (carried ?? []).map(({ ownRoll, extra = 0, ...written }) => ({
    ...written,
    ...from,
    ...(ownRoll && { amount: String(roll) }),
    ...(extra * boost > 0 && { bonus: extra * boost }),
    ...(spell && written.unit === "spell" && { spell }),
  }));
}

export function triggeredBy(pending: readonly PendingCondition[], ...triggers: Trigger[]): PendingCondition[] {
  return pending.filter(({ trigger }) => triggers.includes(trigger));
}

/** The rows that put these conditions on someone: at once, or after the save that keeps one off. */
export function conditionRequests(bearer: Ref, pending: readonly PendingCondition[]): ActionRequest[] {
  return pending.map(({ avoidedBy, ...condition }) => {
    const save = findSave(condition.game, avoidedBy);
    if (!save) return automaticRequest(TAKE_CONDITION, bearer, { condition });
    const stakes: Stakes = { conditions: [{ ...condition, trigger: "failedSave" }] };
    return request(save.action, bearer, { ...save.choices, stakes });
  });
}

/** For a card that names no target: offers them to whoever turns out to be one. */
export function conditionsOffer(conditions: readonly PendingCondition[]): Offer[] {
  if (conditions.length === 0) return [];
  const choices = { conditions };
  const route: Offer["route"] = (actor) =>
    conditions.length === 1 ? conditionRequests(actor, conditions)[0] : undefined;
  return [{ label: localize("conditions.applyTo"), action: TAKE_CONDITIONS, choices, route }];
}
