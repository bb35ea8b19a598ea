// A casting that several sorcerers pay for. Each partner is asked to `join`, and then its caster takes the `lead`.
import * as v from "valibot";
import { canAct, dataChoice, defineConsequence, request, type World } from "../../../engine";
import { type Character, findCharacter } from "../characters";
import { castersOf, CastingPlan, hasLostPayer } from "../spells/plan";
import { localize, warnIf } from "../strings";

export const sharedCastingChoices = { plan: dataChoice(CastingPlan), calm: dataChoice(v.boolean()) };

export function sharingLapses({
  world,
  choices,
}: {
  world: World;
  choices: { plan: CastingPlan };
}): string | undefined {
  return hasLostPayer(world, choices.plan) ? localize("lapses.partnerGone") : undefined;
}

/** It names nobody, since a partner may be a secret sorcerer. */
export function partnerWarnings(world: World, leader: Character, plan: CastingPlan): string[] {
  const [, ...partners] = castersOf(world, leader, plan);
  return warnIf(
    partners.some((partner) => !canAct(world, partner)),
    "partnerHelpless",
  );
}

/** Asks the first of those who have yet to agree for their share. When there are none, the lead caster goes on. */
export const askNextPartner = defineConsequence(
  (world, leader: Character, plan: CastingPlan, calm: boolean, [next, ...waiting]: readonly string[]) => {
    const partner = findCharacter(world, next);
    if (partner) {
      const terms = { plan, calm, lead: leader.uuid, waiting };
      return { requests: [request("openquest.join", partner, terms, { secret: partner.system.secret })] };
    }
    // A calm casting has no die to wait for.
    return { requests: [{ ...request("openquest.lead", leader, { plan, calm }), automatic: calm }] };
  },
);
