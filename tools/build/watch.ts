import { watch } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../shared/errors.ts";
import { refreshAssets } from "./index.ts";

const SETTLE_MS = 150;

/** Keeps a built system's styles, templates and languages in step with their sources. Gives a function that stops it. */
export function watchAssets(root: string, built: string): () => void {
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const refresh = (): void => {
    queue = queue
      .then(() => refreshAssets(root, built))
      .catch((error: unknown) => console.error(`Error: ${messageOf(error)}`));
  };
  const watchers = ["templates", "styles", "lang"].map((folder) =>
    watch(join(root, folder), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(refresh, SETTLE_MS);
    }),
  );
  return () => watchers.forEach((watcher) => watcher.close());
}
