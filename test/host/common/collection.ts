/** A Map that iterates over its values, with a few array methods. */
export class Collection<V> {
  readonly #entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }
  get contents(): V[] {
    return [...this.#entries.values()];
  }
  [Symbol.iterator](): MapIterator<V> {
    return this.#entries.values();
  }
  keys(): MapIterator<string> {
    return this.#entries.keys();
  }
  values(): MapIterator<V> {
    return this.#entries.values();
  }
  entries(): MapIterator<[string, V]> {
    return this.#entries.entries();
  }
  has(key: string): boolean {
    return this.#entries.has(key);
  }
  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the Collection`);
    return value;
  }
  getName(name: string, { strict = false } = {}): V | undefined {
    const value = this.find((entry) => (entry as { name?: string }).name === name);
    if (strict && value === undefined) throw new Error(`An entry named ${name} does not exist in the Collection`);
    return value;
  }
  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }
  delete(key: string): boolean {
    return this.#entries.delete(key);
  }
  clear(): void {
    this.#entries.clear();
  }
  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }
  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }
  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }
  reduce<T>(step: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (value: V) => void): void {
    for (const value of this.contents) visit(value);
  }
  toJSON(): unknown[] {
    return this.map((entry) => (entry as { toJSON?: () => unknown }).toJSON?.() ?? entry);
  }
}
