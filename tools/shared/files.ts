import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));

/** The files at or below `path`, sorted, relative to `root`, with forward slashes. Hidden files are left out. */
export function listFiles(root: string, path = ""): string[] {
  if (!isFolder(join(root, path))) return existsSync(join(root, path)) ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith("."))
    .toSorted()
    .flatMap((name) => listFiles(root, path ? `${path}/${name}` : name));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function readText(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

/** Writes a file, and the folders that lead to it. */
export function writeFile(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
