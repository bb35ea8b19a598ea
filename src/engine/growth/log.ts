// The short record, on a character's sheet, of how they have grown.
import * as v from "valibot";
import type { Change } from "../changes/change";
import { readList } from "../data/json";
import { Phrase, phraseOf } from "../text/phrases";
import { reworded } from "../text/reword";
import type { Ref, Stored } from "../world/documents";
import { listAt } from "../world/values";
import type { World } from "../world/world";

const GROWTH_LOG = "system.growthLog";

const GrowthEntry = v.object({
  id: v.string(),
  /** The real date, in milliseconds. */
  at: v.number(),
  text: v.string(),
  phrase: v.optional(Phrase),
});
export type GrowthEntry = v.InferOutput<typeof GrowthEntry>;

/** Oldest first, in this client's language. */
export function growthLogOf(actor: Stored): GrowthEntry[] {
  return readList(GrowthEntry, listAt(actor, GROWTH_LOG)).map((entry) => ({
    ...entry,
    text: reworded(entry.text, entry.phrase),
  }));
}

/** Takes out the line with this id, if there is one. */
export function unlogGrowth(actor: Stored, id: string): Change[] {
  const stored = readList(GrowthEntry, listAt(actor, GROWTH_LOG)).filter((entry) => entry.id === id);
  return stored.map((member) => ({ kind: "list", doc: actor.uuid, path: GROWTH_LOG, member, to: false }));
}

/** Adds a line. Whoever may read the sheet may read it, so it must hold nothing that they may not know. */
export function logGrowth(world: World, actor: Ref, text: string, id = world.newId()): Change {
  const phrase = phraseOf(text);
  const member = { id, at: world.today.getTime(), text, ...(phrase && { phrase }) };
  return { kind: "list", doc: actor.uuid, path: GROWTH_LOG, member, to: true };
}
