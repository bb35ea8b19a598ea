import { parseChoices } from "../actions/choices";
import { actionNamed, gameOf } from "../game";
import type { Data } from "../ledger/change";
import { prepareStep } from "../ledger/steps";
import { findActor } from "../lookup";
import type { Field } from "../sheets/fields";
import { FormDialog } from "../sheets/form-dialog";
import { t } from "../text";
import type { Step } from "./record";
import { sendAndFollowUp } from "./requests";

/** Lets a GM change the terms of a request before it is answered. */
export async function askAmendment(card: string, id: number, step: Step): Promise<void> {
  const action = actionNamed(step.action);
  const actor = findActor(step.actor);
  const fields = (values: Data): Field[] => action.amend?.(action.subject(actor), values) ?? [];
  const answer = await FormDialog.ask({
    title: t("card.amend"),
    confirm: t("card.amend"),
    theme: gameOf(action.id)?.id,
    follows: actor,
    values: parseChoices(action, step.choices),
    fields,
    forecast: async (choices) => (await prepareStep({ ...step, choices })).forecast ?? {},
  });
  if (!answer) return;
  const choices = Object.fromEntries(fields(answer).map(({ name }) => [name, answer[name]]));
  await sendAndFollowUp({ kind: "amend", card, step: id, choices });
}
