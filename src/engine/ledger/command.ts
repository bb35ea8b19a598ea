import * as v from "valibot";
import { Mode } from "../cards/record";
import { Ruling } from "../cards/rulings";
import { Data } from "../data/json";
import { MAX_TARGETS } from "../data/limits";

const id = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const faces = v.pipe(v.array(v.pipe(v.array(v.number()), v.readonly())), v.readonly());
const onCard = { card: v.string() };
const onStep = { ...onCard, step: v.number() };

const Order = v.variant("kind", [
  v.object({
    kind: v.literal("act"),
    action: v.string(),
    actor: v.optional(v.string()),
    choices: Data,
    faces,
    mode: Mode,
  }),
  v.object({ kind: v.literal("answer"), ...onStep, choices: Data, faces }),
  v.object({ kind: v.literal("amend"), ...onStep, choices: Data }),
  v.object({
    kind: v.literal("offer"),
    ...onStep,
    /** Its place among the offers that the sender is shown. */
    offer: v.number(),
    actors: v.pipe(v.array(v.string()), v.maxLength(MAX_TARGETS)),
  }),
  v.object({ kind: v.literal("skip"), ...onStep }),
  v.object({ kind: v.literal("overrule"), ...onStep, ...Ruling.entries }),
  v.object({ kind: v.literal("undo"), ...onCard }),
  v.object({ kind: v.literal("reveal"), ...onCard }),
  /** Sets the world up, and makes no card. */
  v.object({ kind: v.literal("chore"), chore: v.unknown() }),
  /** Only finish what an earlier applier left. */
  v.object({ kind: v.literal("resume") }),
]);
/** What a client asks of the applier. It never lists changes: the applier works those out. */
export type Order = v.InferOutput<typeof Order>;
export type OrderOf<Kind extends Order["kind"]> = Extract<Order, { kind: Kind }>;

export const Command = v.object({ id, order: Order });
/** An order with an id, so that it can be sent again without being carried out again. A new card takes this id. */
export type Command = v.InferOutput<typeof Command>;

export const Receipt = v.union([
  v.object({ refusal: v.string() }),
  v.object({ card: v.string(), revision: v.number() }),
  v.null(),
]);
export type Receipt = v.InferOutput<typeof Receipt>;
