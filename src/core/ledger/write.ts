import * as v from "valibot";
import { isSame } from "../json";
import { type Changeable, classOf, createAll, findDocument, updatePaths } from "../lookup";
import { type Data, type Entry, splitUuid } from "./change";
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

/** Gathers entries so that each document's values go in one update, and a run of creations or deletions in one write. */
export function groupWrites<Each extends { entry: Entry }>(planned: readonly Each[]): Each[][] {
  const groups = new Map<string, Each[]>();
  let run = "";
  for (const [index, each] of planned.entries()) {
    const { kind, doc } = each.entry;
    const batch = `${kind} ${doc.slice(0, doc.lastIndexOf("."))} `;
    const isValue = "path" in each.entry;
    if (!isValue && (kind === "status" || !run.startsWith(batch))) run = batch + index;
    const key = isValue ? doc : run;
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
  const document = findDocument(first.doc);
  if (!document) return [];
  if (first.kind !== "status") return (await updateValues(document, group, stamp)) ?? [];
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

async function updateValues(document: Changeable, group: readonly Entry[], stamp: Stamp): Promise<Entry[] | null> {
  const stamps = stampsOn(document);
  if (stamps.includes(stamp.id)) return [...group];
  const kept = stamps.filter((id, index) => index > stamps.length - STAMPS_KEPT || stamp.isStillNeeded(id));
  const update: Data = { [STAMPS_PATH]: [...kept, stamp.id] };
  const made = group.map((entry) => addToUpdate(update, document, entry));
  await updatePaths(document, update);
  const after = findDocument(document.uuid) ?? document;
  if (!stampsOn(after).includes(stamp.id)) return null;
  // Foundry cleans what it stores, and an undo compares with what was stored.
  const isLastSet = (entry: Entry): entry is Entry & { kind: "set" } =>
    entry.kind === "set" && update[entry.path] === entry.to;
  return made.map((entry) => (isLastSet(entry) ? { ...entry, to: storedValue(after, entry.path) } : entry));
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
