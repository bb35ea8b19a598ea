import * as v from "valibot";
import { Data, Json } from "../data/json";
import { Condition } from "./condition";

/** `order` is its place among all entries. Late answers and overrules don't follow the order of the steps. */
const common = {
  order: v.optional(v.number()),
  doc: v.string(),
  cost: v.optional(v.literal(true)),
  secret: v.optional(v.literal(true)),
  /** It was an unlinked token's first write to something that it had from its original. */
  loosens: v.optional(v.literal(true)),
};

export const Entry = v.variant("kind", [
  v.object({
    kind: v.literal("adjust"),
    ...common,
    path: v.string(),
    from: v.number(),
    by: v.number(),
    /** Someone had typed in a value above its maximum, so an undo may return there. */
    over: v.optional(v.literal(true)),
  }),
  v.object({
    kind: v.literal("set"),
    ...common,
    path: v.string(),
    from: Json,
    to: Json,
    /** It is a place in a fight whose turn was set along with it, and so must not follow its combatant. */
    keepsTurn: v.optional(v.literal(true)),
  }),
  v.object({
    kind: v.literal("list"),
    ...common,
    path: v.string(),
    member: Json,
    to: v.boolean(),
    /** The member whose place it takes. */
    replaces: v.optional(Json),
  }),
  v.object({ kind: v.literal("status"), ...common, id: v.string(), to: v.boolean() }),
  v.object({ kind: v.literal("condition"), ...common, condition: Condition, to: v.boolean() }),
  v.object({ kind: v.literal("skipTime"), ...common, id: v.string(), by: v.number() }),
  v.object({
    kind: v.literal("create"),
    ...common,
    name: v.string(),
    /** What to create. Once that is done, what was made, so that an undo can tell whether it has been edited. */
    data: Data,
    /** It is a combatant who comes back to the turn that they left on. */
    takesTurn: v.optional(v.literal(true)),
  }),
  v.object({
    kind: v.literal("delete"),
    ...common,
    name: v.string(),
    data: Data,
    /** It was a combatant whose turn it was. `to` is the id of the one who got it, or "". */
    passedTurn: v.optional(v.object({ round: v.number(), to: v.string() })),
  }),
  v.object({
    kind: v.literal("move"),
    ...common,
    into: v.string(),
    name: v.string(),
    sort: v.number(),
    sortBefore: v.number(),
    /** Whether it is worn on arrival, where that changes. */
    worn: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal("transfer"),
    ...common,
    into: v.string(),
    name: v.string(),
    amount: v.number(),
    from: v.number(),
    makes: v.optional(v.object({ sort: v.number(), worn: v.optional(v.boolean()) })),
    empties: v.optional(v.literal(true)),
    /** As `loosens`, for the stack or the purse that it goes into. */
    loosensInto: v.optional(v.literal(true)),
    data: v.optional(Data),
  }),
]);
/** A change as it really happened, with enough to reverse it. */
export type Entry = v.InferOutput<typeof Entry>;

export type EntryOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;

export function isCost(entry: Entry): boolean {
  return entry.cost === true;
}

export function withoutCosts(entries: readonly Entry[]): Entry[] {
  return entries.filter((entry) => !isCost(entry));
}
