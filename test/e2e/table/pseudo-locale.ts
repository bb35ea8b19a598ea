import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "../../../tools/shared/files.ts";
import { languagesIn, readStrings } from "../../../tools/shared/strings.ts";

const lengthOf = (language: string) => JSON.stringify(readStrings(projectRoot, language)).length;

/** The language in `lang/` that takes the most letters. `CRAWL_IN` names another. */
export const LONGEST =
  process.env.CRAWL_IN ?? languagesIn(projectRoot).toSorted((a, b) => lengthOf(b) - lengthOf(a))[0]!;

/** Brackets each of that language's strings, so that words from anywhere else stand out. */
export function pseudoLocale(folder: string): void {
  const file = join(folder, "lang", `${LONGEST}.json`);
  const strings = JSON.parse(readFileSync(file, "utf8"), (_key, value) =>
    typeof value === "string" ? `‹${value}›` : value,
  );
  writeFileSync(file, JSON.stringify(strings));
}
