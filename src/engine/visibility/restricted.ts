import { isRecord } from "../data/json";
import type { Viewer, World } from "../world/world";
import { canSee, isKnownToTable, type Visibility } from "./visibility";

/** A value that only some users are shown. */
export class Restricted<Value> {
  constructor(
    readonly visibility: Visibility,
    readonly value: Value,
    readonly otherwise: Value,
  ) {}
}

/** A `Value` of which any part, at any depth, may be wrapped in `only`. */
export type Guarded<Value> = GuardedWithin<Value> | RestrictedTo<Value>;

interface RestrictedTo<Value> extends Restricted<Guarded<Value>> {}

type GuardedWithin<Value> = Value extends (...parts: never[]) => unknown
  ? Value
  : Value extends readonly (infer Member)[]
    ? readonly Guarded<Member | undefined>[]
    : Value extends object
      ? { [Key in keyof Value]: Guarded<Value[Key]> }
      : Value;

/** Shows `value` to those who may see it. Everyone else gets `otherwise` or, with none, nothing in its place. */
export function only<const Value>(visibility: Visibility, value: Value): Restricted<Value | undefined>;
export function only<const Value, const Other>(
  visibility: Visibility,
  value: Value,
  otherwise: Other,
): Restricted<Value | Other>;
export function only(visibility: Visibility, value: unknown, otherwise?: unknown): Restricted<unknown> {
  return new Restricted(visibility, value, otherwise);
}

/** What one user is shown of a guarded value. Lists close up around what is left out. */
export function shownTo<Value>(viewer: Pick<Viewer, "world" | "user">, guarded: Guarded<Value>): Value {
  return unwrap<Value>(guarded, (visibility) => canSee(viewer, visibility));
}

/** What a GM would be shown. */
export function shownToGm<Value>(guarded: Guarded<Value>): Value {
  return unwrap<Value>(guarded, () => true);
}

/** What is safe to show to anyone at all. */
export function shownToAnyone<Value>(guarded: Guarded<Value>): Value {
  return unwrap<Value>(guarded, (visibility) => visibility === "everyone");
}

/** What any player is shown, whatever they own. That takes in the party's own scores. */
export function shownToTable<Value>(world: World, guarded: Guarded<Value>): Value {
  return unwrap<Value>(guarded, (visibility) => isKnownToTable(world, visibility));
}

function unwrap<Value>(guarded: Guarded<Value>, isVisible: (visibility: Visibility) => boolean): Value;
function unwrap(guarded: unknown, isVisible: (visibility: Visibility) => boolean): unknown {
  if (typeof guarded !== "object") return guarded;
  if (guarded instanceof Restricted)
    return unwrap<unknown>(isVisible(guarded.visibility) ? guarded.value : guarded.otherwise, isVisible);
  if (Array.isArray(guarded))
    return guarded.map((member) => unwrap<unknown>(member, isVisible)).filter((member) => member !== undefined);
  if (!isRecord(guarded) || Object.getPrototypeOf(guarded) !== Object.prototype) return guarded;
  const shown = { ...guarded };
  for (const key in shown) if (typeof shown[key] === "object") shown[key] = unwrap<unknown>(shown[key], isVisible);
  return shown;
}
