import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ToolError } from "../shared/errors.ts";
import { listFiles, readText, writeFile } from "../shared/files.ts";
import type { Manifest } from "../shared/manifest.ts";

/** The addresses that the two files in release/ have once they are uploaded to `baseUrl`. */
export function releaseAddresses(baseUrl: string, { id }: Manifest): { manifest: string; download: string } {
  if (!/^https?:\/\/[^\s?#]+$/.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new ToolError(`--base-url takes the http or https address of a folder, without ? or #, not "${baseUrl}".`);
  }
  const base = new URL(baseUrl).href.replace(/\/+$/, "");
  return { manifest: `${base}/system.json`, download: `${base}/${id}.zip` };
}

/** Writes the zip of the built system in `dist`, and its manifest beside it. */
export function writeRelease(dist: string, release: string, { id }: Manifest): void {
  const files = Object.fromEntries(listFiles(dist).map((file) => [file, readFileSync(join(dist, file))]));
  writeFile(join(release, `${id}.zip`), zipSync(files, { level: 9 }));
  writeFile(join(release, "system.json"), readText(dist, "system.json"));
}
