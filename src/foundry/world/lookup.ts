import { type Doc, isDoc, type WorldDocuments } from "../../engine";
import { isEngineDoc } from "./documents";

export function findDocument(uuid: string | undefined): Doc | null {
  if (!uuid || uuid.endsWith(".") || uuid.startsWith("Compendium.") || isRelinked(uuid)) return null;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return isEngineDoc(found) ? found : null;
}

export async function loadDocument(uuid: string): Promise<Doc | null> {
  const found: unknown = uuid && !isRelinked(uuid) ? await foundry.utils.fromUuid(uuid) : null;
  return isEngineDoc(found) ? found : null;
}

/** Foundry throws when asked for the actor that a token had before it was linked. */
function isRelinked(uuid: string): boolean {
  const token: unknown = findDocument(/^(Scene\.\w+\.Token\.\w+)\.Actor\./.exec(uuid)?.[1]);
  return isDoc(token, "Token") && token.actorLink;
}

const COLLECTIONS: Record<keyof WorldDocuments, () => { contents: unknown[] }> = {
  Actor: () => game.actors,
  Cards: () => game.cards,
  ChatMessage: () => game.messages,
  Combat: () => game.combats,
  Folder: () => game.folders,
  Item: () => game.items,
  JournalEntry: () => game.journal,
  RollTable: () => game.tables,
  Scene: () => game.scenes,
  User: () => game.users,
};

export function allDocuments<Name extends keyof WorldDocuments>(documentName: Name): WorldDocuments[Name][] {
  return COLLECTIONS[documentName]().contents.filter((each): each is WorldDocuments[Name] => isDoc(each, documentName));
}
