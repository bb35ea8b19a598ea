import type { Step } from "../cards/record";
import { amendmentFormOf, choosingFor } from "../choices/form";
import { parseChoices } from "../choices/parse";
import type { Field } from "../content/fields";
import type { Data } from "../data/json";
import { topicKey } from "../games/reference";
import { actionWithId, rulesOfAction } from "../games/registry";
import { actorOfStep } from "../ledger/snapshot";
import { localize } from "../text/localize";
import type { Client } from "./client";
import { previewFor } from "./dialog";
import { sendAndFollowUp } from "./requests";

/** Lets a GM change the terms of a request before it is answered. */
export async function askAmendment(client: Client, cardId: string, id: number, step: Step): Promise<void> {
  const action = actionWithId(step.action);
  const actor = actorOfStep(client.world, step);
  const fields = (values: Data): Field[] =>
    amendmentFormOf(action, choosingFor(client, action, action.actor(actor), values));

  const answer = await client.showDialog({
    help: topicKey("amend"),
    title: localize("card.amend"),
    confirm: localize("card.amend"),
    theme: rulesOfAction(action.id)?.id,
    follows: actor,
    values: parseChoices(action, step.choices),
    fields,
    preview: (values) =>
      previewFor(
        client,
        action,
        actor,
        parseChoices(action, values, () => fields(values)),
      ),
  });
  if (!answer) return;
  const choices = Object.fromEntries(fields(answer).map(({ name }) => [name, answer[name]]));
  await sendAndFollowUp(client, { kind: "amend", card: cardId, step: id, choices });
}
