type Leaves = ReadonlyMap<string, unknown>;

function placeholdersIn(text: unknown): string[] {
  return [...new Set(String(text).match(/\{[^}]*\}/g))].toSorted();
}

/** What keeps a language's strings from standing in for the English ones, by whole key. */
export function translationFaults(english: Leaves, translated: Leaves, language: string): string[] {
  const isNoughtSingular = new Intl.PluralRules(language).select(0) === "one";
  const missing = [...english.keys()].filter((key) => !translated.get(key));
  const wrong = [...translated].flatMap(([key, text]) => {
    // Any string with a count may have a singular, whether or not English needs one.
    const plural = key.endsWith("One") ? placeholdersIn(english.get(key.slice(0, -3))) : [];
    const isSingular = plural.includes("{count}");
    if (!english.has(key) && !isSingular) return [`${key} is not in English`];

    const found = placeholdersIn(text).join(" ");
    const wanted = (isSingular ? plural : placeholdersIn(english.get(key))).join(" ");
    const uncounted = isSingular && !isNoughtSingular && english.has(key) && placeholdersIn(english.get(key)).join(" ");
    return !text || found === wanted || found === uncounted ? [] : [`${key} must have ${wanted || "no placeholder"}`];
  });
  return [...missing.map((key) => `${key} is missing`), ...wrong];
}
