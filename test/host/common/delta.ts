import { applyChanges } from "./changes";
import { childrenOf, embeddedIn, type DocumentName, type Source } from "./hierarchy";
import { deepClone, type Data } from "./objects";

/** The source of an unlinked token's actor: the world actor with the token's differences laid over it. */
export function syntheticSource(base: Source, delta: Data): Source {
  const actor = deepClone(base);
  for (const key of ["name", "type", "img", "system", "flags", "ownership"]) {
    if (delta[key] !== undefined && delta[key] !== null) applyChanges(actor, { [key]: delta[key] });
  }
  for (const name of embeddedIn("Actor")) {
    const children = childrenOf(actor, name);
    for (const entry of childrenOf(delta, name)) putEntry(children, entry._id, entry._tombstone ? undefined : entry);
  }
  return actor;
}

/** Once a token touches an item or effect, its delta holds the whole of it, or a tombstone. */
export function adoptChild(delta: Data, base: Source, actor: Source, name: DocumentName, id: string): void {
  const find = (owner: Source): Source | undefined => childrenOf(owner, name).find((child) => child._id === id);
  putEntry(childrenOf(delta, name), id, find(actor) ?? (find(base) && { _id: id, _tombstone: true }));
}

function putEntry(list: Source[], id: string, entry: Source | undefined): void {
  const index = list.findIndex((other) => other._id === id);
  list.splice(index < 0 ? list.length : index, 1, ...(entry ? [deepClone(entry)] : []));
}
