import { equals } from "../../common/objects";

type Test = (entry: unknown) => unknown;

/** Foundry adds methods to the language's own classes, and systems lean on them. */
export const EXTENSIONS = {
  Math: { clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)) },
  Number: {
    isNumeric: (value: unknown) =>
      !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
  },
  "Number.prototype": {
    between(this: number, a: number, b: number, inclusive = true) {
      const [low, high] = [Math.min(a, b), Math.max(a, b)];
      return inclusive ? this >= low && this <= high : this > low && this < high;
    },
    signedString(this: number) {
      return this < 0 ? `−${-this}` : `+${this}`;
    },
  },
  Array: { fromRange: (length: number, min = 0) => Array.from({ length }, (_, index) => index + min) },
  "Array.prototype": {
    equals(this: unknown[], other: unknown) {
      return equals(this, other);
    },
    filterJoin(this: string[], separator: string) {
      return this.filter(Boolean).join(separator);
    },
    findSplice(this: unknown[], test: (entry: unknown) => boolean, ...replacement: unknown[]) {
      const index = this.findIndex(test);
      return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
    },
    partition(this: unknown[], test: (entry: unknown) => boolean) {
      return [this.filter((entry) => !test(entry)), this.filter((entry) => test(entry))];
    },
  },
  "String.prototype": {
    capitalize(this: string) {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    titleCase(this: string) {
      return this.toLowerCase().replace(/(^| )\S/g, (start) => start.toUpperCase());
    },
    slugify(this: string, { replacement = "-", strict = false } = {}) {
      const slug = this.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
      return (strict ? slug.replace(/[^a-z0-9\s-]/g, "") : slug).replace(/[\s-]+/g, replacement);
    },
  },
  "Set.prototype": {
    first(this: Set<unknown>) {
      return [...this][0];
    },
    find(this: Set<unknown>, test: Test) {
      return [...this].find(test);
    },
    some(this: Set<unknown>, test: Test) {
      return [...this].some(test);
    },
    every(this: Set<unknown>, test: Test) {
      return [...this].every(test);
    },
    filter(this: Set<unknown>, test: Test) {
      return new Set([...this].filter(test));
    },
    map(this: Set<unknown>, transform: Test) {
      return new Set([...this].map(transform));
    },
    reduce(this: Set<unknown>, step: (total: unknown, entry: unknown) => unknown, initial: unknown) {
      return [...this].reduce(step, initial);
    },
    toObject(this: Set<unknown>) {
      return [...this];
    },
  },
};

export function extendPrimitives(): void {
  for (const [path, members] of Object.entries(EXTENSIONS)) {
    const target = path.split(".").reduce<object>((owner, key) => Reflect.get(owner, key) as object, globalThis);
    for (const [name, value] of Object.entries(members) as [string, unknown][]) {
      Object.defineProperty(target, name, { value, writable: true, configurable: true });
    }
  }
}
