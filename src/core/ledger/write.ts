import * as v from "valibot";
import { turnOptions } from "../fights";
import { isSame } from "../json";
import { type Changeable, classOf, createAll, findDocument, updatePaths } from "../lookup";
import { type Data, type Entry, splitUuid } from "./change";
import { writeMove } from "./move";
import { isOn } from "./plan";
import { fingerprint, heldAboveFloor, listAt, storedNumber, storedValue } from "./values";

const STAMPS_PATH = "flags.sorceries.stamps";
const STAMPS_KEPT = 4;
const Stamps = v.fallback(v.array(v.string()), []);

/** Tells a write that has been made from one that hasn't, whoever made it. */
export interface Stamp {
  id: string;
  /** Whether an older stamp on the document belongs to a card that is still unfinished. */
  isStillNeeded(id: string): boolean;
}

/** Gathers into one write all the values of documents that share a collection, and each run of creations or deletions. */
export function groupWrites<Each extends { entry: Entry }>(planned: readonly Each[]): Each[][] {
  const groups = new Map<string, Each[]>();
  let run = "";
  for (const [index, each] of planned.entries()) {
    const { kind, doc } = each.entry;
    const collection = doc.slice(0, doc.lastIndexOf("."));
    const batch = `${kind} ${collection} `;
    const isValue = "path" in each.entry;
    if (!isValue && (kind === "status" || kind === "move" || !run.startsWith(batch))) run = batch + index;
    const key = isValue ? collection : run;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(each);
  }
  return [...groups.values()];
}

/**
 * Makes one group of entries, unless that has been done already. It gives each entry as it really
 * happened, or `null` if its document is gone or something prevented the write.
 */
export async function write(group: readonly Entry[], stamp: Stamp): Promise<(Entry | null)[]> {
  const [first] = group;
  if (!first) return [];
  if (first.kind === "create" || first.kind === "delete") return createOrDelete(first, group);
  if (first.kind === "move") return (await writeMove(first)) ? [first] : [];
  if (first.kind !== "status") return updateValues(first, group, stamp);
  const document = findDocument(first.doc);
  if (!document) return [];
  if (document instanceof Actor && isOn(document, first) !== first.to) {
    await document.toggleStatusEffect(first.id, { active: first.to });
  }
  return isOn(findDocument(first.doc) ?? document, first) === first.to ? [first] : [];
}

async function createOrDelete({ kind, doc }: Entry, group: readonly Entry[]): Promise<(Entry | null)[]> {
  const { parent, documentName } = splitUuid(doc);
  const holder = findDocument(parent);
  if (parent && !holder) return [];
  const left = group.filter((entry) => (findDocument(entry.doc) === null) === (kind === "create"));
  const sources = left.map((entry) => ({ ...("data" in entry && entry.data), _id: splitUuid(entry.doc).id }));
  if (kind === "create") await createAll(documentName, holder, sources);
  else if (left.length > 0)
    await classOf(documentName).deleteDocuments(
      sources.map(({ _id }) => _id),
      { parent: holder },
    );
  return group.map((entry) => {
    const made = findDocument(entry.doc);
    if (entry.kind !== "create") return made ? null : entry;
    const { data, ...rest } = entry;
    return made && { ...rest, print: fingerprint(made) };
  });
}

async function updateValues({ doc }: Entry, group: readonly Entry[], stamp: Stamp): Promise<(Entry | null)[]> {
  const updates = new Map<string, Data>();
  const made = group.map((entry) => {
    const document = findDocument(entry.doc);
    if (!document || stampsOn(document).includes(stamp.id)) return entry;
    const update = updates.get(entry.doc) ?? { [STAMPS_PATH]: restamped(document, stamp) };
    updates.set(entry.doc, update);
    return addToUpdate(update, document, entry);
  });
  const { parent, documentName } = splitUuid(doc);
  const options = turnOptions(parent);
  if (updates.size > 1) {
    const batch = [...updates].map(([uuid, update]) => ({ ...update, _id: splitUuid(uuid).id }));
    await classOf(documentName).updateDocuments(structuredClone(batch), { parent: findDocument(parent), ...options });
  } else {
    for (const [uuid, update] of updates) {
      const document = findDocument(uuid);
      if (document) await updatePaths(document, update, { ...options });
    }
  }
  return made.map((entry) => {
    const after = findDocument(entry.doc);
    if (!after || !stampsOn(after).includes(stamp.id)) return null;
    // Foundry cleans what it stores, and an undo compares with what was stored.
    const isLastSet = entry.kind === "set" && updates.get(entry.doc)?.[entry.path] === entry.to;
    return isLastSet ? { ...entry, to: storedValue(after, entry.path) } : entry;
  });
}

function restamped(document: Changeable, stamp: Stamp): string[] {
  const stamps = stampsOn(document);
  return [...stamps.filter((id, index) => index > stamps.length - STAMPS_KEPT || stamp.isStillNeeded(id)), stamp.id];
}

/** Reads numbers and lists again, so that an edit made since the plan is not lost. */
function addToUpdate(update: Data, document: Changeable, entry: Entry): Entry {
  if (entry.kind === "set") update[entry.path] = entry.to;
  if (entry.kind === "list") {
    const pending = update[entry.path];
    const list: readonly unknown[] = Array.isArray(pending) ? pending : listAt(document, entry.path);
    update[entry.path] = [...list.filter((each) => !isSame(each, entry.member)), ...(entry.to ? [entry.member] : [])];
  }
  if (entry.kind !== "adjust") return entry;
  const from = Number(update[entry.path] ?? storedNumber(document, entry.path));
  const by = heldAboveFloor(document, entry.path, from, entry.by);
  update[entry.path] = from + by;
  return { ...entry, from, by };
}

function stampsOn(document: Changeable): string[] {
  return v.parse(Stamps, foundry.utils.getProperty(document._source, STAMPS_PATH));
}
