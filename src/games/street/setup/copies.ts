// What a copy keeps of its original's links.
import { isDoc, isItem } from "../../../engine";
import { type Copy, duplicateAll, world } from "../../../foundry";
import { localize } from "../strings";

export async function cutLoose(copy: Copy): Promise<void> {
  const { source, system } = copy;
  // A character or a spell only reads its grimoire, so the copy follows the same one.
  if ("grimoire" in system) system.grimoire = await copy.relinked(system.grimoire);
  if (source.type !== "streetGrimoire") return;

  const listed: unknown[] = Array.isArray(system.spells) ? system.spells : [];
  const spells = (await Promise.all(listed.map((uuid) => copy.relinked(uuid)))).filter(Boolean);
  const table = await copy.relinked(system.catastrophes);
  const own = copy.mayHaveOwnDocuments ? await duplicateContents(copy, spells, table) : new Map<string, string>();
  system.spells = spells.map((uuid) => own.get(uuid) ?? uuid);
  system.catastrophes = own.get(table) ?? table;
}

export function makeFresh(copy: Copy): void {
  copy.refill("hp", "mana");
  copy.forget("seized");
  for (const item of copy.items) item.forget("used");
}

/** Whatever can be edited from a grimoire's sheet is duplicated with it. A compendium's entries are only listed. */
async function duplicateContents(copy: Copy, spellUuids: string[], tableUuid: string): Promise<Map<string, string>> {
  const found: unknown[] = [...new Set(spellUuids)].map((uuid) => world.find(uuid));
  const spells = found.filter((each) => isItem(each, "streetSpell"));
  const table: unknown = world.find(tableUuid);
  const name = localize("tables.catastrophesOf", { name: String(copy.source.name) });
  return new Map([
    ...(await duplicateAll("Item", spells, { system: { grimoire: copy.uuid } })),
    ...(await duplicateAll("RollTable", isDoc(table, "RollTable") ? [table] : [], { name })),
  ]);
}
