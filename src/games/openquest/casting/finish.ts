import * as v from "valibot";
import {
  canAct,
  defineDicelessAction,
  endConditionsEverywhere,
  hasRunOut,
  isDead,
  type Timer,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { endEverywhere, hasIdIn } from "../conditions/endings";
import { secretHindranceWarnings } from "../conditions/helpless";
import { castingOf, castsInSecret } from "../conditions/slow-casting";
import { HOURGLASS_ICON } from "../durations";
import { castersOf, hasLostPayer, leads } from "../spells/plan";
import { localize, refuse } from "../strings";
import { completeCasting } from "./completion";
import { partnerWarnings } from "./sharing";

/** Completes a slow casting: when its time is up, or when the table stops counting rounds. */
export const finish = defineDicelessAction({
  id: "openquest.finish",
  actor: asCharacter,
  facts: { name: v.string(), isLost: v.optional(v.boolean(), false) },

  lapses: ({ actor }) => (castingOf(actor) ? undefined : localize("refusals.notCasting")),

  plan({ world, actor }) {
    const casting = castingOf(actor) ?? refuse("notCasting");
    const { plan, free } = casting.terms;
    if (!leads(actor, plan)) refuse("notLeading");
    const isLost = hasLostPayer(world, plan);
    const [secret, isEnded] = [castsInSecret(world, actor, casting), hasIdIn([casting.id])];
    const { changes, requests } = completeCasting(actor, plan, free);
    return {
      facts: { name: casting.name, isLost },
      secret,
      warnings: [...secretHindranceWarnings(world, actor), ...partnerWarnings(world, actor, plan)],
      ...(isLost
        ? endEverywhere(world, actor, isEnded, { onSecretCard: secret })
        : { changes: [...endConditionsEverywhere(world, isEnded), ...changes], requests }),
    };
  },

  cardContent: ({ facts }) => ({
    title: facts.name,
    img: HOURGLASS_ICON,
    tags: [localize("actions.finish.done")],
    lines: facts.isLost ? [localize("actions.finish.lost")] : [],
  }),
});

/** Our ruling: a casting doesn't go off by itself while any of its casters is helpless. One that is lost ends at once. */
export function castingDue(world: World, actor: Character, ahead = 0): Timer | undefined {
  const casting = castingOf(actor);
  if (!casting || !leads(actor, casting.terms.plan) || isDead(actor)) return undefined;
  const { plan } = casting.terms;
  if (hasLostPayer(world, plan)) return { id: casting.id, isDue: true };
  if (castersOf(world, actor, plan).some((caster) => !canAct(world, caster))) return undefined;
  return { id: casting.id, isDue: hasRunOut(world, actor, casting, ahead) };
}
