import { localize, oncePerLocale } from "./localize";
import { notePhrase, partOf } from "./phrases";

const listFormat = oncePerLocale((lang) => new Intl.ListFormat(lang));
const percentFormat = oncePerLocale(
  (lang) => new Intl.NumberFormat(lang, { style: "percent", maximumFractionDigits: 2 }),
);

const dateFormat = oncePerLocale((lang) => new Intl.DateTimeFormat(lang, { dateStyle: "medium" }));

const collator = oncePerLocale((lang) => new Intl.Collator(lang));
const sentenceBreaks = oncePerLocale((lang) => new Intl.Segmenter(lang, { granularity: "sentence" }));

/** For sorting, in the order of the reader's language. */
export function byName(a: { name: string }, b: { name: string }): number {
  return collator().compare(a.name, b.name);
}

export function byLabel(a: { label: string }, b: { label: string }): number {
  return collator().compare(a.label, b.label);
}

/** As many whole sentences as fit in `length`, and always the first. */
export function firstSentences(text: string, length: number): string {
  if (text.length <= length) return text;
  const ends = [...sentenceBreaks().segment(text)].map(({ index, segment }) => index + segment.trimEnd().length);
  return text.slice(0, ends.findLast((end) => end <= length) ?? ends[0]);
}

export function formatDate(date: Date): string {
  return dateFormat().format(date);
}

export function formatList(names: readonly string[]): string {
  return notePhrase(listFormat().format(names), () => ({ list: names.map(partOf) }));
}

/** A chance as a percentage. Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  const format = percentFormat();
  const least = 0.0001;
  if (chance > 0 && chance < least) return `<${format.format(least)}`;
  if (chance < 1 && chance > 1 - least) return `>${format.format(1 - least)}`;
  return format.format(chance);
}

export function fromTo(from: number, to: number | string): string {
  return localize("card.fromTo", { from, to }).replaceAll(/-(?=\d)/g, "−");
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** The lines of some text that aren't blank. */
export function paragraphs(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
