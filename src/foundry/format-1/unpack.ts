// Format 1 stored a card's steps in less room: as differences from earlier steps, with repeated values moved to a list.
import { type Data, isRecord, recordsIn } from "../../engine";
import type { OldStep } from "../games/games";

/** Stood before the place of a value in the card's `shared` list. */
const MARK = "§";
const TOKEN_ID = /(?<=^Scene\.\w+\.Token\.)\w+/;

function mapValues(record: Data, change: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function mapWithin(value: unknown, change: (value: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  return isRecord(value) ? mapValues(value, change) : value;
}

function withSharedValues(steps: readonly Data[], shared: readonly Data[]): Data[] {
  // A value can hold only those that come before it, so a card that has been edited can't loop.
  const values: unknown[] = [];
  const restore = (value: unknown): unknown =>
    typeof value === "string" && value.startsWith(MARK)
      ? structuredClone(values[Number(value.slice(1))] ?? value)
      : mapWithin(value, restore);
  for (const { is } of shared) values.push(mapWithin(is, restore));
  return steps.map((step) => mapValues(step, restore));
}

/** A card's steps, each whole by itself. One that has facts still lacks the choices that were at their defaults. */
export function unpackSteps(card: Data): OldStep[] {
  const steps: OldStep[] = [];
  for (const { like, token, ...step } of withSharedValues(recordsIn(card.steps), recordsIn(card.shared))) {
    // `like` is the last step of the same action, and `token` stands for its actor on another token of that scene.
    const model = typeof like === "number" ? steps[like] : undefined;
    const actor = typeof token === "string" ? String(model?.actor).replace(TOKEN_ID, token) : step.actor;
    const choices = structuredClone({ ...model?.choices, ...(isRecord(step.choices) && step.choices) });
    const changes = recordsIn(step.changes).map((entry) => ({ doc: actor, ...entry }));
    steps.push({ ...step, action: String(model?.action ?? step.action), actor, choices, changes });
  }
  return steps;
}
