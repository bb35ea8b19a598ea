import { isRecord } from "../data/json";
import { formatList } from "./format";
import { hasString, localize, localizeWhole, type TextValues } from "./localize";
import type { Part, Phrase, Phrases } from "./phrases";

/** `undefined` if a later release has dropped one of its strings. */
function wordsOf(part: Part): string | number | undefined {
  if (typeof part !== "object") return part;
  if ("whole" in part) return localizeWhole(part.whole);
  if ("list" in part) {
    const members = part.list.map(wordsOf);
    return members.includes(undefined) ? undefined : formatList(members.map(String));
  }
  const [key, given = {}] = part;
  const values: TextValues = {};
  for (const [name, each] of Object.entries(given)) {
    const words = wordsOf(each);
    if (words === undefined) return undefined;
    values[name] = words;
  }
  return hasString(key) ? localize(key, values) : undefined;
}

/** Words that were made on another client, in this one's language. */
export function reworded(text: string, phrase: Phrase | undefined): string {
  return String((phrase && wordsOf(phrase)) ?? text);
}

/** The same for each piece of text in some data. */
export function rewordedWithin<Value>(data: Value, phrases: Phrases | undefined): Value;
export function rewordedWithin(data: unknown, phrases: Phrases | undefined): unknown {
  if (!phrases) return data;
  if (typeof data === "string") return reworded(data, phrases.find(([text]) => text === data)?.[1]);
  if (Array.isArray(data)) return data.map((each) => rewordedWithin<unknown>(each, phrases));
  if (!isRecord(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, each]) => [key, rewordedWithin(each, phrases)]));
}
