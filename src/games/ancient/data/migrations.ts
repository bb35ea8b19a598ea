import type { Condition } from "../../../engine";
import type { Migrations } from "../../../foundry";

/** The condition, if any, that a `blindUntil` of format 1 stands for. Actors and their cards must agree on it. */
export function blindnessOfFormat1(round: unknown): Condition[] {
  if (typeof round !== "number" || round <= 0) return [];
  const until = { round, rest: true };
  return [
    { id: "blinded", kind: "blindness", name: "", source: "", secret: false, began: 0, skipped: 0, until, terms: {} },
  ];
}

export const characterMigrations: Migrations = {
  2(system) {
    if (!("blindUntil" in system)) return;
    system.conditions = blindnessOfFormat1(system.blindUntil);
    delete system.blindUntil;
  },
};
