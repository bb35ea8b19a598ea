import { actionName, type AnyAction, stringsKey } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { choosingFor, formOf } from "../choices/form";
import { parseForm } from "../choices/parse";
import { stakesLines } from "../conditions/stakes";
import type { Question } from "../content/fields";
import type { Preview } from "../content/preview";
import type { Data } from "../data/json";
import { rulesOfAction } from "../games/registry";
import { costLabel, situationOf, takeSnapshot } from "../ledger/snapshot";
import { localize } from "../text/localize";
import { shownTo } from "../visibility/restricted";
import type { ActorDoc } from "../world/documents";
import { numberAt } from "../world/values";
import type { Viewer } from "../world/world";
import type { Client } from "./client";

/** An action's price, risk and odds with these choices, as one user is shown them. It refuses what the action would. */
export async function previewFor(
  viewer: Viewer,
  action: AnyAction,
  actor: ActorDoc | null,
  choices: Data,
): Promise<Preview> {
  const situation = situationOf(viewer, action, actor, choices);
  const { facts, cost, counted, warnings: risks = [] } = await takeSnapshot(action, situation);
  const preview = shownTo<Preview>(viewer, (await action.preview?.({ ...situation, facts })) ?? {});
  const warnings = [...shownTo<string[]>(viewer, risks), ...(preview.warnings ?? [])];
  if (warnings.length > 0) preview.warnings = warnings;
  const notes = [...stakesLines(choices), ...shownTo<string[]>(viewer, counted).filter(Boolean)];
  if (notes.length > 0) preview.notes = [...notes, ...(preview.notes ?? [])];
  if (!actor || !cost?.amount) return preview;

  const left = numberAt(actor, cost.path) - cost.amount;
  const price = localize("dialog.price", { label: costLabel(action, choices, cost.path), amount: cost.amount, left });
  return { ...preview, tags: [price, ...(preview.tags ?? [])] };
}

/** An action's dialog, without the choices that are `settled`. */
export function questionFor(
  viewer: Viewer,
  action: AnyAction,
  actor: ActorDoc | null,
  choices: Data,
  settled: Data = {},
): Question {
  const choosing = (values: Data): Choosing<ActorDoc | null> =>
    choosingFor(viewer, action, action.actor(actor), values);
  return {
    title: actionName(action.id),
    confirm: localize(`${stringsKey(action.id)}.confirm`),
    help: stringsKey(action.id),
    theme: rulesOfAction(action.id)?.id ?? action.gameFor?.(choices),
    follows: actor,
    wide: action.wide,
    values: choices,
    revise: (values, changed) => ({ ...values, ...action.revise?.(choosing(values), changed), ...settled }),
    fields: (values) => formOf(action, choosing(values)).filter(({ name }) => !(name in settled)),
    preview: (values) => previewFor(viewer, action, actor, parseForm(action, choosing(values))),
  };
}

/** Opens that dialog. `null` if it is dismissed. */
export async function askChoices(
  client: Client,
  action: AnyAction,
  actor: ActorDoc | null,
  choices: Data,
  settled: Data = {},
): Promise<Data | null> {
  const answer = await client.showDialog(questionFor(client, action, actor, choices, settled));
  return answer && parseForm(action, choosingFor(client, action, action.actor(actor), answer));
}
