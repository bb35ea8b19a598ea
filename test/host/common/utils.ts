import { Collection } from "./collection";
import * as objects from "./objects";
import { deprecated } from "./runtime";

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % 62]).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return objects.text(value).replace(/[&<>"']/g, (character) => entities[character]!);
}

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (objects.isPlain(value)) return "Object";
  if (value instanceof Collection) return "Map";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

export function isSubclass(child: unknown, parent: object): boolean {
  return child === parent || (typeof child === "function" && Object.prototype.isPrototypeOf.call(parent, child));
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Runs tasks in order, at most `max` at a time. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  #active = 0;

  constructor(readonly max = 1) {}

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.#active < this.max) this.#active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#active--;
    }
  }
}

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

/** The updates that move `source` next to `target`: one if there is a gap in the numbers, else one per sibling. */
export function performIntegerSort<T extends object>(
  source: T,
  { target, siblings = [], sortKey = "sort", sortBefore }: SortOptions<T> = {},
): { target: T; update: objects.Data }[] {
  const density = 100_000;
  const sortOf = (entry: T): number => Number(objects.getProperty(entry, sortKey) ?? 0);
  const order = siblings.toSorted((a, b) => sortOf(a) - sortOf(b));
  const before = sortBefore ?? (!!target && sortOf(source) > sortOf(target));
  const found = target ? order.indexOf(target) : -1;
  const index = found < 0 ? order.length : found + (before ? 0 : 1);
  const [previous, next] = [order[index - 1], order[index]];
  const low = previous ? sortOf(previous) : next ? sortOf(next) - 2 * density : 0;
  const high = next ? sortOf(next) : low + 2 * density;
  if (high - low > 1) return [{ target: source, update: { [sortKey]: Math.round((low + high) / 2) } }];
  return order
    .toSpliced(index, 0, source)
    .map((entry, i) => ({ target: entry, update: { [sortKey]: (i + 1) * density } }));
}

function deepFreeze<T extends object>(object: T): Readonly<T> {
  for (const value of Object.values(object)) if (objects.isPlain(value) || Array.isArray(value)) deepFreeze(value);
  return Object.freeze(object);
}

function invertObject(object: object): objects.Data {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [objects.text(value), key]));
}

/** The part of `foundry.utils` that needs no browser. */
export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone: objects.deepClone,
  deepFreeze,
  deleteProperty: objects.deleteProperty,
  diffObject: objects.diffObject,
  duplicate: objects.duplicate,
  escapeHTML,
  expandObject: objects.expandObject,
  flattenObject: objects.flattenObject,
  getProperty: objects.getProperty,
  getType,
  hasProperty: objects.hasProperty,
  invertObject,
  isEmpty: objects.isEmpty,
  isNewerVersion,
  isSubclass,
  logCompatibilityWarning: deprecated,
  mergeObject: objects.mergeObject,
  objectsEqual: objects.equals,
  performIntegerSort,
  randomID,
  setProperty: objects.setProperty,
};
