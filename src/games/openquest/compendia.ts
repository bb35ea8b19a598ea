// The compendium entries that characters are made from and learn from.
import { copyOf, type Data, isItem, loadItem, type NewSource, type World } from "../../engine";
import type { SpellKind } from "./spells/kinds";
import { refuseShared } from "./strings";

/** An entry's id is its key, filled out with noughts. */
export function packUuid(pack: string, documentName: string, key: string): string {
  return `Compendium.sorceries.openquest-${pack}.${documentName}.${key.padEnd(16, "0")}`;
}

/** The data for a new copy of one of the twenty spells. */
export async function newSpell(world: World, kind: SpellKind, system: Data): Promise<NewSource> {
  return copyOf(world, await loadItem(world, "openquestSpell", packUuid("spells", "Item", kind)), system);
}

/** The data for a new copy of a weapon or a piece of gear. */
export async function newEquipment(world: World, key: string): Promise<NewSource> {
  const item: unknown = await world.load(packUuid("gear", "Item", key));
  const isEquipment = isItem(item, "openquestGear") || isItem(item, "openquestWeapon");
  return isEquipment ? copyOf(world, item) : refuseShared("refusals.linkGone");
}
