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

export function hasString(key: string): boolean {
  return language().has(`SORCERIES.${key}`);
}

/**
 * A string from `lang/`, by its key under `SORCERIES`. The result is plain text.
 * For a `count` of 1, a key with `One` after it comes first.
 */
export function localize(key: string, values: TextValues = {}): string {
  const strings: Record<string, string> = {};
  for (const name of Object.keys(values)) strings[name] = String(values[name]);
  const form = values.count === 1 && hasString(`${key}One`) ? `${key}One` : key;
  return language().format(`SORCERIES.${form}`, strings);
}

/** The string as a list, which is empty if there is none under that key. */
export function localizeIfAny(key: string, values?: TextValues): string[] {
  return hasString(key) ? [localize(key, values)] : [];
}

export function typeName(documentName: "Actor" | "Item", type: string): string {
  return language().format(`TYPES.${documentName}.${type}`, {});
}
