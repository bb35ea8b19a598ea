import type { Change, Upkeep } from "../changes/change";
import type { Entry, EntryOf } from "../changes/entry";
import { findActor } from "../world/lookup";
import { splitUuid } from "../world/uuid";
import type { WritableWorld } from "../world/world";
import { substanceOf } from "./made";
import { writeMove } from "./move";
import { planChanges } from "./plan";
import type { ApplierTab } from "./tab";
import { writeTransfer } from "./transfer";
import { giveTurnTo, withTurnPassed } from "./turns";
import { isValueEntry, type Stamp, writeValues } from "./values";

/** Gathers into one write all the values of documents that share a collection, and each run of creations or deletions. */
export function groupWrites<Each extends { entry: Entry }>(planned: readonly Each[]): Each[][] {
  const groups = new Map<string, Each[]>();
  let run = "";
  for (const [index, each] of planned.entries()) {
    const { kind, doc } = each.entry;
    const collection = doc.slice(0, doc.lastIndexOf("."));
    const batch = `${kind} ${collection} `;
    const isValue = isValueEntry(each.entry);
    if (!isValue && (kind === "status" || "into" in each.entry || !run.startsWith(batch))) run = batch + index;
    const key = isValue ? collection : run;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(each);
  }
  return [...groups.values()];
}

/**
 * Makes one group of entries, unless that has been done already. It gives each entry as it really
 * happened, or nothing in its place if its document is gone or something prevented the write.
 */
export async function writeGroup(tab: ApplierTab, group: readonly Entry[], stamp?: Stamp): Promise<(Entry | null)[]> {
  const [first] = group;
  switch (first?.kind) {
    case "create":
      return createAll(
        tab.world,
        group.filter((entry) => entry.kind === "create"),
      );
    case "delete":
      return deleteAll(
        tab.world,
        group.filter((entry) => entry.kind === "delete"),
      );
    case "move":
      return (await writeMove(tab, first)) ? [first] : [];
    case "transfer":
      return [await writeTransfer(tab, first, stamp)];
    case "status":
      return (await writeStatus(tab.world, first)) ? [first] : [];
    default:
      return writeValues(tab.world, group.filter(isValueEntry), stamp);
  }
}

async function writeStatus(world: WritableWorld, { doc, id, to }: EntryOf<"status">): Promise<boolean> {
  const actor = findActor(world, doc);
  if (actor && actor.statuses.has(id) !== to) await world.setStatus(actor, id, to);
  return findActor(world, doc)?.statuses.has(id) === to;
}

async function createAll(world: WritableWorld, group: readonly EntryOf<"create">[]): Promise<(Entry | null)[]> {
  const { parent, documentName } = splitUuid(group[0]?.doc ?? "");
  const holder = world.find(parent);
  if (parent && !holder) return [];
  const missing = group.filter(({ doc }) => !world.find(doc));
  const sources = missing.map(({ doc, data }) => ({ ...data, _id: splitUuid(doc).id }));
  if (sources.length > 0) await world.create(documentName, holder, sources);
  for (const { doc, takesTurn } of group) if (takesTurn) await giveTurnTo(world, doc);
  return group.map((entry) => {
    const made = world.find(entry.doc);
    return made && { ...entry, data: substanceOf(made._source) };
  });
}

async function deleteAll(world: WritableWorld, group: readonly EntryOf<"delete">[]): Promise<(Entry | null)[]> {
  const { parent } = splitUuid(group[0]?.doc ?? "");
  if (parent && !world.find(parent)) return [];
  const present = group.flatMap(({ doc }) => world.find(doc) ?? []);
  const deletions = group.map((entry) => withTurnPassed(world, entry, present));
  if (present.length > 0) await world.delete(present);
  return deletions.map((entry) => (world.find(entry.doc) ? null : entry));
}

/** Makes writes that go on no card. Creations come first, so that the other changes can be to what they make. */
export async function writeUpkeep(tab: ApplierTab, upkeep: readonly Upkeep[]): Promise<void> {
  const changes = upkeep.filter((each) => each.kind !== "setting");
  const isCreation = (change: Change): boolean => change.kind === "create";
  for (const stage of [changes.filter(isCreation), changes.filter((change) => !isCreation(change))]) {
    for (const group of groupWrites(planChanges(tab.world, stage).map((entry) => ({ entry })))) {
      await writeGroup(
        tab,
        group.map(({ entry }) => entry),
      );
    }
  }
  for (const each of upkeep) if (each.kind === "setting") await tab.world.setSetting(each.key, each.to);
}
