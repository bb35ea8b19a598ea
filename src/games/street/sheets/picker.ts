// The way to add what could be dragged, for whoever can't drag.
import { byName, canSee, type Doc, type FieldOption, observersOf, oldestFirst, stringsKey } from "../../../engine";
import { client, viewer, world } from "../../../foundry";
import { foldersWith, inPacks, type Listed } from "../../../ui";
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

function optionOf({ uuid, name, where }: Pick<Listed, "uuid" | "name"> & Partial<Listed>): FieldOption {
  return { value: uuid, label: name, hint: where };
}

/** Any number of the world's and the compendia's spells, and of the folders that hold some. */
export function pickSpells(): Promise<unknown[]> {
  const spells = [...oldestFirst(world, "streetSpell").filter(mayObserve), ...world.packEntries("streetSpell")];
  const folders = foldersWith("Item", ({ type }) => type === "streetSpell");
  return pick(localize("picker.items"), "street.picker", [...spells.toSorted(byName), ...folders].map(optionOf), true);
}

/** One rollable table, or none. Most of our own aren't catastrophes. */
export async function pickTable(): Promise<unknown[]> {
  const others = inPacks("RollTable").filter(({ uuid }) => !uuid.startsWith("Compendium.sorceries."));
  const tables = [...world.all("RollTable").filter(mayObserve), ...(await shippedTables(world)), ...others];
  return pick(localize("picker.table"), stringsKey("street.catastrophe"), tables.map(optionOf), false);
}
