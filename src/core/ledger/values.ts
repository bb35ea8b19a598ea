import type { Changeable } from "../lookup";
import type { Scalar } from "./change";

/** A model whose numbers have ceilings other than the `max` beside each `value`. */
export interface HasCeilings {
  ceiling(path: string, read: (path: string) => number): number | undefined;
}

/** The stored value at a path, before Active Effects. */
export function storedValue(document: Changeable, path: string): Scalar {
  const value: unknown = foundry.utils.getProperty(document._source, path);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? value : null;
}

export function storedNumber(document: Changeable, path: string): number {
  return Number(storedValue(document, path));
}

/** The most that a number may be. `shift` says how far any other number is about to move. */
export function ceilingOf(document: Changeable, path: string, shift: (path: string) => number = () => 0): number {
  const read = (other: string): number => Number(foundry.utils.getProperty(document, other)) + shift(other);
  const special = hasCeilings(document.system) ? document.system.ceiling(path, read) : undefined;
  return special ?? (path.endsWith(".value") ? read(path.replace(/value$/, "max")) : Infinity);
}

function hasCeilings(model: unknown): model is HasCeilings {
  return typeof model === "object" && model !== null && "ceiling" in model;
}

/** A number that changes when someone edits the document or anything that it holds. */
export function fingerprint(document: Changeable): number {
  const held = document instanceof Actor ? document.items.map(fingerprint) : [];
  const effects = document instanceof Combatant ? [] : document.effects.map((effect) => effect.id);
  const own = ["name", "img", "system"].map((key): unknown => foundry.utils.getProperty(document._source, key));
  let hash = 0;
  for (const letter of JSON.stringify([own, held.toSorted((a, b) => a - b), effects], sortKeys)) {
    hash = (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) % 2 ** 31;
  }
  return hash;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
