// Something that can happen to someone again and again, such as a fall. Each time goes in a list under an id of its own,
// and a request notes that list. A count wouldn't do, since undoing an older time would hide a newer one.
import * as v from "valibot";
import type { PathIn, Ref } from "../world/documents";
import { setListed } from "./change";
import { type Consequence, onLanding } from "./outcome";

/** A request's note of the times so far. With none, it never lapses for this reason. */
export const Occasions = v.optional(v.array(v.string()));

export function noteOccasion<Target extends Ref>(
  target: Target,
  path: PathIn<Target, readonly unknown[]>,
): Consequence {
  return onLanding((_world, stepId) => ({ changes: [setListed(target, path, stepId(), true)] }));
}

/** Whether any of the times that stand `now` came after these were noted. */
export function hasHappenedSince(noted: readonly string[] | undefined, now: readonly unknown[]): boolean {
  return noted !== undefined && now.some((id) => !noted.includes(String(id)));
}
