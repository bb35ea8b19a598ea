import * as v from "valibot";
import { textKey } from "../actions/action";
import { candidates, targetsField } from "../actions/targets";
import { MAX_WHOLE } from "../data/fields";
import { actionNamed, themeOf } from "../game";
import type { Data } from "../ledger/change";
import type { Field } from "../sheets/fields";
import { FormDialog } from "../sheets/form-dialog";
import { t } from "../text";
import { valueLabel } from "./labels";
import { type CardRecord, type Step, Verdict, stepAt } from "./record";
import { sendAndFollowUp } from "./requests";
import { tellStep } from "./story";

const Ruling = v.object({
  verdict: v.optional(Verdict),
  cost: v.optional(v.number()),
  targets: v.optional(v.array(v.string())),
});
type Ruling = v.InferOutput<typeof Ruling>;

/** The ids of the steps that have an outcome, a cost or targets to change. */
export function overrulableSteps(record: CardRecord): number[] {
  return record.steps.flatMap((step, id) => {
    const isJudged = step.verdict !== undefined && (step.state === undefined || step.state === "thrown");
    return isJudged && Object.values(rulingOn(step)).some((part) => part !== undefined) ? [id] : [];
  });
}

/** Lets a GM change one step's outcome, cost or targets. Its dice stay. */
export async function askOverrule(cardId: string, record: CardRecord): Promise<void> {
  const ids = overrulableSteps(record);
  const stepOf = (values: Data): Step => stepAt(record, Number(values.step));
  const valuesFor = (id: number): Data => ({ step: id, ...rulingOn(stepAt(record, id)) });
  // A save or its like is what a GM most often wants to change.
  const isTest = ({ action, verdict }: Step): boolean => {
    const { verdicts } = actionNamed(action);
    return Array.isArray(verdicts) || (verdicts === "signed" && typeof verdict === "number");
  };
  const likeliest = ids.find((id) => isTest(stepAt(record, id))) ?? ids[0] ?? 0;
  const options = ids.map((id) => {
    const step = stepAt(record, id);
    const story = tellStep(step, true);
    return { value: id, label: story.title, hint: [step.name, story.result?.text].filter(Boolean).join(" · ") };
  });
  const which: Field = { type: "choice", name: "step", label: t("overrule.step"), options, stacked: true };

  const answer = await FormDialog.ask({
    title: t("overrule.title"),
    confirm: t("overrule.confirm"),
    theme: themeOf(record.steps[0]),
    values: valuesFor(likeliest),
    revise: (values, changed) => (changed === "step" ? valuesFor(Number(values.step)) : values),
    fields: (values) => [...(ids.length > 1 ? [which] : []), ...fieldsFor(stepOf(values))],
    forecast: () => ({ notes: [t("overrule.note")] }),
  });
  if (!answer) return;
  const before: Data = rulingOn(stepOf(answer));
  const changed = Object.entries(v.parse(Ruling, answer)).filter(([name, to]) => String(to) !== String(before[name]));
  if (changed.length === 0) return;
  const ruling = v.parse(Ruling, Object.fromEntries(changed));
  await sendAndFollowUp({ kind: "overrule", card: cardId, step: Number(answer.step), ...ruling });
}

/** The parts of a step that can be overruled, as they stand. */
function rulingOn({ action, verdict, faces, cost, choices, overruled }: Step): Ruling {
  const { verdicts } = actionNamed(action);
  const isAmount =
    typeof verdict === "number" &&
    (verdicts === "signed" || verdict !== 0 || !!faces || !!overruled?.includes("verdict"));
  const hasOutcome = typeof verdicts === "string" ? isAmount : verdicts !== undefined;
  const ruling = {
    verdict: hasOutcome ? verdict : undefined,
    cost: cost?.amount,
    targets: Array.isArray(choices.targets) ? choices.targets : undefined,
  };
  return v.parse(v.fallback(Ruling, {}), ruling);
}

function fieldsFor(step: Step): Field[] {
  const { id, verdicts } = actionNamed(step.action);
  const { verdict, targets } = rulingOn(step);
  const fields: Field[] = [];
  if (typeof verdicts === "string") {
    if (verdict !== undefined) {
      fields.push({
        type: "whole",
        name: "verdict",
        label: t(`${textKey(id)}.verdict`),
        min: verdicts === "signed" ? -MAX_WHOLE : 0,
      });
    }
  } else if (verdicts) {
    const options = verdicts.map((value) => {
      return { value, label: tellStep({ ...step, verdict: value }, true).result?.text ?? String(value) };
    });
    fields.push({ type: "choice", name: "verdict", label: t("overrule.outcome"), options });
  }
  if (step.cost) {
    const label = t("overrule.cost", { label: valueLabel(id, step.cost.path) ?? step.cost.path });
    fields.push({ type: "whole", name: "cost", label, min: 0 });
  }
  if (targets) fields.push(targetsField(candidates(themeOf(step), targets)));
  return fields;
}
