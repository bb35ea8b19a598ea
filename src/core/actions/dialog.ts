import { valueLabel } from "../chat/labels";
import { gameOf } from "../game";
import type { Data } from "../ledger/change";
import { storedNumber } from "../ledger/values";
import { FormDialog } from "../sheets/form-dialog";
import { t } from "../text";
import { type AnyAction, textKey } from "./action";
import { prepareAttempt } from "./attempt";
import { parseForm } from "./choices";
import type { Forecast } from "./forecast";

/** Opens an action's dialog, whose price, risk and odds follow the choices. `null` if it is dismissed. */
export async function askChoices(
  action: AnyAction,
  actor: Actor.Implementation | null,
  choices: Data,
  settled: Data = {},
): Promise<Data | null> {
  const answer = await FormDialog.ask({
    title: t(`${textKey(action.id)}.name`),
    confirm: t(`${textKey(action.id)}.confirm`),
    theme: gameOf(action.id)?.id,
    follows: actor,
    wide: action.wide,
    values: choices,
    revise: (values, changed) => ({
      ...values,
      ...action.revise?.(action.subject(actor), values, changed),
      ...settled,
    }),
    fields: (values) => action.form?.(action.subject(actor), values).filter(({ name }) => !(name in settled)) ?? [],
    forecast: (values) => preview(action, actor, parseForm(action, action.subject(actor), values)),
  });
  return answer && parseForm(action, action.subject(actor), answer);
}

async function preview(action: AnyAction, actor: Actor.Implementation | null, choices: Data): Promise<Forecast> {
  const { cost, forecast = {} } = await prepareAttempt(action, actor, choices);
  if (!actor || !cost?.amount) return forecast;
  const label = valueLabel(action.id, cost.path) ?? cost.path;
  const price = t("dialog.price", { label, amount: cost.amount, left: storedNumber(actor, cost.path) - cost.amount });
  return { ...forecast, tags: [price, ...(forecast.tags ?? [])] };
}
