import { type Manifest, readManifest } from "../shared/manifest.ts";
import { inKnownOrder } from "../shared/order.ts";
import { declaredPacks } from "../shared/pack-lists.ts";
import type { ModelFacts } from "./models.ts";

type DocumentTypes = Manifest["documentTypes"];

/** system.json with the games' types and packs. Its other keys are written by hand, and stay. */
export function completedManifest(root: string, models: ModelFacts[]): Manifest {
  const manifest = readManifest(root);
  const documentTypes = declaredTypes(models, manifest.documentTypes);
  return { ...manifest, documentTypes, ...declaredPacks(root, manifest) };
}

/** Types keep their places, so that a new game doesn't reorder the lists that are made from them. */
function declaredTypes(models: ModelFacts[], before: DocumentTypes): DocumentTypes {
  const known = Object.entries(before).flatMap(([name, types]) => Object.keys(types).map((type) => `${name}.${type}`));
  const ordered = inKnownOrder(models, known, ({ documentName, type }) => `${documentName}.${type}`);

  const declared: DocumentTypes = {};
  for (const { documentName, type, htmlFields } of ordered) {
    (declared[documentName] ??= {})[type] = htmlFields.length > 0 ? { htmlFields } : {};
  }
  return declared;
}
