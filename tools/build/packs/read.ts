import { basename } from "node:path";
import { parse } from "yaml";
import { inFile, ToolError } from "../../shared/errors.ts";
import { listFiles, readText } from "../../shared/files.ts";
import type { Manifest, PackEntry } from "../../shared/manifest.ts";
import { isPackList } from "../../shared/pack-lists.ts";
import { asDocuments, type Pack, type Source } from "./documents.ts";
import { guideJournal } from "./guide.ts";

/** Reads the sources of every pack in the manifest. */
export function readPacks(root: string, manifest: Manifest): Pack[] {
  const packs = manifest.packs.map((entry) => readPack(root, entry));
  const used = new Set(packs.flatMap((pack) => pack.sources.map((source) => source.file)));
  const stray = yamlFiles(root, "packs").find((file) => !used.has(file) && !isPackList(file));
  if (stray)
    throw new ToolError(`${stray}: no pack in system.json is built from this file. List it in the game's packs.yml.`);
  return packs;
}

export function readPack(root: string, entry: PackEntry): Pack {
  return { ...entry, sources: readSources(root, entry) };
}

function readSources(root: string, entry: PackEntry): Source[] {
  const [, game, name] = /^([^-]+)-(.+)$/.exec(entry.name) ?? [];
  if (!game || !name) throw new ToolError(`system.json: the pack "${entry.name}" is not named <game>-<name>.`);

  if (name === "guide") {
    const file = `docs/games/${game}.md`;
    const document = inFile(file, () => guideJournal(game, readText(root, file)));
    return [{ file, documentName: "JournalEntry", document }];
  }

  const folder = `packs/${game}/${name}`;
  const files = yamlFiles(root, folder);
  if (files.length === 0) throw new ToolError(`${folder}: no YAML sources for the pack "${entry.name}".`);
  return files.flatMap((file) => inFile(file, () => readYaml(root, file, entry.type)));
}

function readYaml(root: string, file: string, packType: string): Source[] {
  const content: unknown = parse(readText(root, file), { merge: true });
  const documents = asDocuments([content ?? []].flat());
  if (documents.length === 0) throw new Error("the file holds no document.");

  return basename(file) === "_folders.yml"
    ? documents.map((folder) => ({ file, documentName: "Folder", document: { ...folder, type: packType } }))
    : documents.map((document) => ({ file, documentName: packType, document }));
}

function yamlFiles(root: string, folder: string): string[] {
  return listFiles(root, folder).filter((file) => /\.ya?ml$/.test(file));
}
