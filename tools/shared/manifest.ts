import * as v from "valibot";
import { inFile } from "./errors.ts";
import { readText } from "./files.ts";
import { shaped } from "./shape.ts";

const typeSchema = v.looseObject({ htmlFields: v.optional(v.array(v.string())) });
const packSchema = v.looseObject({ name: v.string(), type: v.string(), path: v.string() });

/** The parts of system.json that the tools read. The rest passes through. */
const manifestSchema = v.looseObject({
  id: v.string(),
  title: v.string(),
  version: v.string(),
  compatibility: v.looseObject({ minimum: v.string() }),
  documentTypes: v.record(v.string(), v.record(v.string(), typeSchema)),
  packs: v.array(packSchema),
  packFolders: v.optional(v.array(v.looseObject({ name: v.string(), packs: v.array(v.string()) }))),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type PackEntry = v.InferOutput<typeof packSchema>;

export function readManifest(folder: string): Manifest {
  return inFile("system.json", () => {
    const written: unknown = JSON.parse(readText(folder, "system.json"));
    // Parsing puts the keys that it knows first. The file's own order is kept, since the file is written back.
    return Object.assign({}, written, shaped(manifestSchema, written));
  });
}
