// The applier words things in its own language, and some of those words are stored or sent on. So it notes how it
// made each, and a reader's client makes them again in theirs.
import * as v from "valibot";
import { isRecord } from "../data/json";

/** A string's key with its values, a key of Foundry's own with none, or a list. */
export type Phrase = [key: string] | [key: string, values: Record<string, Part>] | { whole: string } | { list: Part[] };
/** A user's text and a number stand for themselves. */
export type Part = Phrase | string | number;

const Part: v.GenericSchema<Part> = v.lazy(() => v.union([v.string(), v.number(), Phrase]));
export const Phrase: v.GenericSchema<Phrase> = v.union([
  v.strictTuple([v.string()]),
  v.strictTuple([v.string(), v.record(v.string(), Part)]),
  v.object({ whole: v.string() }),
  v.object({ list: v.array(Part) }),
]);

/** Some stored words, each with how it was made. */
export const Phrases = v.array(v.tuple([v.string(), Phrase]));
export type Phrases = v.InferOutput<typeof Phrases>;

let noted: Map<string, Phrase> | undefined;
const usersWords = new Set<string>();

/** Notes all that is worded until `work` is done. */
export async function whileNotingPhrases<Value>(work: () => Promise<Value>): Promise<Value> {
  const own = (noted = new Map());
  usersWords.clear();
  try {
    return await work();
  } finally {
    if (noted === own) noted = undefined;
  }
}

/** Gives `text` back. The phrase is made only if it is being noted. */
export function notePhrase(text: string, phrase: () => Phrase): string {
  // A string that only repeats a user's text has nothing of its own to translate.
  if (noted && !noted.has(text)) {
    const made = phrase();
    if (!partsOf(made).includes(text)) noted.set(text, made);
  }
  return text;
}

/** These are users' own words, which stay as they are though one of our strings reads the same. */
export function takeAsUsersWords(texts: readonly string[]): void {
  for (const text of texts) usersWords.add(text);
}

/** Gives back a name that a rule knows to be one of our strings still, so that it is reworded after all. */
export function takenAsOurWords(text: string): string {
  usersWords.delete(text);
  return text;
}

function partsOf(phrase: Phrase): Part[] {
  if (Array.isArray(phrase)) return Object.values(phrase[1] ?? {});
  return "list" in phrase ? phrase.list : [];
}

export function phraseOf(text: string): Phrase | undefined {
  return usersWords.has(text) ? undefined : noted?.get(text);
}

export function partOf(value: string | number): Part {
  return (typeof value === "string" && phraseOf(value)) || value;
}

/** A rule may store an id that is also a word, such as "lethal". */
const ID = /^[a-z][\w.]*$/;

export function textsIn(data: unknown): string[] {
  if (typeof data === "string") return ID.test(data) ? [] : [data];
  return Array.isArray(data) || isRecord(data) ? Object.values(data).flatMap(textsIn) : [];
}

/** How each piece of text in some data was made: just now, or as was `known` before. */
export function phrasesIn(data: unknown, known: Phrases = []): Phrases {
  return [...new Set(textsIn(data))].flatMap((text): Phrases => {
    const phrase = known.find(([each]) => each === text)?.[1] ?? phraseOf(text);
    return phrase ? [[text, phrase]] : [];
  });
}
