import * as v from "valibot";
import { Mode } from "../cards/record";
import { Ruling } from "../cards/rulings";
import { Data } from "../data/json";
import { MAX_TARGETS } from "../data/limits";
import { Phrase } from "../text/phrases";

const id = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const faces = v.pipe(v.array(v.pipe(v.array(v.number()), v.readonly())), v.readonly());
const onCard = { card: v.string() };
const onStep = { ...onCard, step: v.number() };

const SentAnswer = v.object({
  step: v.number(),
  /** What its sender takes that step to be. They may answer a follow-up before the card has it. */
  expects: v.optional(v.object({ action: v.string(), actor: v.optional(v.string()) })),
  choices: Data,
  faces,
});
export type SentAnswer = v.InferOutput<typeof SentAnswer>;

const Order = v.variant("kind", [
  v.object({
    kind: v.literal("act"),
    action: v.string(),
    actor: v.optional(v.string()),
    choices: Data,
    faces,
    mode: Mode,
  }),
  v.object({ kind: v.literal("answer"), ...onCard, ...SentAnswer.entries }),
  /** Any that are refused stay open. The order is refused only if all of them are. */
  v.object({ kind: v.literal("answers"), ...onCard, answers: v.pipe(v.array(SentAnswer), v.nonEmpty()) }),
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
  v.object({
    kind: v.literal("undo"),
    ...onCard,
    /** The ids of the later cards that the sender has agreed to take back with it, or `true` for any. */
    withLater: v.optional(v.union([v.literal(true), v.array(v.string())])),
  }),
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
  v.object({ refusal: v.string(), phrase: v.optional(Phrase) }),
  v.object({ card: v.string(), revision: v.number() }),
  v.null(),
]);
export type Receipt = v.InferOutput<typeof Receipt>;
