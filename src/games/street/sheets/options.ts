// Small pieces that several of the game's sheets show.
import { viewer, world } from "../../../foundry";
import type { Spell } from "../characters";
import { availableGrimoires, loadGrimoire } from "../grimoires/grimoires";
import { saveTitle } from "../saves/saving";
import { localize } from "../strings";

export interface GrimoireOption {
  value: string;
  label: string;
  selected: boolean;
}

/** Names by uuid, for a select. The one that is chosen is always among them, even if it is gone. */
export async function grimoireOptions(stored: string): Promise<GrimoireOption[]> {
  const grimoire = await loadGrimoire(world, stored);
  const chosen = grimoire?.uuid ?? stored;
  const names = new Map([["", localize("sheet.noGrimoire")]]);
  for (const { uuid, name } of await availableGrimoires(viewer)) names.set(uuid, name);
  if (!names.has(chosen)) names.set(chosen, grimoire?.name ?? localize("sheet.gone"));
  return [...names].map(([value, label]) => ({ value, label, selected: value === chosen }));
}

export function spellTags({ system: { dice, effect, save } }: Spell): string[] {
  const amount = effect === "other" ? dice : localize(`totals.${effect}`, { amount: dice });
  return [...(dice ? [amount] : []), ...(save === "none" ? [] : [saveTitle(save)])];
}
