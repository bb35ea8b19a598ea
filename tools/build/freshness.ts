import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles, readText, writeFile } from "../shared/files.ts";

const SOURCES = [
  "src",
  "styles",
  "templates",
  "lang",
  "packs",
  "docs/games",
  "tools/build",
  "tools/shared",
  "system.json",
  "LICENSE",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
];

/** Holds the fingerprints of the last whole build. */
const STAMP = ".cache/build-stamp";

/** Contents are compared, not dates, so a deleted file or a checkout of an older commit counts as a change. */
function fingerprint(root: string, paths: string[]): string {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => listFiles(root, path))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

export function fingerprintSources(root: string): string {
  return fingerprint(root, SOURCES);
}

function stamp(root: string, sources: string): string {
  return `${sources} ${fingerprint(root, ["dist", "release"])}`;
}

/** `sources` is the fingerprint from before the build, so that an edit made meanwhile isn't taken as built. */
export function markBuilt(root: string, sources: string): void {
  writeFile(join(root, STAMP), stamp(root, sources));
}

export function buildIsCurrent(root: string): boolean {
  return existsSync(join(root, STAMP)) && readText(root, STAMP) === stamp(root, fingerprintSources(root));
}
