// What docs/macros.md says of each action.
import { projectRoot, readText } from "../../tools/shared/files.ts";

export const PAGE = readText(projectRoot, "docs/macros.md");

export interface DocumentedChoice {
  name: string;
  /** `undefined` if the page gives it only in words. */
  usual?: unknown;
  /** Other values that the page lists. */
  values: unknown[];
}

/** The part of the page under a heading, as far as the next. */
export function section(heading: string): string {
  const found = PAGE.split(/^#+ /m).find((each) => each.startsWith(`${heading}\n`));
  if (!found) throw new Error(`docs/macros.md has no heading "${heading}".`);
  return found;
}

export function codeIn(text: string): string[] {
  return [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
}

/** The cells of each row that starts with code. */
export function rowsIn(text: string): string[][] {
  return (text.match(/^\| `.*/gm) ?? []).map((row) => row.split(/(?<!\\)\|/).slice(1, -1));
}

/** Reads `name`, `name: default`, and each `"value"` after one. Other code in brackets is only a remark. */
function choicesIn(text: string): DocumentedChoice[] {
  const choices: DocumentedChoice[] = [];
  for (const code of codeIn(text.replaceAll(/\([^)]*\)/g, (remark) => remark.match(/`"\w*"`/g)?.join(" ") ?? ""))) {
    const [, name, usual] = /^(\w+)(?:: (.+))?$/.exec(code) ?? [];
    if (code.startsWith('"')) choices.at(-1)!.values.push(JSON.parse(code));
    else if (!name) throw new Error(`\`${code}\` in docs/macros.md is neither a choice nor a value.`);
    else if (!["null", "true"].includes(name)) choices.push({ name, usual: usual && JSON.parse(usual), values: [] });
  }
  return choices;
}

/** The choices in the sentence that starts with these words. */
function sharedChoices(opening: string): DocumentedChoice[] {
  const start = PAGE.indexOf(opening);
  if (start < 0) throw new Error(`docs/macros.md no longer says "${opening}".`);
  return choicesIn(PAGE.slice(start).split(/\.\s/)[0]);
}

const SORCERER_ACTS =
  "roll attack use contact summon bind punish banish contain instruct sense hypnotise pact trap prime";
const SORCERER_TESTS = "check gain dread willpower save subsist redeem";
const AWAKENING_ROLLS = "roll oppose interrogate dazzle cuff grapple escape flee first";

/** The choices that the page gives above a table, for several of its rows. */
function choicesFromAbove(id: string, cell: string): DocumentedChoice[] {
  const isAmong = (game: string, verbs: string) => verbs.split(" ").some((verb) => id === `${game}.${verb}`);
  const sentences = {
    '"Terms" are': id.startsWith("ancient.") && /\bterms\b/.test(cell),
    "A build is": cell.includes("a build"),
    "Every roll takes": isAmong("sorcerer", `${SORCERER_ACTS} ${SORCERER_TESTS}`),
    "All but the Humanity, Grace and Will rolls": isAmong("sorcerer", SORCERER_ACTS),
    "Every roll also takes": isAmong("awakening", AWAKENING_ROLLS),
  };
  return Object.entries(sentences).flatMap(([opening, applies]) => (applies ? sharedChoices(opening) : []));
}

/** A row can name several actions, the later ones without their game: `awakening.harm`, `.heal`. */
export const DOCUMENTED = rowsIn(PAGE.slice(0, PAGE.indexOf("\n## Hooks"))).flatMap(([names, cell]) => {
  const [game] = codeIn(names)[0].split(".");
  return codeIn(names).map((name) => {
    const id = name.startsWith(".") ? game + name : name;
    return { id, game, choices: [...choicesIn(cell), ...choicesFromAbove(id, cell)] };
  });
});

export function documentedDefaults(choices: DocumentedChoice[]): Record<string, unknown> {
  return Object.fromEntries(choices.flatMap(({ name, usual }) => (usual === undefined ? [] : [[name, usual]])));
}
