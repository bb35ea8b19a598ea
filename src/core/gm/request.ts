import * as v from "valibot";
import { startAction } from "../actions/act";
import { defineAction, nobody, textKey } from "../actions/action";
import { parseChoices, targetsChoice } from "../actions/choices";
import { candidates, findTargets, partyFirst, targetsField } from "../actions/targets";
import { actionNamed, type Game, gameOf } from "../game";
import type { Data } from "../ledger/change";
import { findActor } from "../lookup";
import { refuse } from "../refusal";
import type { Field } from "../sheets/fields";
import { FormDialog } from "../sheets/form-dialog";
import { t } from "../text";

/** One card that asks several characters for the same action. */
export const request = defineAction({
  id: "core.request",
  gmOnly: true,
  choices: { action: v.string(), settled: v.optional(v.record(v.string(), v.unknown()), {}), targets: targetsChoice },
  facts: {},
  subject: nobody,
  prepare(_none, { action, settled, targets }) {
    const asked = actionNamed(action);
    if (asked.followUp) refuse("refusals.followUp", { id: action });
    parseChoices(asked, settled);
    const actors = findTargets(targets);
    if (actors.length === 0) refuse("refusals.noTargets");
    for (const actor of actors) asked.subject(actor);
    return {
      facts: {},
      judge: () => "asked",
      resolve: () => ({ requests: actors.map((actor) => ({ action, actor, choices: settled })) }),
    };
  },
  tell: () => ({ title: t("core.actions.request.title") }),
});

/** Asks the GM whom to ask and, unless a link has said so, for what. */
export async function askForRoll(owner: Game, fixed?: { action: string; choices: Data }): Promise<void> {
  const everyone = partyFirst(candidates(owner.id));
  const options = Object.keys(owner.requests).map((value) => ({ value, label: t(`${textKey(value)}.name`) }));
  const idOf = (values: Data): string => String(values.requested);
  const defaults = (id: string): Data => ({ ...parseChoices(actionNamed(id), fixed?.choices ?? {}), requested: id });
  const whoOf = (values: Data): string[] => v.parse(targetsChoice, values.who);
  const terms = (values: Data): Field[] => {
    const [action, actor] = [actionNamed(idOf(values)), findActor(whoOf(values)[0]) ?? everyone[0]];
    const fields = actor && !fixed ? (action.form?.(action.subject(actor), values) ?? []) : [];
    // A score is one character's, and this is for all of them.
    const general = (field: Field): Field =>
      "options" in field ? { ...field, options: field.options.map(({ score, ...option }) => option) } : field;
    return fields.filter(({ name }) => owner.requests[action.id]?.includes(name)).map(general);
  };
  const which: Field = {
    type: "choice",
    name: "requested",
    label: t("core.actions.request.what"),
    options,
    stacked: options.length > 3,
  };
  const who = everyone.filter((actor) => actor.hasPlayerOwner).map(({ uuid }) => uuid);

  const answer = await FormDialog.ask({
    title: t("core.actions.request.name"),
    confirm: t("core.actions.request.confirm"),
    theme: owner.id,
    values: { ...defaults(fixed?.action ?? options[0]?.value ?? ""), who },
    revise: (values, changed) => (changed === "requested" ? { ...defaults(idOf(values)), who: values.who } : values),
    fields: (values) => [
      ...(fixed || options.length < 2 ? [] : [which]),
      ...terms(values),
      { ...targetsField(everyone, { label: t("core.actions.request.who") }), name: "who" },
    ],
    forecast: (values) => (whoOf(values).length > 0 ? {} : refuse("refusals.noTargets")),
  });
  if (!answer) return;
  const settled = fixed?.choices ?? Object.fromEntries(terms(answer).map(({ name }) => [name, answer[name]]));
  const choices = { action: idOf(answer), settled, targets: whoOf(answer) };
  await startAction("core.request", null, { choices, ask: false });
}

export function requestFor(action: string, choices: Data): Promise<void> {
  return askForRoll(gameOf(action) ?? refuse("refusals.unknownAction", { id: action }), { action, choices });
}
