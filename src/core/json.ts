import * as v from "valibot";

export type Scalar = string | number | boolean | null;
export type Json = Scalar | readonly Json[] | { readonly [key: string]: Json | undefined };

export const Json: v.GenericSchema<Json> = v.lazy(() =>
  v.nullable(v.union([v.string(), v.number(), v.boolean(), v.array(Json), v.record(v.string(), v.optional(Json))])),
);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The same text for the same data, whatever the order of its keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, each: unknown) =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).toSorted(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === "object" && canonical(a) === canonical(b));
}

/** A number that changes with the text. */
export function hash(text: string): number {
  let sum = 0;
  for (const letter of text) sum = (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) % 2 ** 31;
  return sum;
}

const LONGEST_KEPT = 80;

/** A short value as it is, and a long one as a fingerprint, which is enough to know it again. */
export function abridged(value: Json): Json {
  const json = canonical(value);
  return json.length > LONGEST_KEPT ? { print: hash(json) } : value;
}

/** Whether these are one value, though either may be abridged. */
export function isAlike(a: Json, b: Json): boolean {
  return isSame(abridged(a), abridged(b));
}
