// What a GM can import into the deck's own Item.
import type { GameTable } from "../../core/importer/table";
import { isItem } from "../../core/items";
import { set } from "../../core/ledger/change";
import { type Entry, usualEntry } from "./cards";
import { CARDS } from "./rules/tarot";

type Prompts = Record<keyof Entry | "title", string>;

/** A row goes by its card's usual name, so the table's own name for it is a `title`. */
function rowsOf(holder: unknown): Prompts[] {
  const own = isItem(holder, "awakeningTarot") ? holder.system.cards : [];
  return CARDS.map((card, index) => {
    const { name } = usualEntry(card);
    const { name: title = "", upright = "", reversed = "", img = "" } = own[index] ?? {};
    return { name, upright, reversed, title: title === name ? "" : title, img };
  });
}

export const prompts: GameTable = {
  id: "awakening.prompts",
  holder: "awakeningTarot",
  // The names are in `lang/`, which has not loaded when this file runs.
  get columns() {
    return [
      { name: "name", kind: CARDS.map((card) => usualEntry(card).name), key: true },
      ...["upright", "reversed", "title", "img"].map((name) => ({ name, kind: "text", blank: "" }) as const),
    ];
  },
  read: async (holder) => rowsOf(holder),
  async write(holder, rows) {
    const cards = rowsOf(holder).map((old) => {
      const { name, title, ...rest } = { ...old, ...rows.find((row) => row.name === old.name) };
      return { ...rest, name: title || name };
    });
    return [set(holder, "system.cards", cards)];
  },
};
