import * as v from "valibot";
import { nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { request } from "../changes/outcome";
import { targetsChoice } from "../choices/actors";
import { findTargets } from "../choices/candidates";
import { parseChoices } from "../choices/parse";
import { dataChoice, referenceChoice, required } from "../choices/values";
import { Data } from "../data/json";
import { actionWithId, rulesOfAction } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";

/** One card that asks several characters for the same action. */
export const requestRolls = defineDicelessAction({
  id: "core.request",
  gmOnly: true,
  actor: nobody,
  choices: { action: required(referenceChoice()), settled: dataChoice(v.optional(Data, {})), targets: targetsChoice() },
  gameFor: ({ action }) => rulesOfAction(action)?.id,
  form: () => [],
  plan({ world, choices: { action, settled, targets } }) {
    const asked = actionWithId(action);
    if (asked.followUp) refuse("refusals.followUp", { id: action });
    parseChoices(asked, settled);
    const actors = findTargets(world, targets);
    if (actors.length === 0) refuse("refusals.noTargets");
    for (const actor of actors) asked.actor(actor);
    return { requests: actors.map((actor) => request(action, actor, settled)) };
  },
  cardContent: () => ({ title: localize("core.actions.request.title") }),
});
