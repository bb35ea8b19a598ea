import { inFile, ToolError } from "../../shared/errors.ts";
import type { Manifest } from "../../shared/manifest.ts";
import { isRecord } from "../../shared/shape.ts";
import { family, type Member, type Pack, type Source } from "./documents.ts";

/** Every document in the packs, embedded ones too, by uuid. */
export type Index = Map<string, Member & { file: string }>;

export function indexPacks(packs: Pack[], systemId: string): Index {
  const index: Index = new Map();
  for (const pack of packs) {
    for (const { file, documentName, document } of pack.sources) {
      inFile(file, () => {
        for (const member of family(documentName, document)) {
          const uuid = `Compendium.${systemId}.${pack.name}.${member.path}`;
          const twin = index.get(uuid);
          if (twin) throw new Error(`the _id ${member.document._id} is already used in ${twin.file}.`);
          index.set(uuid, { ...member, file });
        }
      });
    }
  }
  return index;
}

/** A starter keeps its ids in the world, where all documents of one kind share a collection. */
export function checkIdsDiffer(packs: Pack[]): void {
  const files = new Map<string, string>();
  for (const { file, documentName, document } of packs.flatMap((pack) => pack.sources)) {
    const key = `${documentName}.${document._id}`;
    const twin = files.get(key);
    if (twin) throw new ToolError(`${file}: the _id ${document._id} is already used in ${twin}.`);
    files.set(key, file);
  }
}

/** Throws for what Foundry would load without complaint and then drop, or show as a broken link. */
export function checkSource({ documentName, document }: Source, pack: Pack, manifest: Manifest, index: Index): void {
  for (const member of family(documentName, document)) checkType(member, manifest);

  const { folder } = document;
  const isFolder = (source: Source): boolean => source.documentName === "Folder" && source.document._id === folder;
  if (folder !== undefined && folder !== null && !pack.sources.some(isFolder)) {
    throw new Error(`the folder ${JSON.stringify(folder)} is not in this pack's _folders.yml.`);
  }

  const uuidPattern = new RegExp(`Compendium\\.${manifest.id}(?:\\.[\\w-]+)+`, "g");
  for (const [uuid] of textsIn(document).flatMap((text) => [...text.matchAll(uuidPattern)])) {
    if (!index.has(uuid)) throw new Error(`${uuid} leads nowhere.`);
  }
}

function checkType({ documentName, document }: Member, manifest: Manifest): void {
  if (documentName !== "Actor" && documentName !== "Item") return;
  const declared = Object.keys(manifest.documentTypes[documentName] ?? {});
  if (!declared.some((type) => type === document.type)) {
    const type = JSON.stringify(document.type);
    throw new Error(
      `${documentName} ${document._id} has the type ${type}, which system.json doesn't declare. If it is new, run npm run template.`,
    );
  }
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isRecord(value) ? Object.values(value).flatMap(textsIn) : [];
}
