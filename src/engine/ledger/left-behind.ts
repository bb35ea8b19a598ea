// Things that an actor handed over just before the same step deleted them.
import type { Entry, EntryOf } from "../changes/entry";
import { recordsIn } from "../data/json";
import { splitUuid } from "../world/uuid";

/** Parts those handovers from the rest of a run, since they can go back only once the actor has come back without them. */
export function splitLeftBehind(entries: readonly Entry[]): [rest: Entry[], handovers: Entry[]] {
  const deleted = entries.flatMap(({ kind, doc }) => (kind === "delete" ? doc : []));
  const left: EntryOf<"move" | "transfer">[] = [];
  const rest = entries.flatMap((entry): Entry[] => {
    if ("into" in entry) {
      // An overrule may have brought one back already.
      const out = left.findIndex(({ doc, into }) => doc === entry.into && into === entry.doc);
      if (out >= 0) left.splice(out, 1);
      else if (deleted.includes(splitUuid(entry.doc).parent)) left.push(entry);
      else return [entry];
      return [];
    }
    if (entry.kind !== "delete" || left.length === 0 || !entry.data.items) return [entry];
    const items = recordsIn(entry.data.items).filter(
      ({ _id }) => !left.some(({ doc }) => doc === `${entry.doc}.Item.${String(_id)}`),
    );
    return [{ ...entry, data: { ...entry.data, items } }];
  });
  return [rest, left];
}
