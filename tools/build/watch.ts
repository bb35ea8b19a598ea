import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../shared/errors.ts";
import { listFiles } from "../shared/files.ts";
import { refreshAssets, refreshScript } from "./index.ts";
import { findPartials } from "./partials.ts";

// Polled, because on Linux, Node 20's recursive watch loses a file that an editor saves by replacing it.
const POLL_MS = 300;

/** Keeps a built system in step with its sources, apart from its packs and manifest. Gives a function that stops it. */
export function watchSources(root: string, built: string): () => void {
  const stop = new AbortController();
  const { signal } = stop;

  // The script holds the list of partials, which an edit to a template can change.
  let partials = findPartials(root).join();
  const assetState = (): string => stateOf(root, ["templates", "styles", "lang"]);
  const scriptState = (): string => `${stateOf(root, ["src"])} ${partials}`;

  // Two loops, so that a style doesn't wait for the script's type check.
  void onChange(assetState, signal, async () => {
    partials = findPartials(root).join();
    await refreshAssets(root, built);
  });
  void onChange(scriptState, signal, async () => {
    console.log("Rebuilding the script...");
    await refreshScript(root, built, signal);
    console.log("Rebuilt the script. Reload the page to run it.");
  });
  return () => stop.abort();
}

/** Runs `refresh` whenever `state` has changed, one run at a time. A failure is printed, and the watch goes on. */
async function onChange(state: () => string, signal: AbortSignal, refresh: () => Promise<void>): Promise<void> {
  let seen = state();
  while (!signal.aborted) {
    try {
      await sleep(POLL_MS, undefined, { signal });
      const now = state();
      if (now === seen) continue;
      seen = now;
      await refresh();
    } catch (error) {
      if (!signal.aborted) console.error(`Error: ${messageOf(error)}`);
    }
  }
}

/** A text that changes when a file in one of `folders` is saved, added or removed. */
function stateOf(root: string, folders: string[]): string {
  return folders
    .flatMap((folder) => listFiles(root, folder))
    .map((file) => `${file} ${statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs}`)
    .join("\n");
}
