import { applyChanges } from "./changes";
import type { DocumentName, Source } from "./hierarchy";
import type { Data } from "./objects";
import type { Generation } from "./runtime";

export type Action = "create" | "update" | "delete";

/** One step from a top-level document down to an embedded one. */
export type Step = [name: DocumentName, id: string];

export interface Write {
  action: Action;
  documentName: DocumentName;
  parent: Step[];
  pack: string | null;
  /** Whole sources to create, changes to apply, or bare ids to delete. */
  entries: Source[];
  options: Data;
}

export interface Written extends Write {
  userId: string;
  /** The token's new delta, when the write was to an unlinked token's actor. */
  delta?: Data;
}

export interface PackMetadata {
  id: string;
  name: string;
  label: string;
  type: DocumentName;
  packageType: "system" | "world";
  packageName: string;
  path?: string;
  system?: string;
  ownership: Record<string, string>;
  flags: Data;
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Source[];
  folders: Source[];
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface TypeDeclaration {
  htmlFields?: string[];
  gmOnlyFields?: string[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string | number; maximum?: string | number };
  esmodules?: string[];
  scripts?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  packs?: (Pick<PackMetadata, "name" | "label" | "type"> & Partial<PackMetadata>)[];
  packFolders?: PackFolder[];
  documentTypes: Record<string, Record<string, TypeDeclaration>>;
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Welcome {
  generation: Generation;
  opposite: readonly string[];
  worldId: string;
  userId: string;
  activeUsers: string[];
  manifest: Manifest;
  /** Default `system` data from template.json, by document name and type. */
  model: Record<string, Record<string, Data>>;
  /** What is wrong with the system's files, for the console. */
  problems: string[];
  collections: Record<string, Source[]>;
  packs: PackSummary[];
}

export type Request =
  | { type: "write"; write: Write }
  | { type: "readPack"; pack: string; ids?: string[] }
  | { type: "createPack"; metadata: Pick<PackMetadata, "name" | "label" | "type"> }
  | { type: "deletePack"; pack: string }
  | { type: "emit"; channel: string; payload: unknown }
  | { type: "targets"; uuids: string[] }
  | { type: "query"; userId: string; queryId: string; name: string; data: unknown; timeout?: number }
  | { type: "answer"; userId: string; queryId: string; result?: unknown; error?: string };

export interface ChangedFile {
  packageType: "system";
  packageId: string;
  path: string;
  extension: string;
  content: string;
}

export type Broadcast =
  | { type: "fileChanged"; file: ChangedFile }
  | { type: "welcome"; welcome: Welcome }
  | { type: "reply"; requestId: number; result?: unknown; error?: string }
  | { type: "written"; written: Written }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "packCreated"; pack: PackSummary }
  | { type: "packDeleted"; pack: string }
  /** Relayed requests: `userId` is the sender, as the server knows it. */
  | (Extract<Request, { type: "emit" | "targets" | "query" | "answer" }> & { userId: string });

/** Server and clients make the same change to their copy of a list. */
export function applyWrite(list: Source[], { action, documentName, entries }: Write): void {
  for (const entry of entries) {
    const index = list.findLastIndex((source) => source._id === entry._id);
    if (action === "create") list[index < 0 ? list.length : index] = entry;
    else if (index < 0) continue;
    else if (action === "update") applyChanges(list[index]!, entry, documentName);
    else list.splice(index, 1);
  }
}

export function indexEntry(source: Source): Source {
  const { _id, name, img, type, sort, folder } = source;
  return { _id, name, img, type, sort, folder };
}
