import { isPlain, type Data } from "../../common/objects";

// Notes which of Foundry's names the system's own code uses. Off unless the address has `record=1`.

export const isRecording = new URLSearchParams(location.search).get("record") === "1";

type Callable = (this: unknown, ...args: unknown[]) => unknown;
type Namer = (receiver: unknown, args: unknown[]) => string;

/** A test may name what it knows of already, as watching less is much quicker. */
const known = new Set((globalThis as { previewKnown?: string[] }).previewKnown);
const names = new Set<string>();
/** Host classes and prototypes, each with the start of its members' names, such as "Actor#". */
const prefixes = new Map<object, string>();
const inspected = new WeakSet<object>();
let systemSource = "";
let systemWords: Set<string> | undefined;
const possible = new Map<string, boolean>();

export function touched(): string[] {
  if (!isRecording) throw new Error("Nothing is recorded unless the address has &record=1.");
  return [...names].sort();
}

export function record(name: string): void {
  if (isRecording) names.add(name);
}

/** Reading the stack is slow, and the system can't be using a member that its source never names. */
function isWorthWatching(name: string): boolean {
  if (known.has(name) || names.has(name)) return false;
  if (!systemWords) return true;
  if (!possible.has(name)) possible.set(name, systemWords.has(/[\w$]*$/.exec(name)![0]));
  return possible.get(name)!;
}

/** Records a name if the code that called `boundary` is the system's. */
export function recordCaller(name: string, boundary: (...args: never[]) => unknown): void {
  if (!isRecording || isInHostAlone || !isWorthWatching(name)) return;
  const trace = { stack: [] as (string | null)[] };
  const usual = { stackTraceLimit: Error.stackTraceLimit, prepareStackTrace: undefined };
  // Most of a stack's cost is in writing it out as text.
  Error.stackTraceLimit = 2;
  Error.prepareStackTrace = (_error, calls) => calls.map((call) => call.getFileName());
  Error.captureStackTrace(trace, boundary);
  const [first, second] = trace.stack;
  Object.assign(Error, usual);
  // A built-in such as Array.from may stand between the system and the host.
  if ((first ?? second)?.includes("/systems/")) names.add(name);
}

const running = new Set<string>();
/** These are asked for very often, and whatever they call in turn is the host's own doing. */
const CALLS_NO_SYSTEM = new Set(["get documentName", "get uuid", "get isGM", "get collectionName"]);
let isInHostAlone = false;

function watched(original: Callable, name: Namer): Callable {
  return function wrapper(this: unknown, ...args) {
    const called = name(this, args);
    if (isInHostAlone) return original.apply(this, args);
    if (CALLS_NO_SYSTEM.has(original.name)) {
      recordCaller(called, wrapper);
      isInHostAlone = true;
      try {
        return original.apply(this, args);
      } finally {
        isInHostAlone = false;
      }
    }
    // A member that calls itself, as a field's `validate` does for the fields within it, is looked at once.
    if (running.has(called) || !isWorthWatching(called)) return original.apply(this, args);
    recordCaller(called, wrapper);
    running.add(called);
    try {
      return original.apply(this, args);
    } finally {
      running.delete(called);
    }
  };
}

export function watchFunction<F>(name: string, original: F): F {
  return isRecording ? (watched(original as Callable, () => name) as F) : original;
}

function nearestPrefix(receiver: unknown): string | undefined {
  for (let link = receiver as object | null; link; link = Object.getPrototypeOf(link) as object | null) {
    if (prefixes.has(link)) return prefixes.get(link);
  }
  return undefined;
}

/** A document's member is named after its kind; any other after the first host class that has it. */
function memberName(receiver: unknown, key: string): string {
  let prefix = nearestPrefix(receiver);
  const isDocument = !!receiver && "documentName" in (receiver as object) && !("contents" in (receiver as object));
  for (let link = receiver as object | null; link && !isDocument; link = Object.getPrototypeOf(link) as object | null) {
    if (prefixes.has(link) && Object.hasOwn(link, key)) prefix = prefixes.get(link);
  }
  return `${prefix}${key}`;
}

/** Watches a property that holds a value, by turning it into a getter and a setter. */
function watchValue(target: object, key: string, value: unknown, name: (receiver: unknown) => string): void {
  function get(this: unknown): unknown {
    recordCaller(name(this), get);
    return value;
  }
  function set(this: object, next: unknown): void {
    recordCaller(name(this), set);
    if (this === target) value = next;
    else Object.defineProperty(this, key, { value: next, writable: true, configurable: true, enumerable: true });
  }
  Object.defineProperty(target, key, { get, set });
}

