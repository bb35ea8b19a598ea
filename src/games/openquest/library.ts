// The compendium entries that characters are made from and learn from.
import { isItem } from "../../core/items";
import type { Data } from "../../core/ledger/change";
import { loadDocument } from "../../core/lookup";
import { refuse } from "../../core/refusal";
import { copyOf } from "../../core/sheets/drop";

/** An entry's id is its key, filled out with noughts. */
export function packUuid(pack: string, documentName: string, key: string): string {
  return `Compendium.sorceries.openquest-${pack}.${documentName}.${key.padEnd(16, "0")}`;
}

export async function packItem(
  pack: "spells" | "gear",
  key: string,
  system?: Data,
): Promise<ReturnType<typeof copyOf>> {
  const item = await loadDocument(packUuid(pack, "Item", key));
  const type = pack === "spells" ? "openquestSpell" : "openquestGear";
  return isItem(item, type) || isItem(item, "openquestWeapon") ? copyOf(item, system) : refuse("refusals.linkGone");
}
