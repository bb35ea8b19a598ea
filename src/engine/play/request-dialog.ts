import * as v from "valibot";
import { type ActionCall, actionName, type AnyAction, choiceFor, stringsKey } from "../actions/action";
import { ActorUuids } from "../choices/actors";
import { candidates, findTargets, partyFirst, selectedAmong, targetsField } from "../choices/candidates";
import { choosingFor, formOf } from "../choices/form";
import { parseChoices } from "../choices/parse";
import type { Row } from "../content/card-content";
import type { Field } from "../content/fields";
import type { Data } from "../data/json";
import { actionWithId } from "../games/registry";
import type { GameRules } from "../games/rules";
import { choicesOfCharacter } from "../shared-actions/request";
import { localize } from "../text/localize";
import { Refusal, refuse } from "../text/refusal";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import type { Client } from "./client";
import { startAction } from "./start";

/** Asks the GM whom to ask and, unless a link has `fixed` it, for what. A link starts from the selected tokens. */
export async function askForRoll(client: Client, rules: GameRules, fixed?: ActionCall): Promise<void> {
  const { world, user, screen } = client;
  const everyone = partyFirst(candidates({ world, user, screen, gameId: rules.id }));
  const options = Object.keys(rules.requests).map((value) => ({ value, label: actionName(value) }));
  const actionOf = (values: Data): AnyAction => actionWithId(String(values.requested));
  const defaults = (id: string): Data => ({ ...parseChoices(actionWithId(id), fixed?.choices ?? {}), requested: id });
  const whoOf = (values: Data): string[] => v.parse(ActorUuids, values.who);

  const termFields = (values: Data): Field[] => {
    const [action, actor] = [actionOf(values), findActor(world, whoOf(values)[0]) ?? everyone[0]];
    const fields = actor && !fixed ? formOf(action, choosingFor(client, action, action.actor(actor), values)) : [];
    return fields.filter(({ name }) => rules.requests[action.id]?.includes(name)).map(withoutScores);
  };
  const label = localize("core.actions.request.what");
  const which: Field = { type: "choice", name: "requested", label, options, stacked: options.length > 3 };
  const selected = fixed ? selectedAmong(client, everyone) : [];
  const first = everyone.filter((actor) =>
    selected.length > 0 ? selected.includes(actor.uuid) : actor.hasPlayerOwner,
  );
  const who = first.filter((actor) => !fixed || canBeAsked(actor, fixed)).map(({ uuid }) => uuid);

  const answer = await client.showDialog({
    help: stringsKey("core.request"),
    title: localize("core.actions.request.name"),
    confirm: localize("core.actions.request.confirm"),
    theme: rules.id,
    values: { ...defaults(fixed?.action ?? options[0]?.value ?? ""), who },
    revise: (values, changed) =>
      changed === "requested" ? { ...defaults(actionOf(values).id), who: values.who } : values,
    fields: (values) => [
      ...(fixed || options.length < 2 ? [] : [which]),
      ...termFields(values),
      { ...targetsField(world, everyone, localize("core.actions.request.who")), name: "who" },
    ],
    preview(values) {
      const asked = findTargets(world, whoOf(values));
      if (asked.length === 0) refuse("refusals.noTargets");
      for (const actor of asked) choicesOfCharacter(actionOf(values), fixed?.choices ?? {}, actor);
      if (!fixed) return {};
      return { heading: { text: actionName(fixed.action) }, rows: termRows(client, fixed, asked.slice(0, 1)) };
    },
  });
  if (!answer) return;
  const settled = fixed?.choices ?? Object.fromEntries(termFields(answer).map(({ name }) => [name, answer[name]]));
  const choices = { action: actionOf(answer).id, settled, targets: whoOf(answer) };
  await startAction(client, "core.request", null, { choices, withDialog: false });
}

/** What a link has settled, in the words of the dialog that the first of those asked would see. */
function termRows(client: Client, call: ActionCall, [actor]: ActorDoc[]): Row[] {
  if (!actor) return [];
  const action = actionWithId(call.action);
  const choices = parseChoices(action, choicesOfCharacter(action, call.choices, actor));
  const fields = formOf(action, choosingFor(client, action, action.actor(actor), choices));
  return Object.entries(call.choices).flatMap(([name, given]) => {
    const field = fields.find((each) => each.name === name);
    const item = name === choiceFor(action, "item") && client.world.find(String(choices[name]));
    if (item) return { label: field?.label ?? localize("core.actions.request.what"), text: item.name };
    if (!field) return [];
    if (typeof given === "boolean" && field.type === "toggle")
      return { label: field.label, text: localize(given ? "dialog.yes" : "dialog.no") };
    const option = "options" in field ? field.options.find(({ value }) => value === given) : undefined;
    return { label: field.label, text: option?.label ?? String(given) };
  });
}

function canBeAsked(actor: ActorDoc, { action, choices }: ActionCall): boolean {
  try {
    choicesOfCharacter(actionWithId(action), choices, actor);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return false;
  }
}

/** A score is one character's, and a request is for all of them. */
function withoutScores(field: Field): Field {
  return "options" in field ? { ...field, options: field.options.map(({ score, ...option }) => option) } : field;
}
