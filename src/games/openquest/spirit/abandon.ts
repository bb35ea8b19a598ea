import * as v from "valibot";
import { adjust, basis, defineDicelessAction, set } from "../../../engine";
import { asSorcerer, MP, mpOf } from "../characters";
import { endEverywhere, isMagicOf } from "../conditions/endings";
import { secretHindranceWarnings } from "../conditions/helpless";
import { localize } from "../strings";

const ICON = "systems/sorceries/icons/openquest/hidden.svg";

/** Text, "The Rules": a sorcerer can let all magic go, so as not to be sensed. Done again, it takes magic back up. */
export const abandon = defineDicelessAction({
  id: "openquest.abandon",
  secretRequests: true,
  actor: asSorcerer,
  facts: { resumes: v.boolean() },

  plan({ world, actor }) {
    const { abandoned, secret } = actor.system;
    if (abandoned) {
      return {
        facts: { resumes: true },
        secret,
        preview: {
          heading: { text: localize("actions.abandon.resume") },
          notes: [localize("actions.abandon.resumeNote")],
        },
        warnings: secretHindranceWarnings(world, actor),
        changes: [set(actor, "system.abandoned", false)],
      };
    }
    // Our ruling: it takes all their Magic Points, with no test, and ends their spells.
    const { changes, requests } = endEverywhere(world, actor, isMagicOf(actor), { onSecretCard: secret });
    return {
      facts: { resumes: false },
      // It takes every point, so no earlier card can give some back by itself.
      builtOn: [basis(actor, MP)],
      secret,
      warnings: [localize("warnings.abandon", { points: mpOf(actor) }), ...secretHindranceWarnings(world, actor)],
      changes: [set(actor, "system.abandoned", true), adjust(actor, MP, -mpOf(actor)), ...changes],
      requests,
    };
  },

  cardContent: ({ facts }) => ({
    title: localize(facts.resumes ? "actions.abandon.resumed" : "actions.abandon.abandoned"),
    img: ICON,
    deed: facts.resumes ? "won" : "lost",
  }),
});
