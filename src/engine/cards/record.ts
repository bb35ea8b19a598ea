import * as v from "valibot";
import { Entry } from "../changes/entry";
import { Data, deepCopy, isRecord, isSame } from "../data/json";
import { SCHEMA_VERSION } from "../data/limits";
import { Phrases, phrasesIn } from "../text/phrases";
import { refuse } from "../text/refusal";
import { rewordedWithin } from "../text/reword";
import { StoredText } from "../visibility/stored-text";
import type { MessageDoc } from "../world/documents";
import { findDoc } from "../world/lookup";
import type { World } from "../world/world";

const flag = v.optional(v.literal(true));

export const Mode = v.picklist(["public", "gm", "blind", "self"]);
/** Who sees a card. On a blind card, only GMs see what the dice did. */
export type Mode = v.InferOutput<typeof Mode>;

export const StoredVerdict = v.union([v.string(), v.number()]);

const Step = v.object({
  /** A step's place in the card's list is its id. Step 0 is the action, and has no parent. */
  parent: v.optional(v.number()),
  action: v.string(),
  actor: v.optional(v.string()),
  /** What the table called its actor or, with none, its user. */
  name: v.string(),
  /** `open`: a request. `thrown`: has dice, and waits to be applied. `void`: overruled away. */
  state: v.picklist(["open", "thrown", "applied", "skipped", "void"]),
  /** A request that needs no decision. */
  automatic: flag,
  secret: flag,
  /** It is secret only because it is about someone whom the GM has hidden. */
  concealed: flag,
  /** Someone took up an offer of its parent's, for this action. The offer may have led to another first. */
  offered: v.optional(v.string()),
  /** All of them, once it has been answered. A request has only those that are settled. */
  choices: Data,
  facts: v.optional(Data),
  sides: v.optional(v.array(v.number())),
  faces: v.optional(v.array(v.array(v.number()))),
  verdict: v.optional(StoredVerdict),
  cost: v.optional(v.object({ path: v.string(), amount: v.number() })),
  /** Why the table might not have allowed it. */
  warnings: v.optional(v.array(StoredText)),
  /** The conditions that changed its dice or its odds. */
  counted: v.optional(v.array(StoredText)),
  /** How the applier worded any of the above, so that each reader has it in their own language. */
  phrases: v.optional(Phrases),
  /** The documents, or values of theirs, whose earlier changes can't be undone without it. */
  builtOn: v.optional(v.array(v.object({ doc: v.string(), path: v.optional(v.string()) }))),
  /** Its place among all the steps that have landed in the world. */
  landed: v.optional(v.number()),
  /** Given only if its outcome asks for one. */
  ownId: v.optional(v.string()),
  overruled: v.optional(v.array(v.picklist(["verdict", "cost", "targets"]))),
  /** Only ever added to: an overrule appends the reversal, then the new changes. */
  changes: v.optional(v.array(Entry)),
});
export type Step = v.InferOutput<typeof Step>;

const Planned = v.object({ entry: Entry, step: v.optional(v.number()) });
/** A write that is still to be made, for a step or, with no `step`, for the undo. */
export type Planned = v.InferOutput<typeof Planned>;

const Run = v.object({ entries: v.array(Entry), step: v.optional(v.number()) });
/** Changes that are still to be reversed together, for an overruled step or, with no `step`, for the undo. */
export type Run = v.InferOutput<typeof Run>;

export const Offset = v.object({
  card: v.string(),
  /** That of the entry which it cancels. */
  order: v.optional(v.number()),
  doc: v.string(),
  path: v.string(),
  by: v.number(),
});

/** A part of another card's change that this one's undo has cancelled. */
export type Offset = v.InferOutput<typeof Offset>;

