import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import {
  COLLECTIONS,
  embeddedIn,
  isDocumentName,
  walkSources,
  type DocumentName,
  type Source,
} from "../common/hierarchy";
import { getProperty, mergeObject, type Data } from "../common/objects";
import type { Manifest, PackMetadata, Welcome } from "../common/protocol";
import { coreVersion, type Generation } from "../common/runtime";
import { isNewerVersion, isValidId } from "../common/utils";

export interface Pack {
  metadata: PackMetadata;
  documents: Source[];
  folders: Source[];
}

export interface System extends Pick<Welcome, "manifest" | "model" | "problems"> {
  packs: Pack[];
}

export const DEFAULT_PACK_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

export async function readJson<T>(file: string): Promise<T> {
  try {
    return JSON.parse(await readFile(file, "utf8")) as T;
  } catch (cause) {
    throw new Error(`Can't read ${file}: ${(cause as Error).message}`, { cause });
  }
}

export async function loadSystem(dir: string, generation: Generation): Promise<System> {
  const manifest = await readJson<Manifest>(join(dir, "system.json"));
  manifest.documentTypes ??= {};
  const { minimum, maximum } = manifest.compatibility ?? {};
  if (isNewerVersion(minimum ?? 0, coreVersion(generation)) || generation > parseInt(String(maximum))) {
    throw new Error(
      `${manifest.title} does not run on Foundry v${generation}: see "compatibility" in system.json, and try another --generation.`,
    );
  }
  const system: System = { manifest, model: {}, problems: [], packs: [] };
  const template = join(dir, "template.json");
  if (existsSync(template)) applyTemplate(system, await readJson(template), generation);

  for (const declared of manifest.packs ?? []) {
    const path = join(dir, declared.path ?? `packs/${declared.name}`);
    if (!existsSync(join(path, "CURRENT")) || !isDocumentName(declared.type)) {
      console.warn(`Skipped the pack "${declared.name}": it is not built, or the preview lacks its document type.`);
      continue;
    }
    const id = `${manifest.id}.${declared.name}`;
    const defaults = { ownership: DEFAULT_PACK_OWNERSHIP, flags: {} };
    const metadata = { ...defaults, ...declared, id, packageType: "system", packageName: manifest.id } as const;
    const pack = assemblePack(metadata, await readDatabase(path), system.problems);
    pack.documents = pack.documents.filter((source) => isLoadable(metadata, source, generation, system.problems));
    system.packs.push(pack);
  }
  return system;
}

type Template = Record<string, { types?: string[]; templates?: Record<string, Data> } & Data>;

function applyTemplate({ manifest, model, problems }: System, template: Template, generation: Generation): void {
  if (generation >= 14) problems.push("Deprecated: template.json. Its types replace those in the manifest.");
  for (const [name, section] of Object.entries(template)) {
    for (const type of section.types ?? []) {
      const declared = (manifest.documentTypes[name] ??= {});
      declared[type] = generation >= 14 ? {} : (declared[type] ?? {});
      const { templates = [], ...own } = (section[type] ?? {}) as { templates?: string[] };
      const parts = [...templates.map((shared) => section.templates?.[shared] ?? {}), own];
      (model[name] ??= {})[type] = parts.reduce<Data>((all, part) => mergeObject(all, part), {});
    }
  }
}

/** Opening a LevelDB locks and rewrites it, so a copy is opened. */
async function readDatabase(path: string): Promise<Map<string, Source>> {
  const copy = await mkdtemp(join(tmpdir(), "preview-pack-"));
  const database = await cp(path, copy, { recursive: true }).then(
    () => new ClassicLevel<string, Source>(copy, { valueEncoding: "json" }),
  );
  try {
    return new Map(await database.iterator().all());
  } finally {
    await database.close();
    await rm(copy, { recursive: true });
  }
}

function assemblePack(metadata: PackMetadata, records: Map<string, Source>, problems: string[]): Pack {
  const assemble = (name: DocumentName, source: Source, level: string, ids: string): Source => {
    for (const child of embeddedIn(name)) {
      const childLevel = `${level}.${COLLECTIONS[child]}`;
      source[COLLECTIONS[child]] = ((source[COLLECTIONS[child]] ?? []) as string[]).flatMap((id) => {
        const key = `!${childLevel}!${ids}.${id}`;
        const record = records.get(key);
        if (!record) problems.push(`Mistake: the pack ${metadata.id} has no record ${key}.`);
        return record ? assemble(child, record, childLevel, `${ids}.${id}`) : [];
      });
    }
    const { delta } = source;
    if (name === "Token" && typeof delta === "string") source.delta = records.get(`!${level}.delta!${ids}.${delta}`);
    return source;
  };
  const topLevel = (name: DocumentName): Source[] =>
    [...records]
      .filter(([key]) => key.startsWith(`!${COLLECTIONS[name]}!`))
      .map(([, source]) => assemble(name, source, COLLECTIONS[name], source._id));
  return { metadata, documents: topLevel(metadata.type), folders: topLevel("Folder") };
}

function isLoadable(metadata: PackMetadata, root: Source, generation: Generation, problems: string[]): boolean {
  const known = problems.length;
  walkSources(metadata.type, root, (name, source) => {
    const subject = `Mistake: the ${name} ${JSON.stringify(source.name)} in the pack ${metadata.id}`;
    const version = getProperty(source, "_stats.coreVersion");
    if (!isValidId(source._id)) problems.push(`${subject} needs an _id of 16 letters and digits.`);
    if (typeof version === "string" && isNewerVersion(version, coreVersion(generation))) {
      problems.push(`${subject} is from a newer Foundry (${version}).`);
    }
  });
  return problems.length === known;
}
