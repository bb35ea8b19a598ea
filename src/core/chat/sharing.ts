// Steps hand their terms on to one another, so a card would hold the same value many times. It stores each once.
import { isRecord } from "../json";
import type { Data } from "../ledger/change";

/** Stands before the place of a value in the card's `shared` list. */
const MARK = "§";
/** In JSON. Anything shorter would save nothing. */
const SHORTEST = 20;

function mapValues(record: Data, change: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function mapWithin(value: unknown, change: (value: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  return isRecord(value) ? mapValues(value, change) : value;
}

function isMarked(value: unknown): value is string {
  return typeof value === "string" && value.startsWith(MARK);
}

/** Moves each long value that occurs twice in these steps to a list, and leaves its place there instead. */
export function share(steps: readonly Data[]): { steps: Data[]; shared: Data[] } {
  const counts = new Map<string, number>();
  const count = (value: unknown): void => {
    const json = JSON.stringify(value);
    counts.set(json, (counts.get(json) ?? 0) + 1);
    if (counts.get(json) === 1) mapWithin(value, count);
  };
  for (const step of steps) mapValues(step, count);

  const shared: Data[] = [];
  const places = new Map<string, number>();
  const shorten = (value: unknown): unknown => {
    const json = JSON.stringify(value ?? null);
    // Text that only looks like a place is always moved, so that it is never taken for one.
    if (!isMarked(value) && (json.length < SHORTEST || counts.get(json) === 1)) return mapWithin(value, shorten);
    if (!places.has(json)) places.set(json, shared.push({ is: mapWithin(value, shorten) }) - 1);
    return `${MARK}${places.get(json)}`;
  };
  return { steps: steps.map((step) => mapValues(step, shorten)), shared };
}

export function unshare(steps: readonly Data[], shared: readonly Data[]): Data[] {
  // A value can hold only those that come before it, so a card that has been edited can't loop.
  const values: unknown[] = [];
  const restore = (value: unknown): unknown =>
    isMarked(value) ? structuredClone(values[Number(value.slice(1))] ?? value) : mapWithin(value, restore);
  for (const { is } of shared) values.push(mapWithin(is, restore));
  return steps.map((step) => mapValues(step, restore));
}
