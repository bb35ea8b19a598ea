// Keys are often put together, so a string counts as used if the code has its whole key, or can build it.
// It errs towards used: a key that ends in a common word can slip through.
import { expect, test } from "vitest";
import { leavesOf } from "../../src/engine/index.ts";
import { listFiles, projectRoot, readText } from "../../tools/shared/files.ts";
import { gamesIn } from "../../tools/shared/games.ts";

const GAMES = gamesIn(projectRoot, "src/games");
const textOf = (...folders: string[]) =>
  folders.flatMap((folder) => listFiles(projectRoot, folder).map((file) => readText(projectRoot, file))).join("\n");
const shared = textOf("src/dice", "src/engine", "src/foundry", "src/ui", "templates/core");

/** A pattern with no word of its own would match every key. */
const hasWords = (text: string) =>
  text.split(/[.-]/).some((word) => /[a-z]{3}/i.test(word) && !["SORCERIES", ...GAMES].includes(word));

/** Each key that the code builds, such as `ranks.${rank}` or `${book}Off`, as a pattern that captures its holes. */
function patternsIn(code: string): RegExp[] {
  const templates = [...code.matchAll(/`((?:[\w.-]|\$\{[^{}`]+\})+)`/g)].map(([, text]) => text!.split(/\$\{[^}]+\}/));
  const concatenated = [...code.matchAll(/concat ["']([\w.]+)["']/g)].map(([, start]) => [start!, ""]);
  const built = [...templates, ...concatenated].filter((parts) => parts.length > 1 && hasWords(parts.join("")));
  const sources = built.map((parts) => parts.map((part) => part.replaceAll(".", "\\.")).join("(.+)"));
  return [...new Set(sources)].map((source) => new RegExp(`^${source}$`));
}

test.each(["core", ...GAMES])("no string of %s is unused", (game) => {
  const all = game === "core" ? textOf("src", "templates") : shared + textOf(`src/games/${game}`, `templates/${game}`);
  // This is how every game's `refuse` and `warnIf` find their strings, so it would excuse them all.
  const code = all.replaceAll(/(?:refusals|warnings)\.\$\{reason\}/g, "");
  const words = new Set([...code.matchAll(/[\w-]+/g), ...code.matchAll(/\w+/g)].map(([word]) => word));
  const quoted = new Set([...code.matchAll(/(?<=["'`])[\w.-]+(?=["'`])/g)].map(([text]) => text));
  const patterns = patternsIn(code);

  /** Whether the code has these words, or can make them. */
  const isKnown = (text: string): boolean =>
    text.split(".").every((part) => {
      const word = part.replace(/-?\d+$/, "");
      return !word || words.has(word) || words.has(part) || (part !== text && isBuilt(part));
    });
  const isBuilt = (text: string): boolean =>
    patterns.some((pattern) =>
      pattern
        .exec(text)
        ?.slice(1)
        .every((hole) => isKnown(hole) || isBuilt(hole)),
    );
  const isNamed = (path: string) =>
    ["", "SORCERIES.", `${game}.`, `SORCERIES.${game}.`].some((start) => quoted.has(start + path)) ||
    ["", "SORCERIES.", `SORCERIES.${game}.`].some((start) => isBuilt(start + path));

  const isUsed = (key: string): boolean => {
    if (game === "core") return isNamed(key);
    // A game often names a string without its table, or gives `optionsOf` a table alone.
    const [, table = "", leaf = ""] = /^(.*)\.(.*)$/.exec(key) ?? [];
    if (quoted.has(leaf) || quoted.has(`${game}.${leaf}`)) return true;
    if (table === "refusals" || table === "warnings") return isBuilt(leaf) || code.includes(key);
    return isNamed(key) || isBuilt(`${game}.${key}`) || (isNamed(table) && isKnown(leaf));
  };

  const { SORCERIES } = JSON.parse(readText(projectRoot, `lang/${game}/en.json`));
  const keys = leavesOf(SORCERIES).map(([key]) => (game === "core" ? key : key.replace(`${game}.`, "")));
  expect(["card.undoneTwice", "refusals.undoneTwice"].filter(isUsed), "strings that nobody wrote").toEqual([]);
  expect(keys.filter((key) => !isUsed(key) && !isUsed(key.replace(/One$/, "")))).toEqual([]);
});
