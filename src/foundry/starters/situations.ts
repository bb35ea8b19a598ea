// A situation is a GM's journal, with the handout, scene, people and things that it links to.
import { type Data, type Doc, recordsIn, splitUuid, storedValue, valueAt, type World } from "../../engine";

/** A link to one of our entries that the world can hold a copy of, or to something within one. */
export const ENTRY_LINK = /@UUID\[(Compendium\.sorceries\.[\w-]+\.(?:Actor|Item|JournalEntry|Scene)\.\w+)/g;
/** One character names another, such as its master, by the uuid that their copy will have. */
const COMPANION = /"(Actor\.\w{16})"/g;

export function isSituation(entry: Doc | null): entry is Doc {
  return entry !== null && storedValue(entry, "flags.sorceries.situation") === true;
}

/** The compendium's actor that a token of one of our scenes stands for. */
export function entryOfToken(token: Data): string | undefined {
  const uuid = valueAt(token, "flags.sorceries.actor");
  return typeof uuid === "string" ? uuid : undefined;
}

function found(source: Data, pattern: RegExp): string[] {
  return [...JSON.stringify(source).matchAll(pattern)].map(([, uuid = ""]) => uuid);
}

/** These entries, with the actors of their tokens and the companions that they name. */
export async function withTheirActors(world: World, uuids: readonly string[]): Promise<string[]> {
  const wanted = new Set(uuids);
  // A set's loop also reaches what is added to it on the way.
  for (const uuid of wanted) {
    const source = (await world.load(uuid))?.toObject();
    if (!source) continue;
    const companions = found(source, COMPANION).map((actor) => `${splitUuid(uuid).parent}.${actor}`);
    const actors = [...recordsIn(source.tokens).flatMap((token) => entryOfToken(token) ?? []), ...companions];
    for (const actor of actors) wanted.add(actor);
  }
  const entries = await Promise.all([...wanted].map((uuid) => world.load(uuid)));
  return [...wanted].filter((_uuid, index) => entries[index]);
}

/** All that loading a situation copies. The guide, the starter and other situations stay where they are. */
export async function partsOfSituation(world: World, situation: Doc): Promise<string[]> {
  const parts: string[] = [];
  for (const uuid of found(situation.toObject(), ENTRY_LINK)) {
    const entry = await world.load(uuid);
    const isElsewhere = entry?.documentName === "JournalEntry" && (entry.pack !== situation.pack || isSituation(entry));
    if (!isElsewhere) parts.push(uuid);
  }
  return withTheirActors(world, [...parts, situation.uuid]);
}
