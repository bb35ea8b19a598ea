import { join } from "node:path";
import Handlebars from "handlebars";
import { inFile } from "../shared/errors.ts";
import { listFiles, readText, writeFile } from "../shared/files.ts";
import { languagesIn, readStrings } from "../shared/strings.ts";
import { checkPartials } from "./partials.ts";

/** Writes templates/, and one file in lang/ for each language. */
export function writeTextAssets(root: string, out: string): void {
  checkPartials(root);
  for (const file of listFiles(root, "templates")) {
    const text = readText(root, file);
    // Foundry parses a template only when it needs it, so a fault would show in the middle of play.
    if (file.endsWith(".hbs")) inFile(file, () => Handlebars.precompile(text));
    writeFile(join(out, file), file.endsWith(".hbs") ? shielded(text) : text);
  }
  for (const language of languagesIn(root)) {
    writeFile(join(out, "lang", `${language}.json`), `${JSON.stringify(readStrings(root, language), null, 2)}\n`);
  }
}

/** Any module can register a helper such as `path`, which a bare `{{path}}` would call. `{{this.path}}` is safe. */
export function shielded(template: string): string {
  const blockParameters = [...template.matchAll(/ as \|([^|]+)\|/g)].flatMap(([, names = ""]) => names.split(" "));
  const reserved = new Set(["else", "this", ...blockParameters]);
  return template.replaceAll(/\{\{(\w+)\}\}/g, (bare, name: string) =>
    reserved.has(name) ? bare : `{{this.${name}}}`,
  );
}
