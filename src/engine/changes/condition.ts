import * as v from "valibot";
import { canonical, Json, readList } from "../data/json";
import type { Stored } from "../world/documents";
import { listAt } from "../world/values";

/** Where every actor keeps its conditions. */
export const CONDITIONS_PATH = "system.conditions";

export const Condition = v.object({
  id: v.string(),
  /** One of the kinds that its game lists. */
  kind: v.string(),
  name: v.string(),
  /** The uuid of the actor or item that it comes from, or "". */
  source: v.string(),
  /** It came from a private card, so whatever follows from it is private too. */
  secret: v.boolean(),
  /** The world's time when it began. */
  began: v.number(),
  /** The seconds that actions have let pass for it. They leave the world's clock alone, so that they can be undone. */
  skipped: v.number(),
  /** It ends at the first of these or, with none, when someone ends it. */
  until: v.object({
    /** A time on the world's clock. */
    time: v.optional(v.number()),
    /** The start of this round of its bearer's fight, or the end of that fight. */
    round: v.optional(v.number()),
    /** With `round`: not until the turn of the actor with this uuid has begun or, with `afterTurn`, ended. */
    turnOf: v.optional(v.string()),
    afterTurn: v.optional(v.boolean()),
    /** The fight in which it began, and the round. `round` is then of that fight, whoever is in it. */
    fight: v.optional(v.object({ uuid: v.string(), round: v.number() })),
    /** With `time`: the seconds that each round of a fight takes off it, where rounds don't move the clock. */
    roundSeconds: v.optional(v.number()),
    /** A new scene, or the end of `fight`. */
    scene: v.optional(v.boolean()),
    rest: v.optional(v.boolean()),
    /** The death of its source. */
    sourceDies: v.optional(v.boolean()),
    /** Its source being left unable to act. */
    sourceFalls: v.optional(v.boolean()),
  }),
  /** What its kind needs besides. */
  terms: v.record(v.string(), v.optional(Json)),
});
/** Something that lasts, on an actor. It is no Active Effect, whose icon everyone would see. */
export type Condition<Terms = Record<string, Json | undefined>> = Omit<v.InferOutput<typeof Condition>, "terms"> & {
  terms: Terms;
};

export function storedConditions(actor: Stored): Condition[] {
  return readList(Condition, listAt(actor, CONDITIONS_PATH));
}

/** What tells one condition from another, however much time has passed for it. */
export function conditionKey({ skipped, ...identity }: Condition): string {
  return canonical(identity);
}
