// Small pieces that several of the game's sheets show.
import { formatDice } from "../../../dice";
import type { ItemOf } from "../../../engine";
import { viewer, world } from "../../../foundry";
import type { Spell } from "../characters";
import { availableGrimoires, loadGrimoire } from "../grimoires/grimoires";
import { weaponDice } from "../harm/rules";
import { isSwappedIn } from "../preparation";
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
  const amount = localize(`dicedAmounts.${effect}`, { dice });
  return [...(dice ? [amount] : []), ...(save === "none" ? [] : [saveTitle(save)])];
}

export function spellState({ system }: Spell): string {
  if (!system.prepared) return localize("sheet.unprepared");
  if (system.used) return localize("sheet.spent");
  return localize(isSwappedIn(system) ? "sheet.swappedIn" : "sheet.prepared");
}

export function weaponTags({ system: { dice, improvised, ranged } }: ItemOf<"streetWeapon">): string[] {
  const damage = localize("dicedAmounts.damage", { dice: dice || formatDice(weaponDice(improvised)) });
  return [damage, localize(ranged ? "speeds.quick" : "speeds.full")];
}
