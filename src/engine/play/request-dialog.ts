import * as v from "valibot";
import { type ActionCall, actionName, type AnyAction } from "../actions/action";
import { ActorUuids } from "../choices/actors";
import { candidates, partyFirst, targetsField } from "../choices/candidates";
import { choosingFor, formOf } from "../choices/form";
import { parseChoices } from "../choices/parse";
import type { Field } from "../content/fields";
import type { Data } from "../data/json";
import { actionWithId } from "../games/registry";
import type { GameRules } from "../games/rules";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { findActor } from "../world/lookup";
import type { Client } from "./client";
import { startAction } from "./start";

/** Asks the GM whom to ask and, unless a link has `fixed` it, for what. */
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
  const who = everyone.filter((actor) => actor.hasPlayerOwner).map(({ uuid }) => uuid);

  const answer = await client.showDialog({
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
    preview: (values) => (whoOf(values).length > 0 ? {} : refuse("refusals.noTargets")),
  });
  if (!answer) return;
  const settled = fixed?.choices ?? Object.fromEntries(termFields(answer).map(({ name }) => [name, answer[name]]));
  const choices = { action: actionOf(answer).id, settled, targets: whoOf(answer) };
  await startAction(client, "core.request", null, { choices, withDialog: false });
}

/** A score is one character's, and a request is for all of them. */
function withoutScores(field: Field): Field {
  return "options" in field ? { ...field, options: field.options.map(({ score, ...option }) => option) } : field;
}
