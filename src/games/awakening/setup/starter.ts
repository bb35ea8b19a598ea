import { type ApplierTab, storedValue, writeUpkeep } from "../../../engine";
import { updatePaths } from "../../../foundry";
import { npcOwnership } from "../characters";
import { deckAndChronicle } from "../tarot/deck";

/** Marks the starter's townsfolk, whom players can pick from the first scene on. */
const TO_INTRODUCE = "flags.sorceries.introduce";

export async function afterStarter(tab: ApplierTab): Promise<void> {
  await writeUpkeep(tab, deckAndChronicle(tab));
  for (const actor of tab.world.all("Actor").filter((each) => storedValue(each, TO_INTRODUCE) === true)) {
    await updatePaths(actor, { "ownership.default": npcOwnership(true), [TO_INTRODUCE]: false });
  }
}

/** In 0.1.0, one ready Neonate shared her id with a character of Ancient Sorcery's. */
export function redirectOldIds(): void {
  const ready = "Compendium.sorceries.awakening-characters.Actor";
  CONFIG.compendium.uuidRedirects[`${ready}.pcWrenHalloway00`] = `${ready}.pcWrenHalloway01`;
}
