import * as v from "valibot";
import { targetsIn } from "../choices/actors";
import { actionWithId } from "../games/registry";
import { type CardRecord, type Step, StoredVerdict } from "./record";

export const Ruling = v.object({
  verdict: v.optional(StoredVerdict),
  cost: v.optional(v.number()),
  targets: v.optional(v.array(v.string())),
});
/** The parts of a step that a GM can overrule. */
export type Ruling = v.InferOutput<typeof Ruling>;

/** Those that this step has, as they stand. */
export function rulingOn(step: Step): Ruling {
  const targets = targetsIn(actionWithId(step.action), step.choices);
  return { verdict: hasOutcome(step) ? step.verdict : undefined, cost: step.cost?.amount, targets };
}

function hasOutcome({ action, verdict, faces, overruled = [] }: Step): boolean {
  const { verdicts } = actionWithId(action);
  if (typeof verdicts !== "string") return verdicts !== undefined;
  // A nought that no dice gave, as from a spell that has none, is no amount.
  const isAmount = verdicts === "signed" || verdict !== 0 || faces !== undefined || overruled.includes("verdict");
  return typeof verdict === "number" && isAmount;
}

/** The ids of the steps that have an outcome, a cost or targets to change. */
export function overrulableSteps(record: CardRecord): number[] {
  return record.steps.flatMap((step, id) => {
    const isJudged = step.state === "applied" || (step.state === "thrown" && step.verdict !== undefined);
    return isJudged && Object.values(rulingOn(step)).some((part) => part !== undefined) ? [id] : [];
  });
}
