import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ToolError } from "../shared/errors.ts";
import { readText, writeFile } from "../shared/files.ts";

/** Copies into licenses/ the licence of every npm package that one of the bundled `sources` came from. */
export function copyLicences(root: string, out: string, sources: readonly string[]): void {
  for (const source of sources) {
    const [folder, name] = /^[^\0]*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source.replaceAll("\\", "/")) ?? [];
    if (!folder || !name) continue;
    const licence = readdirSync(resolve(root, folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new ToolError(`${name} is bundled, but has no licence file to ship with it.`);
    const fileName = `${name.replace("@", "").replace("/", "-")}.txt`;
    writeFile(join(out, "licenses", fileName), readText(resolve(root, folder), licence));
  }
}