function watchMembers(target: object, prefix: string): void {
  prefixes.set(target, prefix);
  for (const [key, member] of Object.entries<Data>(Object.getOwnPropertyDescriptors(target) as Record<string, Data>)) {
    if (["constructor", "length", "name", "prototype"].includes(key) && (typeof target === "function" || !member.get))
      continue;
    const cache = new WeakMap<object, string>();
    const name: Namer = (receiver, [first]) => {
      if (prefix === "Hooks." && typeof first === "string" && key !== "onError") return `Hooks:${first}`;
      const self = (receiver ?? target) as object;
      const owner = typeof self === "function" ? self : (Object.getPrototypeOf(self) as object);
      if (!cache.has(owner)) cache.set(owner, prefix.startsWith("Hooks") ? prefix + key : memberName(self, key));
      return cache.get(owner)!;
    };
    if (member.get) Object.defineProperty(target, key, { get: watched(member.get as Callable, name) });
    else if (typeof member.value === "function" && !String(member.value).startsWith("class")) {
      Object.defineProperty(target, key, { value: watched(member.value as Callable, name) });
    } else watchValue(target, key, member.value, (receiver) => name(receiver, []));
  }
}

/** Watches a host class and its ancestors. `instancePrefix` suits a class with one instance, like "game.settings.". */
export function watchClass(cls: object, instancePrefix?: string): void {
  const { name, prototype } = cls as { name: string; prototype?: object };
  if (!isRecording || !prototype || prefixes.has(cls) || String(cls as Callable).includes("[native code]")) return;
  const label = { BaseDocument: "Document", DragDropSheet: "ActorSheetV2" }[name] ?? name;
  watchMembers(cls, `${label}.`);
  watchMembers(prototype, instancePrefix ?? `${label}#`);
  const parent = Object.getPrototypeOf(cls) as object;
  if (!isSystemClass(parent)) watchClass(parent);
}

/** Watches the data that a host object keeps on itself, and notes what its class overrides. */
export function watchInstance(instance: object, keys: string[]): void {
  if (!isRecording) return;
  recordOverrides(instance.constructor);
  const prefix = nearestPrefix(instance);
  for (const key of keys) {
    const member = Object.getOwnPropertyDescriptor(instance, key);
    const name = (keys.includes("tabGroups") ? "ApplicationV2#" : prefix) + key;
    if (!isWorthWatching(name) || !member?.configurable) continue;
    if ("value" in member) watchValue(instance, key, member.value, () => name);
    else if (!watchedGetters.has((member as { get: Callable }).get)) {
      const get = watched((member as { get: Callable }).get, () => name);
      watchedGetters.add(get);
      Object.defineProperty(instance, key, { get });
    }
  }
}
const watchedGetters = new WeakSet<object>();

function isSystemClass(cls: object): boolean {
  const code = String(cls as Callable);
  return code.startsWith("class") && systemSource.includes(code);
}

/** A system's method that has a host method's name is one that the host will call. */
function recordOverrides(cls: object): void {
  if (inspected.has(cls) || typeof cls !== "function" || !cls.prototype) return;
  inspected.add(cls);
  for (const side of isSystemClass(cls) ? [cls, cls.prototype as object] : []) {
    for (const key of Object.getOwnPropertyNames(side)) {
      const isHosts = [...prefixes.keys()].some(
        (host) => Object.prototype.isPrototypeOf.call(host, side) && Object.hasOwn(host, key),
      );
      if (isHosts && !["constructor", "length", "name", "prototype"].includes(key)) names.add(memberName(side, key));
    }
  }
  recordOverrides(Object.getPrototypeOf(cls) as object);
}

/** Reads the system's scripts, to tell its classes from the host's and from a test's. */
export async function learnSystemSource(): Promise<void> {
  if (!isRecording) return;
  const urls = performance.getEntriesByType("resource").map(({ name }) => name);
  const scripts = urls.filter((url) => /\/systems\/.*\.m?js$/.test(url));
  systemSource = (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join("\n");
  systemWords = new Set(systemSource.match(/[\w$]+/g));
}

/** Watches every class found in a tree of namespaces. */
export function watchClassesIn(namespace: Data): void {
  for (const value of Object.values(namespace)) {
    if (isPlain(value)) watchClassesIn(value);
    else if (typeof value === "function" && String(value).startsWith("class")) watchClass(value);
  }
}
