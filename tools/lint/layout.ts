/** The shared layers of src/, from the bottom up. Games lie on top of them, and src/main.ts on top of the games. */
export const LAYERS = ["dice", "engine", "foundry", "ui"];

/** The layers that touch neither Foundry nor the DOM. */
export const PURE_LAYERS = ["dice", "engine"];

/** The parts of a game that may touch Foundry. .oxlintrc.json lists them too, for Foundry's globals. */
export const FOUNDRY_PARTS = ["index", "data", "sheets", "setup"];

/** Where a path in src/ lies. */
export interface Place {
  /** The layer, or for anything else outside the games, its folder or file at the top of src/. */
  top?: string;
  game?: string;
  /** The folder or file directly in that layer or game, with no extension. The layer or game itself is its `index`. */
  part: string;
}

/** `path` is from the project's root, and is a file or what an import names. Outside src/ there is no place. */
export function placeOf(path: string): Place | undefined {
  const [root, top, ...rest] = path.replace(/(\.d)?\.[jt]s$/, "").split("/");
  if (root !== "src") return undefined;
  if (top !== "games") return { top, part: rest[0] ?? "index" };
  return { game: rest[0], part: rest[1] ?? "index" };
}
