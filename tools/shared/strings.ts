import { basename } from "node:path";
import { inFile, ToolError } from "./errors.ts";
import { listFiles, readText } from "./files.ts";
import { gamesIn, SHARED } from "./games.ts";
import { isRecord } from "./shape.ts";

export type Strings = Record<string, unknown>;

/** The languages that have a file in any folder of `lang/`. */
export function languagesIn(root: string): string[] {
  const files = listFiles(root, "lang");
  const stray = files.find((file) => !/^lang\/[^/]+\/[^/]+\.json$/.test(file));
  if (stray) throw new ToolError(`${stray}: strings belong in lang/${SHARED}/ or lang/<game>/, as <language>.json.`);
  return [...new Set(files.map((file) => basename(file, ".json")))].toSorted();
}

/** One language's shared strings and every game's, as the one table that Foundry loads. */
export function readStrings(root: string, language = "en"): Strings {
  const strings: Strings = {};
  for (const folder of [SHARED, ...gamesIn(root, "lang")]) {
    for (const file of listFiles(root, `lang/${folder}/${language}.json`)) {
      inFile(file, () => {
        const part: unknown = JSON.parse(readText(root, file));
        if (!isRecord(part)) throw new Error("the file must hold an object.");
        merge(strings, part, "");
      });
    }
  }
  return strings;
}

function merge(strings: Strings, part: Strings, prefix: string): void {
  for (const [key, value] of Object.entries(part)) {
    const known = strings[key];
    if (!Object.hasOwn(strings, key)) strings[key] = value;
    else if (isRecord(known) && isRecord(value)) merge(known, value, `${prefix}${key}.`);
    else throw new Error(`another folder of lang/ already has ${prefix}${key}.`);
  }
}
