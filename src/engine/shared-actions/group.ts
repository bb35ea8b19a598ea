import * as v from "valibot";
import { actionName, nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { automaticRequest } from "../changes/outcome";
import { parseChoices } from "../choices/parse";
import { dataChoice, textChoice, toggleChoice } from "../choices/values";
import { Data } from "../data/json";
import { MAX_TARGETS } from "../data/limits";
import { actionWithId, rulesOfAction } from "../games/registry";
import { refuse } from "../text/refusal";

const Rows = v.pipe(
  v.array(v.object({ action: v.string(), actor: v.string(), choices: Data })),
  v.maxLength(MAX_TARGETS),
);

/** One card on which several characters each take an action, with no more questions. */
export const actTogether = defineDicelessAction({
  id: "core.group",
  gmOnly: true,
  actor: nobody,
  choices: { title: textChoice(), rows: dataChoice(Rows), secret: toggleChoice() },
  gameFor: ({ rows }) => rulesOfAction(rows[0]?.action ?? "")?.id,
  form: () => [],
  plan({ choices: { rows, secret } }) {
    if (rows.length === 0) refuse("refusals.noTargets");
    for (const { action, choices } of rows) {
      if (actionWithId(action).followUp) refuse("refusals.followUp", { action: actionName(action) });
      parseChoices(actionWithId(action), choices);
    }
    return {
      // Where the rows are secret, a public title would give them away.
      secret: secret || rows.some(({ action }) => actionWithId(action).secretRequests),
      requests: rows.map(({ action, actor, choices }) => automaticRequest(action, { uuid: actor }, choices)),
    };
  },
  cardContent: ({ choices }) => ({ title: choices.title || actionName(choices.rows[0]?.action ?? "core.group") }),
});
