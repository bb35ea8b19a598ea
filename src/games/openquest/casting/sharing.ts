// A casting that several sorcerers pay for. Each partner is asked to `join`, and then its caster takes the `lead`.
import * as v from "valibot";
import { dataChoice, defineConsequence, request } from "../../../engine";
import { type Character, findCharacter } from "../characters";
import { CastingPlan } from "../spells/plan";

export const sharedCastingChoices = { plan: dataChoice(CastingPlan), calm: dataChoice(v.boolean()) };

/** Asks the first of those who have yet to agree for their share. When there are none, the lead caster goes on. */
export const askNextPartner = defineConsequence(
  (world, leader: Character, plan: CastingPlan, calm: boolean, [next, ...waiting]: readonly string[]) => {
    const partner = findCharacter(world, next);
    if (partner) return { requests: [request("openquest.join", partner, { plan, calm, lead: leader.uuid, waiting })] };
    // A calm casting has no die to wait for.
    return { requests: [{ ...request("openquest.lead", leader, { plan, calm }), automatic: calm }] };
  },
);
