// Tells whether anyone has edited a document since a card made it.
import { type Data, isRecord, recordsIn } from "../data/json";
import type { Doc } from "../world/documents";
import type { World } from "../world/world";

const OWN_PARTS = ["name", "img", "type", "system", "text", "description", "changes", "actorId", "tokenId"];
const EMBEDDED = ["items", "effects", "pages", "results", "cards"];

/** The parts of a document's source, and of all that it holds, that a person would miss. */
export function substanceOf(source: object): Data {
  const parts = Object.entries(source).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    if (EMBEDDED.includes(key)) return [[key, recordsIn(value).map(substanceOf)]];
    return OWN_PARTS.includes(key) ? [[key, structuredClone(value)]] : [];
  });
  return Object.fromEntries(parts);
}

export function isAsMade(world: World, document: Doc, made: Data): boolean {
  return comparable(world, substanceOf(document._source)) === comparable(world, made);
}

/** Whether two items are the same thing, however many each is and whoever wears it. */
export function areAlike(world: World, ...sources: [object, object]): boolean {
  const [first, second] = sources.map((source) => {
    const { system, ...rest } = substanceOf(source);
    return comparable(world, { ...rest, system: { ...(isRecord(system) && system), quantity: 1, worn: true } });
  });
  return first === second;
}

/** The same text whatever the order of its lists, since an undo puts a member back at the end. */
export function unordered(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(unordered).toSorted().join()}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const parts = Object.entries(value).flatMap(([key, each]) => (each === undefined ? [] : `${key}:${unordered(each)}`));
  return `{${parts.toSorted().join()}}`;
}

/** What an upgrade of the system or of Foundry does to a document is nobody's edit, so it is left out. */
function comparable(world: World, source: Data): string {
  const { name, img, type, text, description } = source;
  const upgraded = isRecord(source.system) ? world.upgradeSystem(String(type), source.system) : {};
  const { schemaVersion, mended, fired, changes = source.changes, ...system } = upgraded;
  // An effect's changes moved into its `system` in v14, where their values needn't be text.
  const effects = recordsIn(changes).map(({ key, value }) => `${String(key)} ${String(value)}`);
  const held = EMBEDDED.flatMap((key) => recordsIn(source[key])).map((each) => comparable(world, each));
  return [name, img, system, text, description, effects].map(unordered).join() + held.toSorted().join("");
}
