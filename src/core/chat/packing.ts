// A card may hold a hundred steps that are nearly alike, so it stores only what sets each apart.
import { isRecord, isSame } from "../json";
import type { Data } from "../ledger/change";
import { share, unshare } from "./sharing";

interface Packable {
  action: string;
  actor?: string | undefined;
  choices: Data;
  facts?: Data | undefined;
}

interface Packed {
  steps: Data[];
  shared: Data[];
}

/** The default of each of an action's choices. */
type Defaults = (action: string) => Data;

const TOKEN_ID = /(?<=^Scene\.\w+\.Token\.)\w+/;

export function packSteps(steps: readonly Packable[], defaultsOf: Defaults): Packed {
  // A request lists only the choices that are settled, so it keeps them all. A step with facts has made every one.
  const slim = (step: Packable): Packable =>
    step.facts ? { ...step, choices: differing(step.choices, defaultsOf(step.action)) } : step;
  return share(asDifferences(steps.map(slim)));
}

export function unpackSteps({ steps, shared }: Packed, defaultsOf: Defaults): Data[] {
  return fromDifferences(unshare(steps, shared)).map((step) =>
    step.facts && isRecord(step.choices)
      ? { ...step, choices: { ...defaultsOf(String(step.action)), ...step.choices } }
      : step,
  );
}

function differing(choices: Data, from: Data): Data {
  return Object.fromEntries(Object.entries(choices).filter(([name, value]) => !isSame(value, from[name])));
}

/** `like` is the last step of the same action. `token` stands for its actor on another token of the same scene. */
function asDifferences(steps: readonly Packable[]): Data[] {
  const latest = new Map<string, number>();
  return steps.map((step, id) => {
    const { action, actor = "", choices, ...rest } = step;
    const like = latest.get(action);
    latest.set(action, id);
    const model = like === undefined ? undefined : steps[like];
    if (!model || Object.keys(model.choices).some((name) => choices[name] === undefined)) return { ...step };
    const own = differing(choices, model.choices);
    const token = TOKEN_ID.exec(actor)?.[0];
    const who = token && model.actor?.replace(TOKEN_ID, token) === actor ? { token } : actor && { actor };
    return { like, ...who, ...rest, ...(Object.keys(own).length > 0 && { choices: own }) };
  });
}

function fromDifferences(stored: readonly Data[]): Data[] {
  const steps: Data[] = [];
  for (const { like, token, ...step } of stored) {
    const model = typeof like === "number" ? steps[like] : undefined;
    const choices = { ...(isRecord(model?.choices) && model.choices), ...(isRecord(step.choices) && step.choices) };
    const actor = typeof token === "string" && { actor: String(model?.actor).replace(TOKEN_ID, token) };
    steps.push(model ? { action: model.action, ...step, ...actor, choices } : step);
  }
  return steps;
}
