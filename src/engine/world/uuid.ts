import type { ActorDoc, Doc, Ref } from "./documents";

/** Splits a uuid into the uuid of its parent ("" for none), its kind of document and its id. */
export function splitUuid(uuid: string): { parent: string; documentName: string; id: string } {
  const parts = uuid.split(".");
  const [documentName = "", id = ""] = parts.slice(-2);
  return { parent: parts.slice(0, -2).join("."), documentName, id };
}

/** Says what kind of document a plain uuid names, so that the compiler can check paths into it. */
export function refTo<Target extends Doc = ActorDoc>(uuid: string): Ref<Target> {
  return { uuid };
}

const TOKEN = /^Scene\.\w+\.Token\.\w+(?=\.Actor\.)/;

/** The unlinked token that a document is in, or "". */
export function tokenHolding(uuid: string): string {
  return TOKEN.exec(uuid)?.[0] ?? "";
}

/** What a token's actor, or something of theirs, is a copy of. Any other document is its own original. */
export function originalUuid(uuid: string): string {
  const token = tokenHolding(uuid);
  return token ? uuid.slice(token.length + 1) : uuid;
}
