// What a GM can import into the deck's own Item.
import { type Column, type GameTable, isItem, set } from "../../../engine";
import { localize, localizeShared } from "../strings";
import { CARDS, isMajor, partsOf } from "./cards";
import { ownEntry, type TarotEntry, usualEntry } from "./faces";
import { oldName } from "./old-names";

type Prompts = Record<keyof TarotEntry | "title", string>;

/** A row goes by its card's usual name, so the table's own name for it is a `title`. */
function rowsOf(holder: unknown): Prompts[] {
  return CARDS.map((card) => {
    const { name: title, upright, reversed, img } = ownEntry(holder, card);
    return { name: usualEntry(card).name, upright, reversed, title, img };
  });
}

/** A short first word, in whatever language. */
const ARTICLE = /^\p{L}{1,3}[ '’]/u;

/** A card also answers to the name that its sheet shows, to its English one, and to "Fool" or "2 of Cups". */
function nameColumn(holder: unknown): Column {
  const labels = new Map(
    rowsOf(holder).map(({ name, title }, index) => {
      const card = CARDS[index] ?? "";
      const { suit, rank } = partsOf(card);
      return [
        name,
        [title, oldName(card), isMajor(card) ? name.replace(ARTICLE, "") : localize(`suits.${suit}`, { rank })],
      ];
    }),
  );
  const headings = [localizeShared("sheet.name"), localize("fields.card")];
  return { name: "name", headings, kind: [...labels.keys()], labelsOf: (name) => labels.get(name) ?? [], key: true };
}

export const promptsTable: GameTable = {
  id: "awakening.prompts",
  holder: "awakeningTarot",
  columns: (_world, holder) => [
    nameColumn(holder),
    ...["upright", "reversed", "title", "img"].map((name): Column => ({
      name,
      headings: [localize(`columns.${name}`)],
      kind: "text",
      blank: "",
    })),
  ],
  read: async (_world, holder) => ({ rows: rowsOf(holder) }),
  async write(_world, holder, edits) {
    if (edits.length === 0 || !isItem(holder, "awakeningTarot")) return { changes: [] };
    const cards = rowsOf(holder).map((old, index) => {
      const { name, title, ...rest } = { ...old, ...edits.find(({ at }) => at === index)?.row };
      return { ...rest, name: title === name ? "" : title };
    });
    return { changes: [set(holder, "system.cards", cards)] };
  },
};
