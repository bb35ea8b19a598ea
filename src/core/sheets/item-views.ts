import { storedValue } from "../ledger/values";
import { rollDataFor, withScoresWritten } from "../roll-data";
import { paragraphs } from "../text";
import type { Option } from "./fields";

/** The first paragraph of an item's description. */
export function summaryOf(item: Item.Implementation): string | undefined {
  const description = storedValue(item, "system.description");
  const [first] = typeof description === "string" && description ? paragraphs(description) : [];
  return first && withScoresWritten(first, rollDataFor(item));
}

/** The context for the `core/item-row` partial. Tags that are blank are left out. */
export function itemRow(
  item: Item.Implementation,
  tags: readonly (string | false | undefined)[] = [],
  summary = "",
): object {
  const { id, uuid, name, img } = item;
  return { id, uuid, name, img, tags: tags.filter(Boolean), summary: summary || summaryOf(item) };
}

/** An item as one of a field's options. */
export function itemOption(item: Item.Implementation): Option {
  return { value: item.uuid, label: item.name, img: item.img, hint: summaryOf(item) };
}
