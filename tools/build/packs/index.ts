import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { inFile, ToolError } from "../../shared/errors.ts";
import { readText, writeFile } from "../../shared/files.ts";
import type { Manifest } from "../../shared/manifest.ts";
import { checkIdsDiffer, checkSource, indexPacks } from "./check.ts";
import { expanded, stamped } from "./complete.ts";
import { family, type Pack } from "./documents.ts";
import { readPacks } from "./read.ts";
import { artOf } from "./scenes.ts";

/** Compiles every pack in the manifest to a LevelDB folder under `out`. */
export async function buildPacks(root: string, out: string, manifest: Manifest): Promise<void> {
  const packs = readPacks(root, manifest);
  checkIdsDiffer(packs);

  const originals = indexPacks(packs, manifest.id);
  for (const source of packs.flatMap((pack) => pack.sources)) {
    const whole = inFile(source.file, () => expanded(root, source, originals, manifest.id));
    if (source.documentName === "Scene") {
      const { from, to } = artOf(source);
      writeFile(join(out, to), readText(root, from));
    }
    source.document = whole;
  }

  // Actors go last, so that a fault in an item is blamed on its own file and not on a copy.
  const index = indexPacks(packs, manifest.id);
  for (const pack of packs.toSorted((a, b) => Number(a.type === "Actor") - Number(b.type === "Actor"))) {
    for (const source of pack.sources) inFile(source.file, () => checkSource(source, pack, manifest, index));
  }

  for (const pack of packs) await compile(pack, join(out, pack.path), manifest);
}

async function compile(pack: Pack, database: string, manifest: Manifest): Promise<void> {
  // The compiler reads one document from each file.
  const scratch = mkdtempSync(join(tmpdir(), "sorceries-pack-"));
  try {
    for (const [position, { documentName, document }] of pack.sources.entries()) {
      writeFile(join(scratch, `${position}.json`), JSON.stringify(stamped(documentName, document, manifest)));
    }
    await compilePack(scratch, database);
  } finally {
    rmSync(scratch, { recursive: true });
  }

  if (pack.type === "Scene") await dropLevels(database);
  await checkCount(pack, database);
  for (const leftover of ["LOCK", "LOG", "LOG.old"]) rmSync(join(database, leftover), { force: true });
}

/** The compiler gives each scene an empty list of v14's levels. v13 writes none, and v14 then makes one from `background`. */
async function dropLevels(database: string): Promise<void> {
  const level = new ClassicLevel<string, Record<string, unknown>>(database, { valueEncoding: "json" });
  for (const [key, { levels, ...scene }] of await level.iterator().all()) if (levels) await level.put(key, scene);
  await level.close();
}

/** The compiler skips what it doesn't understand, and says nothing. */
async function checkCount({ name, sources }: Pack, database: string): Promise<void> {
  const level = new ClassicLevel(database);
  const { length: compiled } = await level.keys().all();
  await level.close();

  const members = sources.flatMap(({ documentName, document }) => family(documentName, document));
  const deltas = members.filter(({ documentName }) => documentName === "Token");
  const written = members.length + deltas.length;
  if (compiled !== written) {
    const files = [...new Set(sources.map((source) => source.file))].join(", ");
    throw new ToolError(`${files}: ${written} documents were written, but the pack "${name}" holds ${compiled}.`);
  }
}
