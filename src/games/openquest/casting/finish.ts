import * as v from "valibot";
import { defineDicelessAction, type World } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { castingOf, interrupt, type SlowCasting } from "../conditions/slow-casting";
import { HOURGLASS_ICON } from "../durations";
import { isSecretPlan } from "../spells/plan";
import { localize, refuse } from "../strings";
import { completeCasting } from "./completion";

/** Completes a slow casting: when its time is up, or when the table stops counting rounds. */
export const finish = defineDicelessAction({
  id: "openquest.finish",
  actor: asCharacter,
  facts: { name: v.string() },

  plan({ world, actor }) {
    const casting = castingOf(actor) ?? refuse("notCasting");
    const { changes, requests } = completeCasting(actor, casting.terms.plan, casting.terms.free);
    return {
      facts: { name: casting.name },
      secret: finishesInSecret(world, actor, casting),
      changes: [...interrupt(world, actor, [casting.id]), ...changes],
      requests,
    };
  },

  cardContent: ({ facts }) => ({ title: facts.name, img: HOURGLASS_ICON, tags: [localize("actions.finish.done")] }),
});

/** Whether it was begun on a private card, or any of those who cast it is a secret sorcerer. */
export function finishesInSecret(world: World, actor: Character, casting: SlowCasting): boolean {
  return casting.secret || isSecretPlan(world, actor, casting.terms.plan);
}
