// The end of a casting: its price and its release. Our ruling: the points are paid now, and not at its start.
import { type ActionRequest, adjust, automaticRequest, type Change, type Ref, refTo } from "../../../engine";
import { CHARGE, type Talisman } from "../characters";
import { LONGEST_CASTING } from "../spells/build";
import { INSTANT } from "../spells/kinds";
import { billsOf, type CastingPlan, isItemPayer, kindsIn } from "../spells/plan";

export interface Completion {
  changes: Change[];
  requests: ActionRequest[];
}

/** Each sorcerer pays in a step of their own. An item just gives up its points. */
export function payFor(plan: CastingPlan): Completion {
  const payment: Completion = { changes: [], requests: [] };
  for (const [uuid, amount] of billsOf(plan)) {
    if (amount <= 0) continue;
    if (isItemPayer(uuid)) payment.changes.push(adjust(refTo<Talisman>(uuid), CHARGE, -amount));
    else payment.requests.push(automaticRequest("openquest.pay", { uuid }, { amount }));
  }
  return payment;
}

/** The casting has run its time. Text, "Spell List and Casting Magic": twelve hours of it call for Resilience first. */
export function completeCasting(caster: Ref, plan: CastingPlan, free: boolean): Completion {
  if (plan.build.time !== LONGEST_CASTING) return payAndRelease(caster, plan, free);
  return { changes: [], requests: [automaticRequest("openquest.endure", caster, { plan, free })] };
}

export function payAndRelease(caster: Ref, plan: CastingPlan, free: boolean): Completion {
  const { changes, requests } = free ? { changes: [], requests: [] } : payFor(plan);
  return { changes, requests: needsRelease(plan) ? [...requests, releaseRequest(caster, plan)] : requests };
}

/** Whether it has anything to roll, or anything that lasts. If not, what it does is for the table to tell. */
function needsRelease(plan: CastingPlan): boolean {
  return plan.build.targets !== "1" || kindsIn(plan).some((kind) => kind === "blast" || !INSTANT.includes(kind));
}

export function releaseRequest(caster: Ref, { parts, build, at }: CastingPlan): ActionRequest {
  return automaticRequest("openquest.release", caster, { parts, build, targets: at });
}