export const CardRecord = v.object({
  schemaVersion: v.literal(SCHEMA_VERSION),
  /** The id of the game whose look it takes, or "". */
  game: v.string(),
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
  /** When it last changed anything, by the same count as its steps' `landed`. */
  landed: v.optional(v.number(), 0),
  stamp: v.string(),
  plan: v.array(Planned),
  /** Each is planned once those before it have been written, since it may touch the same things. */
  toReverse: v.optional(v.array(Run), []),
  undoneBy: v.string(),
  /** The id of a card whose undo reverses this one's changes along with its own. */
  undoneWith: v.optional(v.string(), ""),
  /** What the undo did to numbers and statuses. Anything else is back as it was, or in `missed`. */
  reversal: v.array(Entry),
  /** What could not be written or restored. */
  missed: v.array(Entry),
  offsets: v.optional(v.array(Offset), []),
});
export type CardRecord = v.InferOutput<typeof CardRecord>;

export function findCard(world: World, id: string): MessageDoc | null {
  return findDoc(world, "ChatMessage", `ChatMessage.${id}`);
}

/** What a card stores, unchecked and not to be changed. It is cheap enough to ask of every message. */
export function peekAtCard({ type, system }: Pick<MessageDoc, "type" | "system">): Data {
  return type === "card" && isRecord(system) && isRecord(system._source) ? system._source : {};
}

/** What each card held when it was last checked. Checking takes far longer than seeing that nothing has changed. */
const checked = new WeakMap<object, CardRecord>();

/** What a card stores, checked and not to be changed, or `null` if the message is not a card that this release can read. */
export function checkedCard(message: Pick<MessageDoc, "type" | "system">): CardRecord | null {
  const [stored, last] = [peekAtCard(message), checked.get(message)];
  if (last && isSame(last, stored)) return last;
  const parsed = v.safeParse(CardRecord, stored);
  if (parsed.success) checked.set(message, parsed.output);
  return parsed.success ? parsed.output : null;
}

/** A copy of that, which can be changed. */
export function readCard(message: Pick<MessageDoc, "type" | "system">): CardRecord | null {
  return deepCopy(checkedCard(message));
}

export function stepAt(record: CardRecord, id: number): Step {
  return record.steps[id] ?? refuse("refusals.notACard");
}

/** The ids of a step's own follow-ups. */
export function childrenOf(record: CardRecord, parent: number): number[] {
  return [...record.steps.keys()].filter((id) => id > parent && record.steps[id]?.parent === parent);
}

/** The ids of a step's follow-ups, and of theirs. */
export function descendantsOf(record: CardRecord, ancestor: number): number[] {
  const family = new Set<number | undefined>([ancestor]);
  return record.steps.flatMap((step, id) => (id > ancestor && family.has(step.parent) && family.add(id) ? id : []));
}

export function entriesOf(step: Step): Entry[] {
  return step.changes ?? [];
}

/** All that a card has changed, in the order in which it happened. */
export function allEntriesOf({ steps }: CardRecord): Entry[] {
  return inOrder(steps.flatMap(entriesOf));
}

export function inOrder(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => (a.order ?? -1) - (b.order ?? -1));
}

/** More than a card can hold. */
const ENTRIES_PER_LANDING = 100_000;

/** When a change was made. A cost is paid before its step lands, if that is held back or overruled. */
export function landingOfEntry({ order }: Entry): number | undefined {
  return order === undefined ? undefined : Math.floor(order / ENTRIES_PER_LANDING);
}

export function addEntry(record: CardRecord, id: number, entry: Entry): void {
  const order = record.steps.reduce(
    (count, step) => count + entriesOf(step).length,
    record.landed * ENTRIES_PER_LANDING,
  );
  (stepAt(record, id).changes ??= []).push({ ...entry, order });
}

/** Notes how the words that a step stores were made. */
export function keepPhrases(step: Step): void {
  const phrases = phrasesIn([step.choices, step.facts, step.warnings, step.counted], step.phrases);
  if (phrases.length > 0) step.phrases = phrases;
  else delete step.phrases;
}

/** A step as this client reads it. Rules never resolve from this, so that what they write is the same for all. */
export function inOwnWords(step: Step): Step {
  const { phrases, choices, facts, warnings, counted } = step;
  return phrases ? { ...step, ...rewordedWithin({ choices, facts, warnings, counted }, phrases) } : step;
}

/** Whether a step's dice are hidden, so that its changes must wait for the GM to reveal them. */
export function isHeld(record: CardRecord, step: Step): boolean {
  return record.mode === "blind" && step.faces !== undefined;
}
