import * as v from "valibot";
import { isRecord, Json } from "../data/json";
import { valueAt } from "../data/paths";
import type { Doc, PathIn, Stored } from "./documents";

/** A model with numbers that don't run from 0 up to the `max` beside each `value`. */
export interface HasBounds {
  bounds(path: string, read: (path: string) => number): { floor?: number; ceiling?: number } | undefined;
}

/** A copy of the value that is stored at a path, before Active Effects. */
export function storedValue(document: Stored, path: string): Json {
  const parsed = v.safeParse(Json, valueAt(document._source, path));
  return parsed.success ? parsed.output : null;
}

/** The number that is stored at a path, or 0. Rules call `storedNumber`, whose path the compiler checks. */
export function numberAt(document: Stored, path: string): number {
  return Number(valueAt(document._source, path) ?? 0);
}

/** A number as it is stored, before Active Effects. */
export function storedNumber<Target extends Doc>(document: Target, path: PathIn<Target, number>): number {
  return numberAt(document, path);
}

export function storedList(document: Stored, path: string): Json[] {
  const parsed = v.safeParse(v.array(Json), valueAt(document._source, path));
  return parsed.success ? parsed.output : [];
}

/** The stored list itself, which is quicker than a copy and must not be changed. */
export function listAt(document: Stored, path: string): readonly unknown[] {
  const list = valueAt(document._source, path);
  return Array.isArray(list) ? list : [];
}

/** The least and the most that a number may be. `shift` says how far any other number is about to move. */
export function boundsOf(
  document: Stored,
  path: string,
  shift: (path: string) => number = () => 0,
): { floor: number; ceiling: number } {
  const read = (other: string): number => Number(valueAt(document, other)) + shift(other);
  const { floor = 0, ceiling } = (hasBounds(document.system) && document.system.bounds(path, read)) || {};
  const max = path.endsWith(".value") ? read(path.replace(/value$/, "max")) : NaN;
  return { floor, ceiling: ceiling ?? (Number.isNaN(max) ? Infinity : max) };
}

/** How far a number really moves: never below its floor, and never up for being below it already. */
export function heldAboveFloor(document: Stored, path: string, from: number, by: number): number {
  return Math.max(by, Math.min(0, boundsOf(document, path).floor - from));
}

function hasBounds(model: unknown): model is HasBounds {
  return isRecord(model) && "bounds" in model;
}
