import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { parse } from "yaml";
import { inFile, ToolError } from "./errors.ts";
import { readText } from "./files.ts";
import { gamesIn } from "./games.ts";
import type { Manifest } from "./manifest.ts";
import { inKnownOrder } from "./order.ts";
import { shaped } from "./shape.ts";

// Strict, so that a misspelt `gmOnly` can't show a pack to the players.
const listSchema = v.strictObject({
  folder: v.strictObject({ name: v.string(), color: v.pipe(v.string(), v.hexColor()) }),
  packs: v.array(
    v.strictObject({
      name: v.string(),
      type: v.string(),
      label: v.string(),
      gmOnly: v.optional(v.boolean()),
      unlisted: v.optional(v.boolean()),
    }),
  ),
});

type PackList = v.InferOutput<typeof listSchema>;
type DeclaredPacks = Required<Pick<Manifest, "packs" | "packFolders">>;

export function isPackList(file: string): boolean {
  return /^packs\/[^/]+\/packs\.yml$/.test(file);
}

/** The manifest's `packs` and `packFolders`, from each game's packs.yml. Games keep the order that it gives them. */
export function declaredPacks(root: string, manifest: Manifest): DeclaredPacks {
  const known = manifest.packs.map(({ name }) => name.replace(/-.*/, ""));
  const declared: DeclaredPacks = { packs: [], packFolders: [] };

  for (const game of inKnownOrder(gamesIn(root, "packs"), known, (id) => id)) {
    const { folder, packs } = readPackList(root, game);
    const entries = packs.map(({ name, label, type, gmOnly, unlisted }) => ({
      name: `${game}-${name}`,
      label,
      type,
      path: `packs/${game}-${name}`,
      system: manifest.id,
      ownership: { PLAYER: gmOnly ? "NONE" : unlisted ? "LIMITED" : "OBSERVER", ASSISTANT: "OWNER" },
    }));
    const names = entries.map(({ name }) => name);
    declared.packs.push(...entries);
    declared.packFolders.push({ name: folder.name, sorting: "m", color: folder.color, packs: names });
  }
  return declared;
}

export function checkPacksDeclared(root: string, manifest: Manifest): void {
  const { packs, packFolders = [] } = manifest;
  if (isDeepStrictEqual({ packs, packFolders }, declaredPacks(root, manifest))) return;
  throw new ToolError("system.json is behind the games' packs.yml. Run npm run template.");
}

function readPackList(root: string, game: string): PackList {
  const file = `packs/${game}/packs.yml`;
  return inFile(file, () => {
    if (!existsSync(join(root, file))) throw new Error("this file must list the game's packs, but it is missing.");
    const list = shaped(listSchema, parse(readText(root, file)));
    const repeated = list.packs.map(({ name }) => name).find((name, index, names) => names.indexOf(name) < index);
    if (repeated !== undefined) throw new Error(`the pack "${repeated}" is listed twice.`);
    return list;
  });
}
