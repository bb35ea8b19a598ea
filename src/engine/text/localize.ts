import { notePhrase, partOf } from "./phrases";

export type TextValues = Record<string, string | number>;

/** The strings in `lang/`, by their whole keys. Foundry's `game.i18n` is one. */
export interface Language {
  readonly lang: string;
  has(key: string): boolean;
  format(key: string, values: Record<string, string>): string;
}

let source: (() => Language) | undefined;

/** Call it before anything is localized. It takes a function because Foundry makes its own after loading us. */
export function useLanguage(get: () => Language): void {
  source = get;
}

function language(): Language {
  if (!source) throw new Error("No language has been set. Call useLanguage first.");
  return source();
}

export function locale(): string {
  return language().lang;
}

/** Making one of `Intl`'s formats takes far longer than using it. */
export function oncePerLocale<Format>(make: (lang: string) => Format): () => Format {
  const made = new Map<string, Format>();
  return () => {
    const format = made.get(locale()) ?? make(locale());
    made.set(locale(), format);
    return format;
  };
}

const pluralRules = oncePerLocale((lang) => new Intl.PluralRules(lang));

const numberFormat = oncePerLocale((lang) => new Intl.NumberFormat(lang));

export function formatNumber(number: number): string {
  return numberFormat().format(number);
}

function written(value: string | number | undefined): string {
  return typeof value === "number" && value % 1 ? formatNumber(value) : String(value);
}

function isSingular(count: number): boolean {
  return pluralRules().select(count) === "one";
}

export function hasString(key: string): boolean {
  return language().has(`SORCERIES.${key}`);
}

/**
 * A string from `lang/`, by its key under `SORCERIES`. The result is plain text.
 * For a `count` that the language takes as singular, a key with `One` after it comes first.
 */
export function localize(key: string, values: TextValues = {}): string {
  const strings: Record<string, string> = {};
  for (const name of Object.keys(values)) strings[name] = written(values[name]);
  const form =
    typeof values.count === "number" && isSingular(values.count) && hasString(`${key}One`) ? `${key}One` : key;
  return notePhrase(language().format(`SORCERIES.${form}`, strings), () => {
    const parts = Object.entries(values).map(([name, value]) => [name, partOf(value)] as const);
    return parts.length > 0 ? [key, Object.fromEntries(parts)] : [key];
  });
}

/** The same by a whole key, for one of Foundry's own strings. */
export function localizeWhole(key: string): string {
  return notePhrase(language().format(key, {}), () => ({ whole: key }));
}

/** The string as a list, which is empty if there is none under that key. */
export function localizeIfAny(key: string, values?: TextValues): string[] {
  return hasString(key) ? [localize(key, values)] : [];
}

export function typeName(documentName: "Actor" | "Item", type: string): string {
  return localizeWhole(`TYPES.${documentName}.${type}`);
}
