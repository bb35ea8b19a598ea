import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ToolError } from "./errors.ts";
import { isFolder } from "./files.ts";

/** The folder that holds what all games share, beside the games' own in `lang/`, `styles/` and `templates/`. */
export const SHARED = "core";

/** The trees in which each game has a folder. */
const TREES = ["src/games", "templates", "styles", "lang", "packs"];

/** Throws if a folder in any of those trees has a name that can't be a game's id. */
export function checkGameIds(root: string): void {
  for (const tree of TREES) gamesIn(root, tree);
}

/** The ids of the games that have a folder in `tree`, in alphabetical order. */
export function gamesIn(root: string, tree: string): string[] {
  if (!isFolder(join(root, tree))) return [];
  const ids = readdirSync(join(root, tree))
    .filter((name) => !name.startsWith(".") && name !== SHARED && isFolder(join(root, tree, name)))
    .toSorted();

  // A type such as `streetMage` and a pack such as `street-gear` start with the id, which must end where the letters do.
  const bad = ids.find((id) => !/^[a-z]+$/.test(id));
  if (bad !== undefined) {
    throw new ToolError(`${tree}/${bad}: a game's folder is named by its id, which has only the letters a to z.`);
  }
  return ids;
}
