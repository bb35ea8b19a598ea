// An unlinked token's actor follows its original in each part that the token doesn't store for itself. A part is one
// value, list or status, or a whole item or effect. The first write to one keeps whatever it had inherited.
import { CONDITIONS_PATH } from "../changes/condition";
import type { Entry } from "../changes/entry";
import { recordsIn } from "../data/json";
import { valueAt } from "../data/paths";
import { countPathOf } from "../world/stacks";
import { originalUuid, tokenHolding } from "../world/uuid";
import type { World } from "../world/world";

export interface Part {
  doc: string;
  path?: string;
  status?: string;
}

const HELD = /^(.*Actor\.\w+\.(Item|ActiveEffect)\.(\w+))/;

/** The part that an entry changes in one of its documents. */
export function partOf(entry: Entry, doc = entry.doc): Part {
  const held = HELD.exec(doc)?.[1];
  if (held) return { doc: held };
  if (entry.kind === "status") return { doc, status: entry.id };
  if (entry.kind === "condition" || entry.kind === "skipTime") return { doc, path: CONDITIONS_PATH };
  return { doc, path: "path" in entry ? entry.path : entry.kind === "transfer" ? countPathOf(doc) : undefined };
}

/** Whether a part is an unlinked token's, and would still change with its original. */
export function follows(world: World, { doc, path, status }: Part): boolean {
  const token = world.find(tokenHolding(doc));
  if (!token) return false;
  const { delta } = token.toObject();
  const stored = (list: string): Record<string, unknown>[] => recordsIn(valueAt(delta, list));
  const [, , kind, id] = HELD.exec(doc) ?? [];
  if (id) return !stored(kind === "Item" ? "items" : "effects").some(({ _id }) => _id === id);
  if (status) return !stored("effects").some(({ statuses }) => Array.isArray(statuses) && statuses.includes(status));
  if (!path) return false;
  const own = valueAt(delta, path);
  // A name or a picture that the token leaves alone is stored as null.
  return own === undefined || (own === null && !path.includes("."));
}

/** Marks an entry that is about to cut a part loose. */
export function withInheritanceNoted(world: World, entry: Entry): Entry {
  const inherits = (doc: string): boolean => {
    const part = tokenHolding(doc) && partOf(entry, doc);
    return part !== "" && follows(world, part) && world.find(originalUuid(part.doc)) !== null;
  };
  const noted: Entry = inherits(entry.doc) ? { ...entry, loosens: true } : entry;
  return noted.kind === "transfer" && inherits(noted.into) ? { ...noted, loosensInto: true } : noted;
}

/** The parts that an entry cut loose. */
export function loosenedBy(entry: Entry): Part[] {
  const into = entry.kind === "transfer" && entry.loosensInto ? [partOf(entry, entry.into)] : [];
  return entry.loosens ? [partOf(entry), ...into] : into;
}
