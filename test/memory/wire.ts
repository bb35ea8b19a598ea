import { type Data, isPlain } from "../host/common/objects.ts";

/** What would arrive if this were sent as JSON. Plain data is copied without the text, which is faster. */
export function onTheWire(value: unknown): any {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  // JSON has no minus nought.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (Array.isArray(value)) return [...value].map((each) => onTheWire(each) ?? null);
  if (!isPlain(value) || "toJSON" in value) return JSON.parse(JSON.stringify({ value })).value;
  const sent: Data = {};
  for (const key in value) {
    const each = value[key] === undefined ? undefined : onTheWire(value[key]);
    if (each !== undefined) sent[key] = each;
  }
  return sent;
}
