import { type FieldOption, type ItemDoc, paragraphs, storedValue } from "../../engine";
import { world } from "../../foundry";
import { rollDataFor, withScoresWritten } from "../text/roll-data";

/** The first paragraph of an item's description. */
export function summaryOf(item: ItemDoc): string | undefined {
  const description = storedValue(item, "system.description");
  const [first] = typeof description === "string" && description ? paragraphs(world.plainText(description)) : [];
  return first && withScoresWritten(first, rollDataFor(item));
}

/** The context for the `core/item-row` partial. */
export interface ItemRow extends Pick<ItemDoc, "id" | "name" | "img"> {
  uuid: string;
  tags: string[];
  summary: string | undefined;
}

/** Tags that are blank are left out. */
export function itemRow(item: ItemDoc, tags: readonly (string | false | undefined)[] = [], summary = ""): ItemRow {
  const { id, uuid, name, img } = item;
  return { id, uuid, name, img, tags: tags.flatMap((tag) => tag || []), summary: summary || summaryOf(item) };
}

/** An item as one of a field's options. */
export function itemOption(item: ItemDoc): FieldOption {
  return { value: item.uuid, label: item.name, img: item.img, hint: summaryOf(item) };
}
