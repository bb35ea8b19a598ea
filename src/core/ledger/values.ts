import * as v from "valibot";
import { gameOf } from "../game";
import { canonical, hash, isRecord, isSame, Json } from "../json";
import type { Changeable } from "../lookup";

/** A model with numbers that don't run from 0 up to the `max` beside each `value`. */
export interface HasBounds {
  bounds(path: string, read: (path: string) => number): { floor?: number; ceiling?: number } | undefined;
}

/** A copy of the stored value at a path, before Active Effects. */
export function storedValue(document: Changeable, path: string): Json {
  const parsed = v.safeParse(Json, foundry.utils.getProperty(document._source, path));
  return parsed.success ? parsed.output : null;
}

export function storedNumber(document: Changeable, path: string): number {
  return Number(foundry.utils.getProperty(document._source, path) ?? 0);
}

export function storedList(document: Changeable, path: string): Json[] {
  const parsed = v.safeParse(v.array(Json), foundry.utils.getProperty(document._source, path));
  return parsed.success ? parsed.output : [];
}

/** The stored list itself, which is quicker than a copy and must not be changed. */
export function listAt(document: Changeable, path: string): readonly unknown[] {
  const list: unknown = foundry.utils.getProperty(document._source, path);
  return Array.isArray(list) ? list : [];
}

/** The least and the most that a number may be. `shift` says how far any other number is about to move. */
export function boundsOf(
  document: Changeable,
  path: string,
  shift: (path: string) => number = () => 0,
): { floor: number; ceiling: number } {
  const read = (other: string): number => Number(foundry.utils.getProperty(document, other)) + shift(other);
  const { floor = 0, ceiling } = (hasBounds(document.system) && document.system.bounds(path, read)) || {};
  const max = path.endsWith(".value") ? read(path.replace(/value$/, "max")) : NaN;
  return { floor, ceiling: ceiling ?? (Number.isNaN(max) ? Infinity : max) };
}

/** How far a number really moves: never below its floor, and never up for being below it already. */
export function heldAboveFloor(document: Changeable, path: string, from: number, by: number): number {
  return Math.max(by, Math.min(0, boundsOf(document, path).floor - from));
}

function hasBounds(model: unknown): model is HasBounds {
  return isRecord(model) && "bounds" in model;
}

/** A number that changes when someone edits the document or anything that it holds. */
export function fingerprint(document: Changeable): number {
  return hash(substance(document._source));
}

function substance(source: unknown): string {
  if (!isRecord(source)) return "";
  const { name, img, type, system, text, description, items, effects, pages, results, cards } = source;
  const held = [items, effects, pages, results, cards].flat().map(substance).toSorted();
  return canonical([name, img, withoutUpgrades(type, system), text, description]) + held.join("");
}

/** What an upgrade does to a document is nobody's edit, so it leaves the fingerprint as it was. */
function withoutUpgrades(type: unknown, system: unknown): unknown {
  const models = gameOf(String(type))?.models;
  const model: unknown = models && { ...models.Actor, ...models.Item }[String(type)];
  if (!isRecord(system) || typeof model !== "function" || !("additions" in model)) return system;
  const additions = v.parse(v.array(v.string()), model.additions);
  const isBlank = (value: unknown): boolean => !value || isSame(value, []);
  const kept = Object.entries(system).filter(([key, value]) => !additions.includes(key) || !isBlank(value));
  return { ...Object.fromEntries(kept), schemaVersion: 1 };
}
