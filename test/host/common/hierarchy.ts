import type { Data } from "./objects";

export interface Source extends Data {
  _id: string;
}

/** The name of the list that holds each kind of document, in the world or in its parent. */
export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  Card: "cards",
  Cards: "cards",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Token: "tokens",
  User: "users",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

/** In the order in which they are prepared. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "Cards",
  "ChatMessage",
] as const;

const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Cards: ["Card"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Scene: ["Token"],
};

export function isDocumentName(name: unknown): name is DocumentName {
  return typeof name === "string" && Object.hasOwn(COLLECTIONS, name);
}

export function embeddedIn(name: DocumentName | undefined): DocumentName[] {
  return (name && EMBEDDED[name]) ?? [];
}

export function childrenOf(parent: Data, name: DocumentName): Source[] {
  return (parent[COLLECTIONS[name]] ??= []) as Source[];
}

/** Visits a document's source and every source embedded in it. */
export function walkSources(name: DocumentName, source: Data, visit: (name: DocumentName, source: Data) => void): void {
  visit(name, source);
  for (const child of embeddedIn(name)) {
    const entries = source[COLLECTIONS[child]];
    if (Array.isArray(entries)) for (const entry of entries as Data[]) walkSources(child, entry, visit);
  }
}
