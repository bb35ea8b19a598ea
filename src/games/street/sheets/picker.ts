// The way to add what could be dragged, for whoever can't drag.
import {
  byName,
  canSee,
  type Doc,
  type FieldOption,
  type ItemType,
  observersOf,
  oldestFirst,
  stringsKey,
  typeName,
} from "../../../engine";
import { client, foundryItem, viewer, world } from "../../../foundry";
import { shippedTables } from "../grimoires/catastrophes";
import { mayRead } from "../grimoires/grimoires";
import { localize } from "../strings";

async function pick(label: string, help: string, options: FieldOption[], many: boolean): Promise<unknown[]> {
  const values = await client.showDialog({
    title: localize("picker.title"),
    confirm: localize("picker.confirm"),
    help,
    theme: "street",
    values: { picked: [] },
    fields: () => [{ name: "picked", label, type: "pick", many, options, empty: localize("picker.empty") }],
    preview: () => ({}),
  });
  const picked: unknown[] = [values?.picked].flat();
  return Promise.all(options.flatMap(({ value }) => (picked.includes(value) ? [world.load(String(value))] : [])));
}

function mayObserve(document: Doc): boolean {
  return canSee(viewer, observersOf(document)) || mayRead(viewer, document.uuid);
}

/** Any number of the world's and the compendia's items of these types. */
export async function pickItems(types: readonly ItemType[]): Promise<Item.Implementation[]> {
  const options = types.flatMap((type) =>
    [...oldestFirst(world, type).filter(mayObserve), ...world.packEntries(type)]
      .toSorted(byName)
      .map(({ uuid, name }) => ({ value: uuid, label: name, hint: typeName("Item", type) })),
  );
  const picked = await pick(localize("picker.items"), "street.picker", options, true);
  return picked.flatMap((each) => foundryItem(each) ?? []);
}

/** One rollable table, or none. */
export async function pickTable(): Promise<unknown[]> {
  const tables = [...world.all("RollTable").filter(mayObserve), ...(await shippedTables(world))];
  const options = tables.map(({ uuid, name }) => ({ value: uuid, label: name }));
  return pick(localize("picker.table"), stringsKey("street.catastrophe"), options, false);
}
