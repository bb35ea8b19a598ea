import * as v from "valibot";
import {
  canAct,
  defineDicelessAction,
  endConditionsEverywhere,
  hasRunOut,
  isDead,
  splitUuid,
  type Timer,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { endEverywhere, hasIdIn } from "../conditions/endings";
import { secretHindranceWarnings } from "../conditions/helpless";
import { castingOf, castsInSecret } from "../conditions/slow-casting";
import { HOURGLASS_ICON } from "../durations";
import { LONGEST_CASTING } from "../spells/build";
import { castersOf, type CastingPlan, hasLostPayer, isItemPayer, leads } from "../spells/plan";
import { localize, refuse } from "../strings";
import { castDeed, completeCasting } from "./completion";
import { partnerWarnings } from "./sharing";

/** Completes a slow casting: when its time is up, or when the table stops counting rounds. */
export const finish = defineDicelessAction({
  id: "openquest.finish",
  actor: asCharacter,
  facts: { name: v.string(), isLost: v.optional(v.boolean(), false), isCast: v.optional(v.boolean()) },

  lapses: ({ actor }) => (castingOf(actor) ? undefined : localize("refusals.notCasting")),

  plan({ world, actor }) {
    const casting = castingOf(actor) ?? refuse("notCasting");
    const { plan, free } = casting.terms;
    if (!leads(actor, plan)) refuse("notLeading");
    const isLost = isCastingLost(world, actor, plan);
    const [secret, isEnded] = [castsInSecret(world, actor, casting), hasIdIn([casting.id])];
    const { changes, requests } = completeCasting(actor, plan, free);
    return {
      facts: { name: casting.name, isLost, isCast: !isLost && plan.build.time < LONGEST_CASTING },
      secret,
      warnings: [...secretHindranceWarnings(world, actor), ...partnerWarnings(world, actor, plan)],
      ...(isLost
        ? endEverywhere(world, actor, isEnded, { onSecretCard: secret })
        : { changes: [...endConditionsEverywhere(world, isEnded), ...changes], requests }),
    };
  },

  cardContent: ({ actor, facts }) => ({
    ...(facts.isCast && castDeed(actor, facts.name)),
    title: facts.name,
    img: HOURGLASS_ICON,
    tags: [localize("actions.finish.done")],
    lines: facts.isLost ? [localize("actions.finish.lost")] : [],
  }),
});

/** A plan's link follows an item to whoever is given it. */
function isCastingLost(world: World, caster: Character, plan: CastingPlan): boolean {
  const isHandedOn = plan.parts.some(({ payer }) => isItemPayer(payer) && splitUuid(payer).parent !== caster.uuid);
  return isHandedOn || hasLostPayer(world, plan);
}

/** Our ruling: a casting doesn't go off by itself while any of its casters is helpless. One that is lost ends at once. */
export function castingDue(world: World, actor: Character, ahead = 0): Timer | undefined {
  const casting = castingOf(actor);
  if (!casting || !leads(actor, casting.terms.plan) || isDead(actor)) return undefined;
  const { plan } = casting.terms;
  if (isCastingLost(world, actor, plan)) return { id: casting.id, isDue: true };
  if (castersOf(world, actor, plan).some((caster) => !canAct(world, caster))) return undefined;
  return { id: casting.id, isDue: hasRunOut(world, actor, casting, ahead) };
}
