import { findDocument, owns } from "../lookup";
import { type Entry, splitUuid } from "./change";

const OWNERS_PATHS = /^(?:system\.|flags\.sorceries\.|(?:name|img|initiative|prototypeToken\.name)$)/;

/**
 * Whether a user could have made this change with their own rights. A card is trusted only as far as
 * its author is, since the author can edit it.
 */
export function mayMake(user: User.Implementation | null, entry: Entry): boolean {
  // A card whose author has been deleted can no longer be edited by them.
  if (!user || user.isGM) return true;
  if (entry.kind === "move") {
    return [entry.doc, entry.into].every((doc) => mayMake(user, { kind: "create", doc, name: entry.name }));
  }
  if (entry.kind === "create" || entry.kind === "delete") {
    const { parent, documentName } = splitUuid(entry.doc);
    const actor = findDocument(parent);
    return ["Item", "ActiveEffect"].includes(documentName) && actor !== null && owns(user, actor);
  }
  if (entry.doc === user.uuid) return entry.kind === "set" && entry.path === "character";
  const document = findDocument(entry.doc);
  return document !== null && owns(user, document) && (entry.kind === "status" || OWNERS_PATHS.test(entry.path));
}
