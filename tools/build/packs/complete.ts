import type { Manifest } from "../../shared/manifest.ts";
import { isRecord } from "../../shared/shape.ts";
import type { Index } from "./check.ts";
import { embeddedIn, kindOf, type PackDocument, type Source } from "./documents.ts";
import { plannedScene } from "./scenes.ts";

/** The gap that Foundry leaves between neighbours, so that a dragged row fits between them. */
const SORT_STEP = 100_000;

/** A source with its shorthand written out. */
export function expanded(root: string, source: Source, index: Index, systemId: string): PackDocument {
  if (source.documentName === "Scene") return plannedScene(root, source, index, systemId);
  return source.documentName === "Actor" ? withCopiedItems(source.document, index) : source.document;
}

/** Replaces each `{ _id, from, ...overrides }` among an actor's items with a copy of the item that it names. */
function withCopiedItems(actor: PackDocument, index: Index): PackDocument {
  const items = embeddedIn(actor, "Item").map(({ from, ...item }) => {
    if (from === undefined) return item;
    const original = typeof from === "string" ? index.get(from) : undefined;
    if (original?.documentName !== "Item" || "from" in original.document) {
      throw new Error(`"from: ${JSON.stringify(from)}" leads nowhere: it must be the uuid of a compendium item.`);
    }
    const { folder: _folder, sort: _sort, ...copy } = original.document;
    return { ...merged(copy, item), _id: item._id, _stats: { compendiumSource: from } };
  });
  return { ...actor, items };
}

/** Objects merge; anything else, lists included, is replaced. */
function merged(base: Record<string, unknown>, overrides: Record<string, unknown>): Record<string, unknown> {
  const result = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const current = base[key];
    result[key] = isRecord(current) && isRecord(value) ? merged(current, value) : value;
  }
  return result;
}

interface Ancestry {
  collections: string[];
  ids: string[];
}

/** Adds what the database needs and people shouldn't have to write: `_key`, `_stats` and `sort`, at every depth. */
export function stamped(
  documentName: string,
  document: PackDocument,
  manifest: Manifest,
  ancestry: Ancestry = { collections: [], ids: [] },
): PackDocument {
  const { collection, embeds } = kindOf(documentName);
  const own = { collections: [...ancestry.collections, collection], ids: [...ancestry.ids, document._id] };
  const [level, ids] = [own.collections.join("."), own.ids.join(".")];
  if (documentName === "Token") {
    // A token has no `_stats`, and its delta is a record of its own.
    const delta = { ...(isRecord(document.delta) && document.delta), _key: `!${level}.delta!${ids}.${document._id}` };
    return { ...document, _key: `!${level}!${ids}`, delta };
  }
  const result: PackDocument = {
    ...document,
    _key: `!${level}!${ids}`,
    _stats: {
      ...(isRecord(document._stats) ? document._stats : {}),
      // Foundry refuses a document from a build newer than its own.
      coreVersion: manifest.compatibility.minimum,
      systemId: manifest.id,
      systemVersion: manifest.version,
    },
  };

  for (const childName of embeds) {
    const kind = kindOf(childName);
    result[kind.collection] = embeddedIn(document, childName).map((child, position) => {
      const sorted = kind.hasSort ? { sort: (position + 1) * SORT_STEP, ...child } : child;
      return stamped(childName, sorted, manifest, own);
    });
  }
  return result;
}
