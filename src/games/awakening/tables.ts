// What a GM can import into the deck's own Item.
import type { Column } from "../../core/importer/columns";
import type { GameTable } from "../../core/importer/table";
import { isItem } from "../../core/items";
import { set } from "../../core/ledger/change";
import { t } from "../../core/text";
import { type Entry, usualEntry } from "./cards";
import { CARDS, isMajor, partsOf } from "./rules/tarot";
import { say } from "./words";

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

/** A card also answers to the name that its sheet shows, and to "Fool" or "2 of Cups". */
function nameColumn(holder: unknown): Column {
  const labels = new Map(
    rowsOf(holder).map(({ name, title }, index) => {
      const card = CARDS[index] ?? "";
      const { suit, rank } = partsOf(card);
      return [name, [title, isMajor(card) ? name.replace(/^The /, "") : say(`suits.${suit}`, { rank })]];
    }),
  );
  const headings = [t("sheet.name"), say("fields.card")];
  return { name: "name", headings, kind: [...labels.keys()], labelsOf: (name) => labels.get(name) ?? [], key: true };
}

export const prompts: GameTable = {
  id: "awakening.prompts",
  holder: "awakeningTarot",
  columns: (holder) => [
    nameColumn(holder),
    ...["upright", "reversed", "title", "img"].map((name): Column => ({
      name,
      headings: [say(`columns.${name}`)],
      kind: "text",
      blank: "",
    })),
  ],
  read: async (holder) => ({ rows: rowsOf(holder) }),
  async write(holder, edits) {
    const cards = rowsOf(holder).map((old, index) => {
      const { name, title, ...rest } = { ...old, ...edits.find(({ at }) => at === index)?.row };
      return { ...rest, name: title || name };
    });
    return { changes: edits.length > 0 ? [set(holder, "system.cards", cards)] : [] };
  },
};
