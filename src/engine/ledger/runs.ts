// A reversal is planned on the world as it stands, so changes that lie on top of each other go back a run at a time.
import { allEntriesOf, type CardRecord, inOrder, type Run } from "../cards/record";
import { type Entry, isCost, withoutCosts } from "../changes/entry";
import type { World } from "../world/world";
import { splitLeftBehind } from "./left-behind";
import { changesThatStand, offsetsFor } from "./offsets";
import { planReversal } from "./reversal";
import { holderOf } from "./stale";
import { withoutRoundTrips } from "./transfer";
import { differOnTurn } from "./turns";

/** These cards' changes, newest first, in a run for each stretch that was one card's, or that lies on what it made. */
export function runsOf(world: World, cards: readonly { id: string; record: CardRecord }[]): Run[] {
  const everything = cards.flatMap(({ record }) => allEntriesOf(record));
  // An outcome that has been overruled counts from then, since nothing was built on it before.
  const parts = cards.flatMap(({ id, record }) =>
    withoutRoundTrips(world, changesThatStand(world, id, record), everything)
      .flatMap((all) => [...all.filter(isCost).map((cost) => [cost]), withoutCosts(all)])
      .flatMap((entries) => (entries.length > 0 ? { id, entries, order: entries.at(-1)?.order ?? -1 } : [])),
  );
  const sorted = parts.toSorted((a, b) => a.order - b.order);
  const runs: Entry[][] = [];
  sorted.forEach(({ id, entries }, at) => {
    const toCome = (): Entry[] => sorted.slice(at).flatMap((part) => (part.id === id ? part.entries : []));
    const isCovered = ({ kind, doc }: Entry): boolean =>
      kind === "create" && entries.some((each) => looksLikeEdit(each, doc)) && !toCome().some(isDeletionOf(doc));
    const isApart = (earlier: Entry): boolean =>
      isCovered(earlier) || entries.some((each) => differOnTurn(earlier, each));
    // A gift that was sent back must come again before it can go back to its giver.
    const isSentOn = [entries, runs[0]].every((run) => run?.some((entry) => "into" in entry));
    if (id !== sorted[at - 1]?.id || isSentOn || runs[0]?.some(isApart)) runs.unshift([]);
    runs[0]?.push(...entries);
  });
  return runs.map((entries) => ({ entries: inOrder(entries) }));
}

/** Within a run, only a new document's own values can be told from a person's edits. All else must go back first. */
function looksLikeEdit(entry: Entry, made: string): boolean {
  return entry.doc === made ? !("path" in entry) : entry.doc.startsWith(`${made}.`);
}

function isDeletionOf(uuid: string): (entry: Entry) => boolean {
  return ({ kind, doc }) => kind === "delete" && doc === uuid;
}

/** Adds to a record's plan as many of its runs as can be written together. */
export function planRuns(world: World, cardId: string, record: CardRecord): void {
  const touched = new Set(record.plan.map(({ entry }) => holderOf(entry.doc)));
  for (let run = record.toReverse[0]; run; run = record.toReverse[0]) {
    const { step } = run;
    const holders = run.entries.map(({ doc }) => holderOf(doc));
    if (step === undefined ? touched.size > 0 : holders.some((each) => touched.has(each))) return;
    record.toReverse.shift();
    const [rest, handovers] = splitLeftBehind(run.entries);
    if (handovers.length > 0) record.toReverse.unshift({ ...run, entries: handovers });
    const { entries, missed } = planReversal(world, rest);
    record.plan.push(...entries.map((entry) => (step === undefined ? { entry } : { entry, step })));
    for (const { doc } of entries) touched.add(holderOf(doc));
    if (step === undefined) noteLeftByUndo(world, cardId, record, missed);
    else record.missed.push(...missed);
  }
}

/** What a bound has held back is tried again with the next run. After the last, it is set against other cards. */
function noteLeftByUndo(world: World, cardId: string, record: CardRecord, missed: readonly Entry[]): void {
  const [next] = record.toReverse;
  next?.entries.push(...missed.filter(({ kind }) => kind === "adjust"));
  record.missed.push(...missed.filter(({ kind }) => !next || kind !== "adjust"));
  if (!next) record.offsets = offsetsFor(world, missed, cardId);
}
