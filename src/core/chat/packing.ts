// A card may hold a hundred steps that are nearly alike, so each is stored as its difference from an earlier one.
import { isRecord, isSame } from "../json";
import type { Data } from "../ledger/change";

interface Packable {
  action: string;
  actor?: string | undefined;
  choices: Data;
}

const TOKEN_ID = /(?<=^Scene\.\w+\.Token\.)\w+/;

/** `like` is the earlier step. `token` stands for its actor on another token of the same scene. */
export function packSteps(steps: readonly Packable[]): Data[] {
  const latest = new Map<string, number>();
  return steps.map((step, id) => {
    const { action, actor = "", choices, ...rest } = step;
    const like = latest.get(action);
    latest.set(action, id);
    const model = like === undefined ? undefined : steps[like];
    if (!model || Object.keys(model.choices).some((name) => choices[name] === undefined)) return { ...step };
    const differing = Object.entries(choices).filter(([name, value]) => !isSame(value, model.choices[name]));
    const token = TOKEN_ID.exec(actor)?.[0];
    const who = token && model.actor?.replace(TOKEN_ID, token) === actor ? { token } : actor && { actor };
    return { like, ...who, ...rest, ...(differing.length > 0 && { choices: Object.fromEntries(differing) }) };
  });
}

export function unpackSteps(stored: readonly Data[]): Data[] {
  const steps: Data[] = [];
  for (const { like, token, ...step } of stored) {
    const model = typeof like === "number" ? steps[like] : undefined;
    const choices = { ...(isRecord(model?.choices) && model.choices), ...(isRecord(step.choices) && step.choices) };
    const actor = typeof token === "string" && { actor: String(model?.actor).replace(TOKEN_ID, token) };
    steps.push(model ? { action: model.action, ...step, ...actor, choices } : step);
  }
  return steps;
}
