import * as v from "valibot";
import type { PackEntry } from "../../shared/manifest.ts";
import { shaped } from "../../shared/shape.ts";

const badId = (issue: v.BaseIssue<unknown>): string => `${issue.received} is not a text of 16 letters and digits.`;
const documentSchema = v.looseObject({ _id: v.pipe(v.string(badId), v.regex(/^[A-Za-z0-9]{16}$/, badId)) });

export type PackDocument = v.InferOutput<typeof documentSchema>;

/** A top-level document, with the file to blame for it. */
export interface Source {
  file: string;
  documentName: string;
  document: PackDocument;
}

export interface Pack extends PackEntry {
  sources: Source[];
}

interface Kind {
  /** Its name in a database key, and the field that holds it in a parent. */
  collection: string;
  embeds: string[];
  hasSort: boolean;
}

const kinds: Record<string, Kind> = {
  Actor: { collection: "actors", embeds: ["Item", "ActiveEffect"], hasSort: true },
  Item: { collection: "items", embeds: ["ActiveEffect"], hasSort: true },
  ActiveEffect: { collection: "effects", embeds: [], hasSort: true },
  JournalEntry: { collection: "journal", embeds: ["JournalEntryPage"], hasSort: true },
  JournalEntryPage: { collection: "pages", embeds: [], hasSort: true },
  RollTable: { collection: "tables", embeds: ["TableResult"], hasSort: true },
  TableResult: { collection: "results", embeds: [], hasSort: false },
  Scene: { collection: "scenes", embeds: ["Token"], hasSort: true },
  Token: { collection: "tokens", embeds: [], hasSort: false },
  Folder: { collection: "folders", embeds: [], hasSort: true },
};

export function kindOf(documentName: string): Kind {
  const kind = kinds[documentName];
  if (!kind) throw new Error(`${documentName} is not among the documents in tools/build/packs/documents.ts.`);
  return kind;
}

export function asDocuments(list: unknown): PackDocument[] {
  return shaped(v.array(v.unknown()), list).map((entry) => shaped(documentSchema, entry));
}

export function embeddedIn(parent: PackDocument, documentName: string): PackDocument[] {
  return asDocuments(parent[kindOf(documentName).collection] ?? []);
}

export interface Member {
  documentName: string;
  document: PackDocument;
  /** The end of its uuid, such as `Actor.<id>.Item.<id>`. */
  path: string;
}

/** A document and everything embedded in it, at any depth. */
export function family(documentName: string, document: PackDocument, parentPath = ""): Member[] {
  const path = `${parentPath}${documentName}.${document._id}`;
  const descendants = kindOf(documentName).embeds.flatMap((childName) =>
    embeddedIn(document, childName).flatMap((child) => family(childName, child, `${path}.`)),
  );
  return [{ documentName, document, path }, ...descendants];
}
