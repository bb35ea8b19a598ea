export type Data = Record<string, unknown>;

/** True for `{}` literals only: class instances and arrays are values, never merged into. */
export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

/** `String(value)`, for values whose type is unknown. */
export function text(value: unknown): string {
  return String(value);
}

export function isSafeKey(key: string): boolean {
  return key !== "__proto__" && key !== "constructor" && key !== "prototype";
}

export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isPlain(value)) return value;
  const copy: Data = { ...value };
  for (const key in copy) if (isObject(copy[key])) copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function getProperty(object: object, path: string): unknown {
  if (!path || !object) return undefined;
  if (path in object) return (object as Data)[path];
  return path.split(".").reduce<unknown>((target, key) => (isObject(target) ? target[key] : undefined), object);
}

export function hasProperty(object: object, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || !keys.every(isSafeKey)) return false;
  const last = keys.pop()!;
  const target = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object: object, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop()!;
  const target = keys.length ? getProperty(object, keys.join(".")) : object;
  return isObject(target) && last in target && delete target[last];
}

/** Turns dotted keys into nested objects at every depth, as Foundry does even inside stored records. */
export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    if (!isPlain(value)) return value;
    const expanded: Data = {};
    for (const path in value) {
      if (path.includes(".")) setProperty(expanded, path, expand(value[path]));
      else if (path && isSafeKey(path)) expanded[path] = expand(value[path]);
    }
    return expanded;
  };
  return expand(object) as Data;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object as Data)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return isPlain(value) && !Object.keys(value).length;
}

export function equals(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => equals(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  for (const key in a) if (!equals(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

export function diffObject(original: object, other: object, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other as Data)) {
    const before = (original as Data)[key];
    if (inner && !(key in original)) continue;
    if (isPlain(before) && isPlain(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!equals(before, value)) diff[key] = value;
  }
  return diff;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: object, other: object = {}, options: MergeOptions = {}): Data {
  if (!isObject(original) || !isObject(other)) throw new Error("One of original or other are not Objects!");
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const before = target[key];
      if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (options.performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
      else if (recursive && isPlain(value) && isObject(before) && !Array.isArray(before))
        merge(before, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** Gives `target` the contents of `source`, keeping its identity for whoever holds it. */
export function replaceContents(target: Data, source: Data): void {
  for (const key of Object.keys(target)) if (!(key in source)) delete target[key];
  Object.assign(target, source);
}
