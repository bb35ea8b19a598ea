import { isPlain } from "../common/objects";
import { isRecording, recordCaller } from "./core/recorder";

/** Names that JavaScript and test tools probe on any object. */
const PROBES = ["then", "toJSON", "asymmetricMatch", "nodeType", "$$typeof"];

interface Rules {
  /** What reading a name gives when the host does not have it. */
  missing: (name: string, key: string) => unknown;
  /** How many levels of plain objects below this one are namespaces too. */
  depth?: number;
}

/** The view of a namespace that systems and tests get. The host's own code uses the object itself. */
export function guard<T extends object>(path: string, target: T, { missing, depth = 0 }: Rules): T {
  const views = new WeakMap<object, object>();
  const standIns = new Map<string, unknown>();

  function get(_: T, key: string | symbol): unknown {
    const value: unknown = Reflect.get(target, key);
    if (typeof key === "symbol" || PROBES.includes(key) || key in Object.prototype) return value;
    const name = `${path}.${key}`;
    if (depth && isPlain(value)) {
      if (!views.has(value)) views.set(value, guard(name, value, { missing, depth: depth - 1 }));
      if (depth === 1 && /^[a-z]/.test(key)) recordCaller(name, get);
      return views.get(value);
    }
    recordCaller(name, get);
    if (key in target) return value;
    if (!standIns.has(key)) standIns.set(key, missing(name, key));
    return standIns.get(key);
  }

  function set(_: T, key: string | symbol, value: unknown): boolean {
    if (isRecording && typeof key === "string") recordCaller(`${path}.${key}`, set);
    return Reflect.set(target, key, value);
  }

  return new Proxy(target, { get, set });
}

/** Defines a global whose use by the system is recorded, unless it is only a way to other names. */
export function defineGlobal(name: string, read: () => unknown, { isNamespace = false } = {}): void {
  function get(): unknown {
    if (!isNamespace) recordCaller(name, get);
    return read();
  }
  const set = (value: unknown): unknown => Object.defineProperty(globalThis, name, { value, writable: true });
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}
