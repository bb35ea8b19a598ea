import * as v from "valibot";
import { stringsKey } from "../actions/action";
import { gameOfStep } from "../cards/changes-view";
import { type CardRecord, type Step, stepAt } from "../cards/record";
import { overrulableSteps, Ruling, rulingOn } from "../cards/rulings";
import { contentFor } from "../cards/step-content";
import { candidates, targetsField } from "../choices/candidates";
import type { Field } from "../content/fields";
import type { Data } from "../data/json";
import { MAX_WHOLE } from "../data/limits";
import { topicKey } from "../games/reference";
import { actionWithId, rulesOfAction } from "../games/registry";
import { costLabel } from "../ledger/snapshot";
import { localize, localizeIfAny } from "../text/localize";
import type { Viewer } from "../world/world";
import type { Client } from "./client";
import { sendAndFollowUp } from "./requests";

/** Lets a GM change one step's outcome, cost or targets. Its dice stay. */
export async function askOverrule(client: Client, cardId: string, record: CardRecord): Promise<void> {
  const ids = overrulableSteps(record);
  const stepOf = (values: Data): Step => stepAt(record, Number(values.step));
  const valuesFor = (id: number): Data => ({ step: id, ...rulingOn(stepAt(record, id)) });
  const options = ids.map((id) => {
    const step = stepAt(record, id);
    const { title, result } = contentFor(client, step);
    return { value: id, label: title, hint: [step.name, result?.text].filter(Boolean).join(" · ") };
  });
  const which: Field = { type: "choice", name: "step", label: localize("overrule.step"), options, stacked: true };

  const answer = await client.showDialog({
    help: topicKey("overrule"),
    title: localize("overrule.title"),
    confirm: localize("overrule.confirm"),
    theme: record.game,
    values: valuesFor(ids.find((id) => isTest(stepAt(record, id))) ?? ids[0] ?? 0),
    revise: (values, changed) => (changed === "step" ? valuesFor(Number(values.step)) : values),
    fields: (values) => [...(ids.length > 1 ? [which] : []), ...rulingFields(client, record, stepOf(values))],
    preview: () => ({ notes: [localize("overrule.note")] }),
  });
  if (!answer) return;

  const before: Data = rulingOn(stepOf(answer));
  const changed = Object.entries(v.parse(Ruling, answer)).filter(([name, to]) => String(to) !== String(before[name]));
  if (changed.length === 0) return;
  const ruling = v.parse(Ruling, Object.fromEntries(changed));
  await sendAndFollowUp(client, { kind: "overrule", card: cardId, step: Number(answer.step), ...ruling });
}

/** A save or its like is what a GM most often wants to change. */
function isTest({ action, verdict }: Step): boolean {
  const { verdicts } = actionWithId(action);
  return Array.isArray(verdicts) || (verdicts === "signed" && typeof verdict === "number");
}

function rulingFields(viewer: Viewer, record: CardRecord, step: Step): Field[] {
  const { world, user, screen } = viewer;
  const { verdict, targets } = rulingOn(step);
  const fields = verdict === undefined ? [] : [verdictField(viewer, step)];
  if (step.cost) {
    const label = localize("overrule.cost", {
      label: costLabel(actionWithId(step.action), step.choices, step.cost.path),
    });
    fields.push({ type: "whole", name: "cost", label, min: 0 });
  }
  if (targets)
    fields.push(targetsField(world, candidates({ world, user, screen, gameId: gameOfStep(record, step) }, targets)));
  return fields;
}

function verdictField(viewer: Viewer, step: Step): Field {
  const { id, verdicts = [] } = actionWithId(step.action);
  if (typeof verdicts === "string") {
    const label = localize(`${stringsKey(id)}.verdict`);
    return { type: "whole", name: "verdict", label, min: verdicts === "signed" ? -MAX_WHOLE : 0 };
  }
  const game = rulesOfAction(id)?.id ?? "core";
  const options = verdicts.map((value) => {
    // A card that draws its own result gives no words for it.
    const [named] = ["verdicts", "grades"].flatMap((group) => localizeIfAny(`${game}.${group}.${value}`));
    return { value, label: contentFor(viewer, { ...step, verdict: value }).result?.text ?? named ?? String(value) };
  });
  return { type: "choice", name: "verdict", label: localize("overrule.outcome"), options };
}
