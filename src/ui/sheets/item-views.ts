import {
  countOf,
  type FieldOption,
  firstSentences,
  formatNumber,
  isWearable,
  type ItemDoc,
  itemTraits,
  localize,
  paragraphs,
  storedValue,
  WORN,
} from "../../engine";
import { asPlainText, foundryItem } from "../../foundry";
import { rollDataFor, withScoresWritten } from "../text/roll-data";
import type { PrintEntry } from "./print-view";

/** Such as `[[/r 1d6]]{Damage}`, which on paper is its label, or else its formula. */
const INLINE_ROLL = /\[\[(?:\/\w+ )?(.*?)\]\](?:\{([^}]*)\})?/g;

/** About two lines of a row. */
const ROW_LENGTH = 120;

function paragraphsOf(item: ItemDoc, secrets = false): string[] {
  const description = storedValue(item, "system.description");
  return typeof description === "string" && description ? paragraphs(asPlainText(description, { secrets })) : [];
}

/** The first paragraph of an item's description. */
export function summaryOf(item: ItemDoc): string | undefined {
  const [first] = paragraphsOf(item);
  return first && withScoresWritten(first, rollDataFor(item));
}

/** An item for a printed sheet, with all of its description that its own sheet shows this user. */
export function printEntry(item: ItemDoc, tags: readonly (string | false | undefined)[] = []): PrintEntry {
  const text = withScoresWritten(paragraphsOf(item, foundryItem(item)?.isOwner).join(" "), rollDataFor(item));
  const onPaper = text.replaceAll(INLINE_ROLL, (_roll, formula: string, label?: string) => label ?? formula);
  return { name: item.name, tags: tags.flatMap((tag) => tag || []), text: onPaper };
}

/** The context for the `core/item-row` partial. */
export interface ItemRow extends Pick<ItemDoc, "id" | "name" | "img"> {
  uuid: string;
  tags: string[];
  summary: string | undefined;
  /** It can be given. */
  isThing: boolean;
}

/** Tags that are blank are left out. */
export function itemRow(item: ItemDoc, tags: readonly (string | false | undefined)[] = [], summary = ""): ItemRow {
  const { id, uuid, name, img } = item;
  const isThing = itemTraits(item.type).possession === true;
  return {
    id,
    uuid,
    name,
    img,
    isThing,
    tags: tags.flatMap((tag) => tag || []),
    summary: summary || firstSentences(summaryOf(item) ?? "", ROW_LENGTH) || undefined,
  };
}

/** The same for a thing, with how many there are, and the context for `core/worn`. */
export interface ThingRow extends ItemRow {
  wear: { isOn: boolean } | false;
}

export function thingRow(thing: ItemDoc, tags: readonly (string | false | undefined)[] = []): ThingRow {
  const amount = countOf(thing) !== 1 && localize("things.times", { amount: formatNumber(countOf(thing)) });
  return {
    ...itemRow(thing, [amount, ...tags]),
    wear: isWearable(thing) && { isOn: storedValue(thing, WORN) === true },
  };
}

/** An item as one of a field's options. */
export function itemOption(item: ItemDoc): FieldOption {
  return { value: item.uuid, label: item.name, img: item.img, hint: summaryOf(item) };
}
