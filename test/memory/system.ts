// The real games, strings and compendia, loaded once for all the tables in a test run.
import { addActions, leavesOf, SHARED_ACTIONS, useLanguage } from "../../src/engine/index.ts";
import { expanded, stamped } from "../../tools/build/packs/complete.ts";
import { indexPacks } from "../../tools/build/packs/check.ts";
import { readPack } from "../../tools/build/packs/read.ts";
import { inFile } from "../../tools/shared/errors.ts";
import { projectRoot } from "../../tools/shared/files.ts";
import { gamesIn } from "../../tools/shared/games.ts";
import { loadGame, loadModule } from "../../tools/shared/load-game.ts";
import { readManifest } from "../../tools/shared/manifest.ts";
import { readStrings } from "../../tools/shared/strings.ts";
import { foundryData } from "../host/common/index.ts";

export const GAMES = gamesIn(projectRoot, "src/games");

/** Each string in pieces: words, the name of a value, words, and so on. */
const pieces = new Map(
  leavesOf(readStrings(projectRoot)).flatMap(([key, text]) =>
    typeof text === "string" ? [[key, text.split(/{([^}]+)}/)] as const] : [],
  ),
);

/** Stricter than Foundry's: a missing string or value is an error. */
export const language = {
  lang: "en",
  has: (key: string) => pieces.has(key),
  format(key: string, values: Record<string, string | number> = {}): string {
    const parts = pieces.get(key);
    if (!parts) throw new Error(`There is no string called ${key}.`);
    let text = parts[0]!;
    for (let at = 1; at < parts.length; at += 2) {
      const value = values[parts[at]!];
      if (value === undefined || value === "undefined") throw new Error(`${key} needs {${parts[at]}}.`);
      text += String(value) + parts[at + 1]!;
    }
    return text;
  },
};
useLanguage(() => language);

// A data model asks Foundry for the world's format before it is written, and whether there is a user yet.
Object.assign(globalThis, { game: { settings: { get: () => 0 } } });
export const foundryLayer: any = await loadModule(projectRoot, "src/foundry/index.ts", foundryData);
export const uiLayer: any = await loadModule(projectRoot, "src/ui/index.ts", foundryData);

addActions([...SHARED_ACTIONS, foundryLayer.adopt, foundryLayer.crowd]);

export const games = new Map<string, any>();
/** The source of each compendium entry, by uuid. */
export const packSources = new Map<string, { documentName: string; pack: string; source: any }>();

export async function installGame(id: string): Promise<void> {
  if (games.has(id)) return;
  games.set(id, await loadGame(projectRoot, id, foundryData));
  foundryLayer.addFoundryGame(games.get(id));

  const manifest = readManifest(projectRoot);
  const entries = manifest.packs.filter(({ name }) => name.startsWith(`${id}-`) && name !== `${id}-guide`);
  const packs = entries.map((entry) => readPack(projectRoot, entry));
  const originals = indexPacks(packs, manifest.id);
  for (const { name, sources } of packs) {
    for (const written of sources) {
      const { file, documentName, document } = written;
      const whole = inFile(file, () => expanded(projectRoot, written, originals, manifest.id));
      const [pack, source] = [`sorceries.${name}`, stamped(documentName, whole, manifest)];
      packSources.set(`Compendium.${pack}.${documentName}.${document._id}`, { documentName, pack, source });
    }
  }
}

export function modelOf(documentName: string, type: string): any {
  if (documentName === "ChatMessage") return type === "card" ? foundryLayer.CardModel : undefined;
  const types = foundryLayer.foundryGameOf(type) ?? uiLayer.SHARED_TYPES;
  return (documentName === "Actor" ? types.actorTypes : types.itemTypes)[type]?.model;
}
