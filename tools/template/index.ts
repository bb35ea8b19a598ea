import { existsSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { ToolError } from "../shared/errors.ts";
import { readText, writeFile } from "../shared/files.ts";
import { completedManifest } from "./manifest.ts";
import type { ModelFacts } from "./models.ts";

type Template = Record<string, { types: string[]; [type: string]: unknown }>;

/** Writes template.json, and the parts of system.json that come from the games. */
export async function writeTemplate(root: string, models: ModelFacts[]): Promise<void> {
  for (const [file, text] of await generatedFiles(root, models)) writeFile(join(root, file), text);
}

/** Throws if template.json or system.json says anything other than the games do. */
export async function checkTemplate(root: string, models: ModelFacts[]): Promise<void> {
  const faults = (await generatedFiles(root, models))
    .filter(([file, text]) => !existsSync(join(root, file)) || readText(root, file) !== text)
    .map(([file]) => `${file} is behind the games. Run npm run template.`);
  if (faults.length > 0) throw new ToolError(faults.join("\n"));
}

async function generatedFiles(root: string, models: ModelFacts[]): Promise<[file: string, text: string][]> {
  return [
    ["template.json", await formatted(join(root, "template.json"), templateOf(models))],
    ["system.json", await formatted(join(root, "system.json"), completedManifest(root, models))],
  ];
}

function templateOf(models: ModelFacts[]): Template {
  const template: Template = {};
  for (const { documentName, type, defaults } of models) {
    const entry = (template[documentName] ??= { types: [] });
    entry.types.push(type);
    entry[type] = defaults;
  }
  return template;
}

async function formatted(filepath: string, content: unknown): Promise<string> {
  return await format(JSON.stringify(content, null, 2), { ...(await resolveConfig(filepath)), filepath });
}
