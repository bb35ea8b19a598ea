import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as v from "valibot";
import { inFile, ToolError } from "../shared/errors.ts";
import { gamesIn } from "../shared/games.ts";
import { isRecord, shaped } from "../shared/shape.ts";

/** What a data model says of one type of document. */
export interface ModelFacts {
  documentName: string;
  type: string;
  defaults: unknown;
  htmlFields: string[];
}

interface ModelClass {
  new (source: object): { toObject(): unknown };
  defineSchema(): Record<string, unknown>;
}

/** The part of Foundry that data models need. */
interface FoundryData {
  data: { fields: { HTMLField: abstract new (...args: never[]) => unknown } };
}

const modelClass = v.custom<ModelClass>((value) => typeof value === "function", "not a data model class");
const moduleSchema = v.object({ models: v.record(v.string(), v.record(v.string(), modelClass)) });

/** Loads the models of every game and of the core, with `foundry` standing in for the global of that name. */
export async function readModels(root: string, foundry: FoundryData): Promise<ModelFacts[]> {
  Object.assign(globalThis, { foundry });
  const games = gamesIn(root, "src/games");
  const files = [...games.map((game) => `src/games/${game}/data/index.ts`), "src/core/data/index.ts"];

  const facts: ModelFacts[] = [];
  for (const file of files.filter((path) => existsSync(join(root, path)))) {
    const exported: unknown = await import(pathToFileURL(join(root, file)).href);
    const { models } = inFile(file, () => shaped(moduleSchema, exported));

    for (const [documentName, types] of Object.entries(models)) {
      for (const [type, Model] of Object.entries(types)) {
        if (facts.some((known) => known.documentName === documentName && known.type === type)) {
          throw new ToolError(`${file}: another game already has the ${documentName} type "${type}".`);
        }
        inFile(`${file}: ${type}`, () => {
          const htmlFields = htmlPaths({ fields: Model.defineSchema() }, [], foundry);
          facts.push({ documentName, type, defaults: new Model({}).toObject(), htmlFields });
        });
      }
    }
  }
  return facts;
}

/** The paths of the HTMLFields at or below `field`. The entries of a list or a record are written `*`. */
function htmlPaths(field: unknown, path: string[], foundry: FoundryData): string[] {
  if (field instanceof foundry.data.fields.HTMLField) return [path.join(".")];
  if (!isRecord(field)) return [];
  if ("element" in field) return htmlPaths(field.element, [...path, "*"], foundry);
  const children = "fields" in field && isRecord(field.fields) ? Object.entries(field.fields) : [];
  return children.flatMap(([name, child]) => htmlPaths(child, [...path, name], foundry));
}
