import { type Data, isRecord } from "./json";

/** Every dotted path in `Source` that leads to a `Value`. Lists are changed whole, so no path goes into one. */
export type PathTo<Source, Value = unknown> = Source extends readonly unknown[]
  ? never
  : Source extends object
    ? { [Key in keyof Source & string]-?: PathsThrough<Key, Source[Key], Value> }[keyof Source & string]
    : never;

type PathsThrough<Key extends string, Child, Value> =
  ([Extract<Child, Value>] extends [never] ? never : Key) | `${Key}.${PathTo<Child, Value>}`;

const keysByPath = new Map<string, string[]>();

/** The same few paths are read all the time, and splitting one takes longer than following it. */
function keysOf(path: string): readonly string[] {
  const keys = keysByPath.get(path) ?? path.split(".");
  if (!keysByPath.has(path)) keysByPath.set(path, keys);
  return keys;
}

export function valueAt(holder: unknown, path: string): unknown {
  let at = holder;
  for (const key of keysOf(path)) at = typeof at === "object" && at !== null ? Reflect.get(at, key) : undefined;
  return at;
}

/** Makes any objects that are missing on the way. */
export function setValueAt(holder: Data, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  const child = holder[key];
  if (rest.length === 0) holder[key] = value;
  else setValueAt(isRecord(child) ? child : (holder[key] = {}), rest.join("."), value);
}

/** Each value in some nested data, with its dotted path. */
export function leavesOf(data: Data, prefix = ""): [path: string, value: unknown][] {
  const leaves: [string, unknown][] = [];
  const visit = (holder: Data, before: string): void => {
    for (const key of Object.keys(holder)) {
      const value = holder[key];
      if (isRecord(value)) visit(value, `${before}${key}.`);
      else leaves.push([before + key, value]);
    }
  };
  visit(data, prefix);
  return leaves;
}
