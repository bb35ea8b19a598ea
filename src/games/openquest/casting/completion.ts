// The end of a casting: its price and its release. Our ruling: the points are paid now, and not at its start.
import {
  type ActionRequest,
  automaticRequest,
  type CardContent,
  type Consequence,
  defineConsequence,
  type Ref,
  refTo,
} from "../../../engine";
import type { Character, Talisman } from "../characters";
import { questionsIn } from "../effects/answer";
import { drain } from "../points/charge";
import { payment } from "../points/pay";
import { LONGEST_CASTING } from "../spells/build";
import { damageOf, lasts } from "../spells/kinds";
import { billsOf, type CastingPlan, designsIn, isItemPayer, isShared } from "../spells/plan";
import { localize } from "../strings";

export interface Completion {
  changes: Consequence[];
  requests: ActionRequest[];
}

/** The lead may read the whole card, so a secret partner's row must be a secret of its own. */
const payShare = defineConsequence((_world, payer: Character, amount: number) => ({
  requests: [{ ...payment(payer, amount), secret: payer.system.secret }],
}));

/** Each sorcerer pays in a step of their own. An item just gives up its points. */
export function payFor(plan: CastingPlan): Completion {
  const due: Completion = { changes: [], requests: [] };
  for (const [uuid, amount] of billsOf(plan)) {
    if (amount <= 0) continue;
    if (isItemPayer(uuid)) due.changes.push(drain(refTo<Talisman>(uuid), amount));
    else if (isShared(plan)) due.changes.push(payShare(refTo<Character>(uuid), amount));
    else due.requests.push(payment({ uuid }, amount));
  }
  return due;
}

/** The casting has run its time. Text, "Spell List and Casting Magic": twelve hours of it call for Resilience first. */
export function completeCasting(caster: Ref, plan: CastingPlan, free: boolean): Completion {
  if (plan.build.time < LONGEST_CASTING) return payAndRelease(caster, plan, free);
  return { changes: [], requests: [automaticRequest("openquest.endure", caster, { plan, free })] };
}

/** What the chronicle tells of a spell that has gone off. */
export function castDeed(caster: { name: string }, spell: string): Pick<CardContent, "deed" | "summary"> {
  return { deed: "cast", summary: localize("deeds.cast", { name: caster.name, spell }) };
}

export function payAndRelease(caster: Ref, plan: CastingPlan, free: boolean): Completion {
  const { changes, requests } = free ? { changes: [], requests: [] } : payFor(plan);
  const released = needsRelease(plan) ? [releaseRequest(caster, plan)] : [];
  return { changes, requests: [...requests, ...released, ...questionsIn(caster, plan)] };
}

/** Whether it has anything to roll, or anything that lasts. */
function needsRelease(plan: CastingPlan): boolean {
  return (
    plan.build.targets !== "1" ||
    plan.parts.some(({ carries, recipe }) => carries ?? recipe) ||
    designsIn(plan).some((design) => damageOf(design, "") || lasts(design))
  );
}

export function releaseRequest(caster: Ref, { parts, build, at }: CastingPlan): ActionRequest {
  return automaticRequest("openquest.release", caster, { parts, build, targets: at });
}
