import * as v from "valibot";
import { CardModel } from "../data/card";
import { SCHEMA_VERSION } from "../data/version";
import { defaultsOf } from "../game";
import { isRecord } from "../json";
import { Entry, StepEntry } from "../ledger/change";
import { refuse } from "../refusal";
import { packSteps, unpackSteps } from "./packing";

const data = v.record(v.string(), v.unknown());
const flag = v.optional(v.literal(true));

export const Mode = v.picklist(["public", "gm", "blind", "self"]);
/** Who sees a card. On a blind card, only GMs see what the dice did. */
export type Mode = v.InferOutput<typeof Mode>;

export const Verdict = v.union([v.string(), v.number()]);
export type Verdict = v.InferOutput<typeof Verdict>;

// Whatever is usual is left out, since a card may hold a hundred steps.
const Step = v.object({
  /** Its place in the card's list is its id. Step 0 is the action, and the default parent of the rest. */
  parent: v.optional(v.number()),
  action: v.string(),
  actor: v.optional(v.string()),
  name: v.string(),
  /** `open`: a request. `thrown`: has dice, and waits to be applied. `void`: overruled away. None: applied. */
  state: v.optional(v.picklist(["open", "thrown", "skipped", "void"])),
  /** A request that needs no decision. */
  automatic: flag,
  secret: flag,
  /** Someone took up an offer of its parent's. */
  offered: flag,
  /** The action that was offered, if the offer led to another first. */
  standsFor: v.optional(v.string()),
  choices: data,
  sides: v.optional(v.array(v.number())),
  faces: v.optional(v.array(v.array(v.number()))),
  verdict: v.optional(Verdict),
  facts: v.optional(data),
  cost: v.optional(v.object({ path: v.string(), amount: v.number() })),
  overruled: v.optional(v.array(v.picklist(["verdict", "cost", "targets"]))),
  /** Only ever added to: an overrule appends the reversal, then the new changes. */
  changes: v.optional(v.array(StepEntry)),
});
export type Step = v.InferOutput<typeof Step>;

const Planned = v.object({ entry: Entry, step: v.optional(v.number()) });
/** A write that is still to be made, for a step or, with no `step`, for the undo. */
export type Planned = v.InferOutput<typeof Planned>;

const CardRecord = v.object({
  schemaVersion: v.literal(SCHEMA_VERSION),
  /** The id of the user who acted. */
  user: v.string(),
  mode: Mode,
  /** Private whatever its mode, and anonymous to those who only answer its requests. */
  secret: v.boolean(),
  /** Counts the card's writes, so that a client can tell when it has caught up. */
  revision: v.number(),
  /** The latest commands that were carried out on it, so that a repeat does nothing. */
  commands: v.array(v.string()),
  steps: v.tupleWithRest([Step], Step),
  stamp: v.string(),
  plan: v.array(Planned),
  undoneBy: v.string(),
  /** What the undo did to numbers and statuses. Anything else is back as it was, or in `missed`. */
  reversal: v.array(Entry),
  /** What could not be written or restored. */
  missed: v.array(Entry),
});
export type CardRecord = v.InferOutput<typeof CardRecord>;

/** A copy of what a card stores, or `null` if the message is not a card that this release can read. */
export function readCard(message: ChatMessage.Implementation): CardRecord | null {
  if (!(message.system instanceof CardModel)) return null;
  const stored = message.system.toObject();
  const steps = unpackSteps(
    { steps: stored.steps.filter(isRecord), shared: stored.shared.filter(isRecord) },
    defaultsOf,
  );
  const parsed = v.safeParse(CardRecord, { ...stored, steps });
  return parsed.success ? parsed.output : null;
}

/** A record as its card stores it. */
export function packed(record: CardRecord): Omit<CardRecord, "steps"> & ReturnType<typeof packSteps> {
  return { ...record, ...packSteps(record.steps, defaultsOf) };
}

export function stepAt(record: CardRecord, id: number): Step {
  return record.steps[id] ?? refuse("refusals.notACard");
}

/** The ids of a step's follow-ups, and of theirs. */
export function descendants(record: CardRecord, ancestor: number): number[] {
  const family = new Set([ancestor]);
  for (const [id, step] of record.steps.entries()) {
    if (id > ancestor && family.has(step.parent ?? 0)) family.add(id);
  }
  return [...family].slice(1);
}

export function entriesOf(step: Step): Entry[] {
  return (step.changes ?? []).map((entry) => ({ ...entry, doc: entry.doc ?? step.actor ?? "" }));
}

export function isCost(entry: Entry): boolean {
  return "cost" in entry && entry.cost === true;
}
