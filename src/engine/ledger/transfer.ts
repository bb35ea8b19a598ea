// Moving some of a stack, or of a purse. One entry holds both sides, so that nothing is made or lost on the way.
import type { Entry, EntryOf } from "../changes/entry";
import { type Data, deepCopy } from "../data/json";
import { MAX_COUNT } from "../data/limits";
import { setValueAt } from "../data/paths";
import { countOf, countPathOf, placeOf, QUANTITY, sourceAt } from "../world/stacks";
import { splitUuid } from "../world/uuid";
import type { World, WritableWorld } from "../world/world";
import { areAlike } from "./made";
import type { ApplierTab } from "./tab";
import { type Stamp, stampsOn, writeValues } from "./values";

type Transfer = EntryOf<"transfer">;

/** A transfer as the plain changes that it comes to, for telling what was built on it. Any other entry is itself. */
export function partsOf(entry: Entry): Entry[] {
  if (entry.kind !== "transfer") return [entry];
  const { order, doc, into, name, amount, from, data = {} } = entry;
  const path = countPathOf(doc);
  const gain: Entry = entry.makes
    ? { kind: "create", order, doc: into, name, data }
    : { kind: "adjust", order, doc: into, path, from: 0, by: amount };
  const deletion: Entry[] = entry.empties ? [{ kind: "delete", order, doc, name, data }] : [];
  return [{ kind: "adjust", order, doc, path, from, by: -amount, cost: true }, gain, ...deletion];
}

/**
 * One card's steps, less a transfer and its refusal. Reversed in turn, they could need what has been spent since. They
 * stay if the count at either end was set by one of the `others` that are being undone, which must find it as it left it.
 */
export function withoutRoundTrips(world: World, steps: readonly Entry[][], others: readonly Entry[]): Entry[][] {
  const wasSet = (end: string): boolean =>
    others.some((each) => each.kind === "set" && each.doc === end && each.path === countPathOf(end));
  const all = steps.flat().filter((entry) => entry.kind === "transfer");
  const transfers = all.filter(({ doc, into }) => !wasSet(doc) && !wasSet(into));
  const undoes = (a: Transfer, b: Transfer): boolean =>
    a.doc === b.into && !a.makes === !b.empties && (!a.makes || areAlike(world, a.data ?? {}, b.data ?? {}));
  const isCancelled = (entry: Entry, own: Entry[]): boolean =>
    entry.kind === "transfer" &&
    transfers.some(
      (other) => !own.includes(other) && other.amount === entry.amount && undoes(entry, other) && undoes(other, entry),
    );
  return steps.map((entries) => entries.filter((entry) => !isCancelled(entry, entries)));
}

/** As much goes back as is still there, and has room. A new stack that someone has since edited stays whole. */
export function reverseTransfer(world: World, transfer: Transfer): { entries: Entry[]; missed: Entry[] } {
  const [origin, place] = [world.find(transfer.doc), world.find(transfer.into)];
  const canReturn = origin ?? world.find(splitUuid(transfer.doc).parent)?.documentName === "Actor";
  const isEdited = place && transfer.makes && !areAlike(world, place._source, transfer.data ?? {});
  const room = MAX_COUNT - (origin ? countOf(origin) : 0);
  if (!place || !canReturn || isEdited || countOf(place) === 0 || room === 0)
    return { entries: [], missed: [transfer] };

  const from = countOf(place);
  const amount = Math.min(transfer.amount, from, room);
  const back: Transfer = {
    kind: "transfer",
    doc: transfer.into,
    into: transfer.doc,
    name: transfer.name,
    amount,
    from,
  };
  if (transfer.makes && amount === from) back.empties = true;
  if (!origin) {
    back.data = transfer.data ?? place.toObject();
    back.makes = placeOf(back.data);
  }
  return { entries: [back], missed: amount < transfer.amount ? [transfer] : [] };
}

/** Makes a transfer, or finishes one that another applier began. What can't arrive is put back. */
export async function writeTransfer(tab: ApplierTab, transfer: Transfer, stamp?: Stamp): Promise<Transfer | null> {
  const { world } = tab;
  const { doc, into, amount, empties } = transfer;
  const origin = world.find(doc);
  if (!origin) return empties && world.find(into) ? transfer : null;
  const refund = stamp && { ...stamp, id: `${stamp.id}:back` };
  if (refund && stampsOn(origin).includes(refund.id)) return null;

  // All of it leaves or none, since a stamp couldn't tell the next applier how much had.
  const hasLeft = stamp !== undefined && stampsOn(origin).includes(stamp.id);
  if (!hasLeft && (countOf(origin) < amount || (await add(world, doc, -amount, stamp)) === 0)) return null;
  let hasArrived = false;
  try {
    hasArrived = await deliver(world, transfer, stamp);
  } finally {
    tab.checkStillApplier();
    if (!hasArrived) await add(world, doc, amount, refund);
  }
  const left = world.find(doc);
  if (hasArrived && empties && left && countOf(left) === 0) await world.delete([left]);
  return hasArrived ? transfer : null;
}

/** Gives how far the count really moved. */
async function add(world: WritableWorld, doc: string, by: number, stamp: Stamp | undefined): Promise<number> {
  const [made] = await writeValues(world, [{ kind: "adjust", doc, path: countPathOf(doc), from: 0, by }], stamp);
  return made?.kind === "adjust" ? made.by : 0;
}

async function deliver(world: WritableWorld, transfer: Transfer, stamp: Stamp | undefined): Promise<boolean> {
  const { into, amount, makes, data = {} } = transfer;
  if (!makes) return (await add(world, into, amount, stamp)) > 0;
  const holder = world.find(splitUuid(into).parent);
  const source: Data = sourceAt(deepCopy(data), into, makes);
  setValueAt(source, QUANTITY, amount);
  if (holder && !world.find(into)) await world.create("Item", holder, [source]);
  return world.find(into) !== null;
}
