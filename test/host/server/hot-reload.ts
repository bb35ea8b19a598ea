import { existsSync, readFileSync, watch } from "node:fs";
import { extname, join } from "node:path";
import { getProperty } from "../common/objects";
import type { ChangedFile, Manifest } from "../common/protocol";

const SETTLE_MS = 100;

/** Reports changes to the files that the manifest's `flags.hotReload` names. Gives a function that stops it. */
export function watchSystem(folder: string, manifest: Manifest, report: (file: ChangedFile) => void): () => void {
  const flags = getProperty(manifest, "flags.hotReload") as { extensions?: string[]; paths?: string[] } | undefined;
  const { extensions = [], paths = [] } = flags ?? {};
  const timers = new Map<string, NodeJS.Timeout>();
  const send = (name: string, extension: string): void => {
    const content = existsSync(join(folder, name)) && readFileSync(join(folder, name), "utf8");
    const path = `systems/${manifest.id}/${name}`;
    if (content) report({ packageType: "system", packageId: manifest.id, path, extension, content });
  };
  const watcher = watch(folder, { recursive: true }, (_event, changed) => {
    const name = changed?.replaceAll("\\", "/") ?? "";
    const extension = extname(name).slice(1);
    if (!extensions.includes(extension) || !paths.some((path) => name.startsWith(path))) return;
    clearTimeout(timers.get(name));
    timers.set(name, setTimeout(send, SETTLE_MS, name, extension));
  });
  // A rebuild replaces the whole folder, and the preview must outlast that.
  watcher.on("error", () => watcher.close());
  return () => watcher.close();
}
