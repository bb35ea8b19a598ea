// The world's copies of compendium entries that lack the conditions that those now carry.
import type { Change } from "../changes/change";
import { type Data, isRecord, isSame } from "../data/json";
import { valueAt } from "../data/paths";
import { allGameRules, itemTraits, rulesOfType } from "../games/registry";
import type { Doc, ItemDoc, ItemType, TableResultDoc } from "../world/documents";
import { everyActor, isDoc } from "../world/lookup";
import { listAt, storedValue } from "../world/values";
import type { PackEntry, World } from "../world/world";
import { EMPTIED_FLAG } from "./carried";

export interface StaleCopy {
  name: string;
  /** The name of its actor or table, or "" for an item of the world. */
  holder: string;
  /** What brings it up to date. There are none if someone has edited it. */
  changes: Change[];
}

/** Of the world's items, its actors' and unlinked tokens', and the rows of its tables. */
export async function staleCopies(world: World): Promise<StaleCopy[]> {
  const items = [
    ...world.all("Item"),
    ...everyActor(world).flatMap((actor) => actor.items.contents.filter(isStoredHere)),
  ];
  const carriers = items.filter(({ type }) => itemTraits(type).carries);
  const entries = new Map(
    [...new Set(carriers.map(({ type }) => type))]
      .filter(isItemType)
      .map((type): [string, PackEntry[]] => [type, world.packEntries(type)]),
  );
  const ofItems = carriers.map(async (item) => {
    const { compendiumSource } = item._stats;
    // One that doesn't say where it came from is known by its name and its words.
    const uuid = compendiumSource ?? entries.get(item.type)?.find(({ name }) => name === item.name)?.uuid;
    const original: unknown = uuid?.startsWith("Compendium.sorceries.") && (await world.load(uuid));
    if (!isDoc(original, "Item") || original.type !== item.type) return [];
    return compendiumSource || readsAlike(world, item, original, "system.description")
      ? staleItem(world, item, original)
      : [];
  });
  return [...(await Promise.all(ofItems)).flat(), ...(await staleRows(world))];
}

function isItemType(type: string): type is ItemType {
  return rulesOfType(type) !== undefined;
}

/** An unlinked token follows its actor's items, but for those that it has changed. A write would cut one loose. */
function isStoredHere({ id, actor }: ItemDoc): boolean {
  const own = actor?.token && valueAt(actor.token.toObject(), "delta.items");
  return !actor?.token || (Array.isArray(own) && own.some((each) => valueAt(each, "_id") === id));
}

function staleItem(world: World, item: ItemDoc, original: ItemDoc): StaleCopy[] {
  const traits = itemTraits(item.type);
  const own = traits.refresh?.(item, original) ?? [];
  if (own.length > 0) return [{ name: item.name, holder: item.actor?.name ?? "", changes: own }];

  const { ownState = [], gains = [] } = traits;
  const gained = ["carries", ...gains].map((key) => `system.${key}`);
  const changes = catchingUp(item, original, gained);
  if (changes.length === 0) return [];

  const apart = new Set(["schemaVersion", "mended", "description", "carries", ...gains, ...ownState]);
  const rules = Object.keys(recordAt(original, "system")).filter((key) => !apart.has(key));
  const isEdited =
    !readsAlike(world, item, original, "system.description") ||
    rules.some((key) => !isSame(storedValue(item, `system.${key}`), storedValue(original, `system.${key}`))) ||
    listAt(item, "effects").length !== listAt(original, "effects").length ||
    [...gained, EMPTIED_FLAG].some((path) => !isBlank(storedValue(item, path)));
  return [{ name: item.name, holder: item.actor?.name ?? "", changes: isEdited ? [] : changes }];
}

/** A row is known by its id or its name, since a table that an import has copied doesn't say where it came from. */
async function staleRows(world: World): Promise<StaleCopy[]> {
  const tables = world.all("RollTable");
  if (tables.length === 0) return [];
  const shipped = await Promise.all(allGameRules().map(async (rules) => (await rules.ruledTables?.(world)) ?? []));
  const originals = shipped.flat().flatMap(({ results }) => results.contents);
  const originalOf = (row: TableResultDoc): TableResultDoc | undefined =>
    originals.find(
      (each) => each.id === row.id || (each.name === row.name && readsAlike(world, row, each, "description")),
    );

  return tables.flatMap((table) =>
    table.results.contents.flatMap((row) => {
      const original = originalOf(row);
      if (!original) return [];
      const gained = Object.keys(recordAt(original, "flags.sorceries")).map((key) => `flags.sorceries.${key}`);
      const changes = catchingUp(row, original, gained);
      const isEdited =
        !readsAlike(world, row, original, "description") || gained.some((path) => storedValue(row, path) !== null);
      return changes.length > 0 ? [{ name: row.name, holder: table.name, changes: isEdited ? [] : changes }] : [];
    }),
  );
}

function catchingUp(copy: Doc, original: Doc, paths: readonly string[]): Change[] {
  return paths.flatMap((path): Change[] => {
    const to = storedValue(original, path);
    return isBlank(to) || isSame(to, storedValue(copy, path)) ? [] : [{ kind: "set", doc: copy.uuid, path, to }];
  });
}

function recordAt(document: Doc, path: string): Data {
  const value = valueAt(document._source, path);
  return isRecord(value) ? value : {};
}

function isBlank(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** By name and words. Foundry's editor rewrites the markup of a text that it only opens. */
function readsAlike(world: World, copy: Doc, original: Doc, path: string): boolean {
  const words = (document: Doc): string => {
    const html = storedValue(document, path);
    return typeof html === "string" ? world.plainText(html).replaceAll(/\s/g, "") : "";
  };
  return copy.name === original.name && words(copy) === words(original);
}
