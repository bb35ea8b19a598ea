import { COLLECTIONS, childrenOf, embeddedIn, type DocumentName, type Source } from "./hierarchy";
import { deepClone, equals, isEmpty, isPlain, isSafeKey, type Data } from "./objects";
import { deprecated, runtime } from "./runtime";

// Inside the host and on its socket, a deletion is always spelled "-=key" and a replacement "==key".

export class ForcedDeletion {
  readonly [Symbol.toStringTag] = "ForcedDeletion";
}

const replacements = new WeakMap<ForcedReplacement, unknown>();

export class ForcedReplacement {
  readonly [Symbol.toStringTag] = "ForcedReplacement";

  static create(value: unknown): ForcedReplacement {
    const operator = new ForcedReplacement();
    replacements.set(operator, value);
    return operator;
  }
}

export function isOperatorKey(key: string): boolean {
  return key.startsWith("-=") || key.startsWith("==");
}

/** Respells v14's operators as keys, and reports the old spelling where v14 deprecates it. */
export function toKeyOperators(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isOperatorKey(key) && runtime.generation >= 14) deprecated(`the update key "${key}". Use _del or _replace.`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must be set to null.`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = deepClone(replacements.get(value));
    else if (value !== undefined) result[key] = isPlain(value) ? toKeyOperators(value) : value;
  }
  return result;
}

/** Changes as the running generation shows them to a system. */
export function toPublicOperators(changes: Data): Data {
  if (runtime.generation < 14) return changes;
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) result[key.slice(2)] = new ForcedDeletion();
    else if (key.startsWith("==")) result[key.slice(2)] = ForcedReplacement.create(value);
    else result[key] = isPlain(value) ? toPublicOperators(value) : value;
  }
  return result;
}

/** Merges objects, replaces arrays whole, and matches embedded documents by id. */
export function applyChanges(target: Data, changes: Data, name?: DocumentName): Data {
  for (const key of Object.keys(changes)) {
    const value = changes[key];
    const bare = isOperatorKey(key) ? key.slice(2) : key;
    if (!isSafeKey(bare)) continue;
    const child = embeddedIn(name).find((candidate) => COLLECTIONS[candidate] === key);
    const before = target[key];
    if (key.startsWith("-=")) delete target[bare];
    else if (key.startsWith("==")) target[bare] = deepClone(value);
    else if (child && Array.isArray(value)) mergeChildren(childrenOf(target, child), value as Source[], child);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(before) ? before : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

function mergeChildren(children: Source[], entries: Source[], name: DocumentName): void {
  for (const entry of entries) {
    const existing = entry._id && children.find((child) => child._id === entry._id);
    if (existing) applyChanges(existing, entry, name);
    else children.push(deepClone(entry));
  }
}

/** The cleaned value of each key that `changes` names; with `diff`, only of those that differ. */
export function effectiveChanges(changes: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const bare = isOperatorKey(key) ? key.slice(2) : key;
    const [was, now] = [before[bare], after[bare]];
    if (diff && equals(was, now)) continue;
    if (key.startsWith("-=")) Object.assign(result, now === undefined ? { [key]: null } : { [`==${bare}`]: now });
    else if (key === bare && isPlain(value) && isPlain(was) && isPlain(now)) {
      const nested = effectiveChanges(value, was, now, diff);
      if (!isEmpty(nested)) result[key] = nested;
    } else if (now !== undefined) result[key] = now;
  }
  return result;
}
