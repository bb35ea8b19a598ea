import { isDocumentName, type Source } from "../../common/hierarchy";
import type { Step } from "../../common/protocol";
import { CONFIG } from "../core/config";
import { game } from "../core/state";
import type { DocumentCollection } from "./collections";
import type { CompendiumCollection } from "./compendium";
import type { BaseDocument } from "./document";
import type { TokenDocument } from "./token";

interface UuidOptions {
  relative?: BaseDocument;
  invalid?: boolean;
  strict?: boolean;
}

function split(uuid: string, relative?: BaseDocument): { pack?: CompendiumCollection; steps: Step[] } {
  if (uuid.startsWith(".") && relative) {
    const isSibling = uuid.split(".").length === 2;
    uuid = isSibling ? relative.uuid.replace(/\.[^.]+$/, uuid) : relative.uuid + uuid;
  }
  const moved = Object.entries(CONFIG.compendium.uuidRedirects).find(([old]) => `${uuid}.`.startsWith(`${old}.`));
  const parts = (moved ? uuid.replace(...moved) : uuid).split(".");
  const pack = parts[0] === "Compendium" ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  if (uuid.startsWith("Compendium.") && !pack) return { steps: [] };
  if (pack && parts.length % 2) parts.unshift(pack.documentName);
  const steps: Step[] = [];
  while (parts.length) {
    const [name, id] = parts.splice(0, 2);
    if (!isDocumentName(name) || !id) return { steps: [] };
    steps.push([name, id]);
  }
  return { pack, steps };
}

export function descend(root: BaseDocument | undefined, steps: Step[], invalid = false): BaseDocument | undefined {
  return steps.reduce((parent, [name, id]) => {
    if (parent?.documentName === "Token" && name === "Actor") {
      if ((parent as TokenDocument).actorLink) throw new Error("A linked token has no actor of its own.");
      return (parent as TokenDocument).actor ?? undefined;
    }
    const collection = Object.values(parent?.collections ?? {}).find(
      (candidate) => candidate.documentClass.documentName === name,
    );
    return collection?.get(id, { invalid });
  }, root);
}

export function parseUuid(uuid: string, { relative }: UuidOptions = {}): object | null {
  const { pack, steps } = split(uuid, relative);
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const collection: DocumentCollection | undefined = pack ?? game.collections.get(first[0]);
  const primary = steps.length > 1 ? { primaryType: first[0], primaryId: first[1] } : {};
  return {
    uuid,
    collection,
    type: last[0],
    id: last[1],
    documentId: first[1],
    embedded: steps.slice(1).flat(),
    ...primary,
  };
}

export async function fromUuid(uuid: unknown, options: UuidOptions = {}): Promise<BaseDocument | null> {
  if (typeof uuid !== "string") return null;
  const { pack, steps } = split(uuid, options.relative);
  if (!pack) return fromUuidSync(uuid, options) as BaseDocument | null;
  const [first, ...rest] = steps;
  if (first?.[0] === "Folder") return pack.folders.get(first[1]) ?? null;
  return (first && descend((await pack.getDocument(first[1])) ?? undefined, rest, options.invalid)) ?? null;
}

/** Gives only the index entry of a compendium's document, since Foundry may have dropped it from memory. */
export function fromUuidSync(uuid: unknown, options: UuidOptions = {}): BaseDocument | Source | null {
  if (typeof uuid !== "string") return null;
  const { relative, invalid = false, strict = true } = options;
  const { pack, steps } = split(uuid, relative);
  const [first, ...rest] = steps;
  if (!first) return null;
  if (!pack) return descend(game.collections.get(first[0])?.get(first[1], { invalid }), rest, invalid) ?? null;
  if (rest.length && strict) throw new Error(`fromUuidSync can't reach ${uuid}: it is embedded, and in a compendium.`);
  const entry = rest.length ? undefined : pack.index.get(first[1]);
  return entry ? { ...entry, pack: pack.collection } : null;
}
