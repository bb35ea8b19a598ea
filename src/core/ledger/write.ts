import * as v from "valibot";
import { type Changeable, findDocument, updatePaths } from "../lookup";
import { type Data, type Entry, splitUuid } from "./change";
import { hasStatus } from "./plan";
import { fingerprint, storedNumber } from "./values";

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
    return made && [{ kind: "create", doc: entry.doc, name: entry.name, print: fingerprint(made) }];
  }
  if (entry.kind === "delete") {
    await document?.delete();
    return findDocument(entry.doc) ? null : [entry];
  }
  if (!document) return null;
  if (entry.kind !== "status") return updateValues(document, group, stamp);
  if (document instanceof Actor && hasStatus(document, entry.id) !== entry.to) {
    await document.toggleStatusEffect(entry.id, { active: entry.to });
  }
  return hasStatus(findDocument(entry.doc) ?? document, entry.id) === entry.to ? [entry] : null;
}

async function updateValues(document: Changeable, group: readonly Entry[], stamp: Stamp): Promise<Entry[] | null> {
  const stamps = stampsOn(document);
  if (stamps.includes(stamp.id)) return [...group];
  const kept = stamps.filter((id, index) => index > stamps.length - STAMPS_KEPT || stamp.isStillNeeded(id));
  const update: Data = { [STAMPS_PATH]: [...kept, stamp.id] };
  const made = group.map((entry) => {
    if (entry.kind === "set") update[entry.path] = entry.to;
    if (entry.kind !== "adjust") return entry;
    // Read again, so that a number typed in since the plan was made is not lost.
    const from = Number(update[entry.path] ?? storedNumber(document, entry.path));
    const by = Math.max(entry.by, -from);
    update[entry.path] = from + by;
    return { ...entry, from, by };
  });
  await updatePaths(document, update);
  return stampsOn(findDocument(document.uuid) ?? document).includes(stamp.id) ? made : null;
}

function stampsOn(document: Changeable): string[] {
  return v.parse(Stamps, foundry.utils.getProperty(document._source, STAMPS_PATH));
}

async function createAt(uuid: string, data: Data): Promise<void> {
  const { parent, documentName, id } = splitUuid(uuid);
  const holder: unknown = parent ? foundry.utils.fromUuidSync(parent, { strict: false }) : null;
  const source = { ...data, _id: id };
  if (documentName === "Combatant" && holder instanceof Combat) {
    await holder.createEmbeddedDocuments("Combatant", [source], { keepId: true });
  } else if (documentName === "Item" && holder instanceof Actor && isItemSource(source)) {
    await holder.createEmbeddedDocuments("Item", [source], { keepId: true });
  } else if (documentName === "Actor" && !parent && isActorSource(source)) {
    await Actor.implementation.create(source, { keepId: true });
  }
}

function isItemSource(source: Data): source is Data & { name: string; type: Item.SubType } {
  return typeof source.name === "string" && String(source.type) in CONFIG.Item.dataModels;
}

function isActorSource(source: Data): source is Data & { name: string; type: Actor.SubType } {
  return typeof source.name === "string" && String(source.type) in CONFIG.Actor.dataModels;
}
