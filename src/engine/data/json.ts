import * as v from "valibot";

export type Scalar = string | number | boolean | null;
export type Json = Scalar | readonly Json[] | { readonly [key: string]: Json | undefined };

/** It goes straight to the shape that fits, since a union words an issue for each one that doesn't. */
export const Json: v.GenericSchema<Json> = v.lazy((value) => {
  if (typeof value === "object") return Array.isArray(value) ? JsonList : JsonRecord;
  return typeof value === "number" ? JsonNumber : JsonWord;
});
const JsonList = v.array(Json);
const JsonRecord = v.nullable(v.record(v.string(), v.optional(Json)));
const JsonNumber = v.number();
const JsonWord = v.union([v.string(), v.boolean()]);

export const Data = v.record(v.string(), v.unknown());
/** An object whose values haven't been checked. */
export type Data = Record<string, unknown>;

export function isRecord(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function recordsIn(list: unknown): Data[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** The members of a stored list that have this shape. */
export function readList<Member>(shape: v.GenericSchema<unknown, Member>, list: readonly unknown[]): Member[] {
  return list.flatMap((member) => {
    const parsed = v.safeParse(shape, member);
    return parsed.success ? [parsed.output] : [];
  });
}

/** A deep copy of stored data, several times faster than by `structuredClone` or through JSON. */
export function deepCopy<Value>(value: Value): Value;
export function deepCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(deepCopy<unknown>);
  if (!isRecord(value)) return value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepCopy(copy[key]);
  return copy;
}

/** Whether two pieces of stored data hold the same, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((each, at) => isSame(each, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

function withKeysSorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withKeysSorted);
  if (!isRecord(value)) return value;
  const sorted: Data = {};
  for (const key of Object.keys(value).toSorted()) sorted[key] = withKeysSorted(value[key]);
  return sorted;
}

/** The same text for the same data, whatever the order of its keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(withKeysSorted(value));
}

/** A copy with no key whose value is `undefined`, as it would be once stored. */
export function withoutBlanks<Value extends object>(value: Value): Value;
export function withoutBlanks(value: object): unknown {
  return v.parse(Json, JSON.parse(JSON.stringify(value)));
}
