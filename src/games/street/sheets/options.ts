// Small pieces that several of the game's sheets show.
import { saveTitle } from "../actions/rolling";
import type { Spell } from "../characters";
import { availableGrimoires, loadGrimoire } from "../grimoires";
import { say } from "../words";

/** Names by uuid, for a select. The one that is chosen is always among them, even if it is gone. */
export async function grimoireOptions(stored: string): Promise<{ value: string; label: string; selected: boolean }[]> {
  const grimoire = await loadGrimoire(stored);
  const chosen = grimoire?.uuid ?? stored;
  const names = new Map([["", say("sheet.noGrimoire")]]);
  for (const { uuid, name } of await availableGrimoires()) names.set(uuid, name);
  if (!names.has(chosen)) names.set(chosen, grimoire?.name ?? say("sheet.gone"));
  return [...names].map(([value, label]) => ({ value, label, selected: value === chosen }));
}

export function spellTags({ system: { dice, effect, save } }: Spell): string[] {
  const amount = effect === "other" ? dice : say(`totals.${effect}`, { amount: dice });
  return [...(dice ? [amount] : []), ...(save === "none" ? [] : [saveTitle(save)])];
}
