import { join } from "node:path";
import Handlebars from "handlebars";
import { inFile } from "../shared/errors.ts";
import { listFiles, readText, writeFile } from "../shared/files.ts";

/** Copies templates/ and lang/. Foundry parses them only when it needs them, so they are parsed here first. */
export function copyTextAssets(root: string, out: string): void {
  for (const file of [...listFiles(root, "templates"), ...listFiles(root, "lang")]) {
    inFile(file, () => {
      if (file.endsWith(".hbs")) Handlebars.precompile(readText(root, file));
      if (file.endsWith(".json")) JSON.parse(readText(root, file));
    });
    writeFile(join(out, file), file.endsWith(".hbs") ? shielded(readText(root, file)) : readText(root, file));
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
