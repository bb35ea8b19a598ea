import * as v from "valibot";
import { isSame, Json } from "../json";
import { type Changeable, findDocument, updatePaths } from "../lookup";
import { type Data, type Entry, splitUuid } from "./change";
import { isOn } from "./plan";
import { fingerprint, heldAboveFloor, storedList, storedNumber, storedValue } from "./values";

const STAMPS_PATH = "flags.sorceries.stamps";
const STAMPS_KEPT = 4;
const Stamps = v.fallback(v.array(v.string()), []);

/** Tells a write that has been made from one that hasn't, whoever made it. */
export interface Stamp {
  id: string;
  /** Whether an older stamp on the document belongs to a card that is still unfinished. */
  isStillNeeded(id: string): boolean;
}

/** Gathers entries so that each document's values go in one update. */
export function groupWrites<Each extends { entry: Entry }>(planned: readonly Each[]): Each[][] {
  const groups = new Map<string | number, Each[]>();
  for (const [index, each] of planned.entries()) {
    const key = "path" in each.entry ? each.entry.doc : index;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()];
}

/**
 * Makes one group of entries, unless that has been done already. It gives the entries as they
 * really happened, or `null` if the document is gone or something prevented the write.
 */
export async function write(group: readonly Entry[], stamp: Stamp): Promise<Entry[] | null> {
  const [entry] = group;
  if (!entry) return [];
  const document = findDocument(entry.doc);
  if (entry.kind === "create") {
    if (!document) await createAt(entry.doc, entry.data ?? {});
    const made = findDocument(entry.doc);
    const { data, ...rest } = entry;
    return made && [{ ...rest, print: fingerprint(made) }];
  }
  if (entry.kind === "delete") {
    await document?.delete();
    return findDocument(entry.doc) ? null : [entry];
  }
  if (!document) return null;
  if (entry.kind !== "status") return updateValues(document, group, stamp);
  if (document instanceof Actor && isOn(document, entry) !== entry.to) {
    await document.toggleStatusEffect(entry.id, { active: entry.to });
  }
  return isOn(findDocument(entry.doc) ?? document, entry) === entry.to ? [entry] : null;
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
    const list = v.parse(v.array(Json), update[entry.path] ?? storedList(document, entry.path));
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

async function createAt(uuid: string, data: Data): Promise<void> {
  const { parent, documentName, id } = splitUuid(uuid);
  const holder = findDocument(parent);
  const documentClass: unknown = foundry.utils.getProperty(CONFIG, `${documentName}.documentClass`);
  if (isCreator(documentClass) && (holder || !parent)) {
    await documentClass.create({ ...data, _id: id }, { parent: holder, keepId: true });
  }
}

function isCreator(value: unknown): value is { create(data: object, options: object): Promise<unknown> } {
  return typeof value === "function" && "create" in value;
}
