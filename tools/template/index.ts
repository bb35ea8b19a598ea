import { existsSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { ToolError } from "../shared/errors.ts";
import { readText, writeFile } from "../shared/files.ts";
import { readManifest } from "../shared/manifest.ts";
import type { ModelFacts } from "./models.ts";

const FILE = "template.json";

export async function writeTemplate(root: string, models: ModelFacts[]): Promise<void> {
  writeFile(join(root, FILE), await templateText(root, models));
}

/** Throws if template.json or the manifest's `documentTypes` say anything other than the models do. */
export async function checkTemplate(root: string, models: ModelFacts[]): Promise<void> {
  const faults = manifestFaults(root, models);
  if (!existsSync(join(root, FILE)) || readText(root, FILE) !== (await templateText(root, models))) {
    faults.push(`${FILE} is behind the data models. Run npm run template.`);
  }
  if (faults.length > 0) throw new ToolError(faults.join("\n"));
}

async function templateText(root: string, models: ModelFacts[]): Promise<string> {
  const template: Record<string, { types: string[]; [type: string]: unknown }> = {};
  for (const { documentName, type, defaults } of models) {
    const entry = (template[documentName] ??= { types: [] });
    entry.types.push(type);
    entry[type] = defaults;
  }
  const filepath = join(root, FILE);
  return await format(JSON.stringify(template, null, 2), { ...(await resolveConfig(filepath)), filepath });
}

function manifestFaults(root: string, models: ModelFacts[]): string[] {
  const { documentTypes } = readManifest(root);
  const faults: string[] = [];

  for (const { documentName, type, htmlFields } of models) {
    const where = `system.json: documentTypes.${documentName}.${type}`;
    const declared = documentTypes[documentName]?.[type];
    const wanted = JSON.stringify(htmlFields.toSorted());
    if (!declared) faults.push(`${where} is missing, though it has a data model.`);
    else if (JSON.stringify((declared.htmlFields ?? []).toSorted()) !== wanted) {
      faults.push(`${where}.htmlFields should be ${wanted}, as in its data model.`);
    }
  }

  for (const [documentName, types] of Object.entries(documentTypes)) {
    for (const type of Object.keys(types)) {
      if (models.some((model) => model.documentName === documentName && model.type === type)) continue;
      faults.push(`system.json: documentTypes.${documentName}.${type} has no data model.`);
    }
  }
  return faults;
}
