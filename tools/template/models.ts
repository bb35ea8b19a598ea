import * as v from "valibot";
import { inFile, ToolError } from "../shared/errors.ts";
import { gamesIn } from "../shared/games.ts";
import { loadGame, loadModule } from "../shared/load-game.ts";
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

const CARD_MODEL = "src/foundry/card-model.ts";
const SHARED_TYPES = "src/ui/shared-types.ts";

const modelClass = v.custom<ModelClass>((value) => typeof value === "function", "not a data model class");
const declarations = v.record(v.string(), v.object({ model: modelClass }));
const gameSchema = v.object({ actorTypes: declarations, itemTypes: declarations });

/** Loads the models of every game, of the shared types and of cards, with `foundry` standing in for the global of that name. */
export async function readModels(root: string, foundry: FoundryData): Promise<ModelFacts[]> {
  const facts: ModelFacts[] = [];
  const add = (file: string, documentName: string, type: string, Model: ModelClass): void => {
    if (facts.some((known) => known.documentName === documentName && known.type === type)) {
      throw new ToolError(`${file}: another game already has the ${documentName} type "${type}".`);
    }
    inFile(`${file}: ${type}`, () => {
      const htmlFields = htmlPaths({ fields: Model.defineSchema() }, [], foundry);
      facts.push({ documentName, type, defaults: new Model({}).toObject(), htmlFields });
    });
  };

  const addAll = (file: string, types: unknown): void => {
    const { actorTypes, itemTypes } = inFile(file, () => shaped(gameSchema, types));
    for (const [type, { model }] of Object.entries(actorTypes)) add(file, "Actor", type, model);
    for (const [type, { model }] of Object.entries(itemTypes)) add(file, "Item", type, model);
  };

  for (const id of gamesIn(root, "src/games")) addAll(`src/games/${id}/index.ts`, await loadGame(root, id, foundry));
  addAll(SHARED_TYPES, (await loadModule(root, SHARED_TYPES, foundry)).SHARED_TYPES);
  const { CardModel } = await loadModule(root, CARD_MODEL, foundry);
  add(CARD_MODEL, "ChatMessage", "card", shaped(modelClass, CardModel));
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
