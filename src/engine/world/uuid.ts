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
