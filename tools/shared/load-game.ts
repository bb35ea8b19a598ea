// Loads a game's source in Node, to read what it declares. Its sheets can be defined here, but not opened.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as v from "valibot";
import { ToolError } from "./errors.ts";
import { isRecord, shaped } from "./shape.ts";
import { readStrings } from "./strings.ts";

/** Foundry's classes that the source extends as it loads. */
const EXTENDED = [
  "ActiveEffect",
  "Actor",
  "ChatMessage",
  "Combat",
  "Combatant",
  "Item",
  "Roll",
  "Scene",
  "TokenDocument",
];

/** `foundryData` stands in for the part of the global `foundry` that data models need, and stays in place. */
export async function loadModule(root: string, file: string, foundryData: object): Promise<Record<string, unknown>> {
  const applications = {
    api: { ApplicationV2: class {}, HandlebarsApplicationMixin: (base: unknown): unknown => base },
    sheets: { ActorSheetV2: class {}, ItemSheetV2: class {} },
  };
  Object.assign(globalThis, { foundry: { ...foundryData, applications } });
  for (const name of EXTENDED) Reflect.set(globalThis, name, class {});
  try {
    const exported: unknown = await import(pathToFileURL(join(root, file)).href);
    return isRecord(exported) ? exported : {};
  } finally {
    Object.assign(globalThis, { foundry: foundryData });
    for (const name of EXTENDED) Reflect.deleteProperty(globalThis, name);
  }
}

/** The object that a game's index.ts exports under the game's id. */
export async function loadGame(root: string, id: string, foundryData: object): Promise<Record<string, unknown>> {
  const file = `src/games/${id}/index.ts`;
  const { [id]: game } = await loadModule(root, file, foundryData);
  if (!isRecord(game)) throw new ToolError(`${file}: it must export its game as "${id}".`);
  return game;
}

/** A field's initial value may be a string from `lang/`. */
export async function useEnglish(root: string, foundryData: object): Promise<void> {
  const { useLanguage } = await loadModule(root, "src/engine/text/localize.ts", foundryData);
  const strings = readStrings(root);
  const format = (key: string): unknown =>
    key.split(".").reduce<unknown>((table, part) => (isRecord(table) ? table[part] : undefined), strings);
  shaped(v.function(), useLanguage)(() => ({ lang: "en", has: (key: string) => Boolean(format(key)), format }));
}
