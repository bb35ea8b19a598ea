import { dirname, relative, resolve } from "node:path";
import { projectRoot } from "../shared/files.ts";
import { FOUNDRY_PARTS, LAYERS, type Place, placeOf, PURE_LAYERS } from "./layout.ts";

const ORDER = LAYERS.join(", ");

/**
 * Why `file` may not import `target`, or nothing if it may.
 * Both are paths from the project's root; a package is `node_modules/<name>`.
 */
function objection(file: string, target: string, onlyTypes: boolean): string | undefined {
  const [from, to] = [placeOf(file), placeOf(target)];
  if (file.startsWith("test/host/") && to) return "The test host imports nothing from src.";
  if (!from || file === "src/main.ts") return undefined;

  if (from.top === "dice" && to?.top !== "dice") return "src/dice imports nothing outside itself.";
  if (target.startsWith("node_modules/")) return undefined;
  if (!to || !(to.game || isLayer(to))) return `Only a package, a game or a layer (${ORDER}) can be imported.`;
  if (from.game) return gameObjection(from, to, target, onlyTypes);
  if (to.game) return "Nothing shared imports a game. Only src/main.ts does.";

  // A declaration file at the top of src/ tells Foundry's types about the layers.
  if (/^src\/[^/]+\.d\.ts$/.test(file)) return undefined;
  if (!isLayer(from)) return `Code in src/ belongs in a game or a layer (${ORDER}).`;
  if (heightOf(to) > heightOf(from)) return `A layer imports only those before it in this order: ${ORDER}.`;
  return undefined;
}

function gameObjection(from: Place, to: Place, target: string, onlyTypes: boolean): string | undefined {
  if (to.game && to.game !== from.game) return "A game never imports another.";
  if (!to.game && !/^src\/\w+(\/index(\.[jt]s)?)?$/.test(target)) {
    return `A game imports src/${to.top} only through its index.ts.`;
  }
  if (FOUNDRY_PARTS.includes(from.part)) return undefined;

  if (to.game && to.part === "data") {
    return onlyTypes ? undefined : "A game's features take only types from its data/. Write `import type`.";
  }
  const isPure = to.game ? !FOUNDRY_PARTS.includes(to.part) : PURE_LAYERS.includes(to.top ?? "");
  return isPure ? undefined : "A game's features import only src/dice, src/engine, packages and each other.";
}

function heightOf({ top = "" }: Place): number {
  return LAYERS.indexOf(top);
}

function isLayer(place: Place): boolean {
  return heightOf(place) >= 0;
}

interface ImportNode {
  type: string;
  importKind?: string;
  exportKind?: string;
  source?: { value?: unknown } | null;
}

interface RuleContext {
  filename: string;
  report(problem: { node: ImportNode; message: string }): void;
}

const fromRoot = (path: string): string => relative(projectRoot, path).replaceAll("\\", "/");

/** Judges by where an import leads, not by how it is spelled, so a new game needs no configuration. */
export const importDirection = {
  create(context: RuleContext): Record<string, (node: ImportNode) => void> {
    const check = (node: ImportNode): void => {
      const specifier = node.source?.value;
      if (typeof specifier !== "string") return;
      const isPath = /^[./]/.test(specifier);
      const target = isPath ? fromRoot(resolve(dirname(context.filename), specifier)) : `node_modules/${specifier}`;
      // `import { type X }` doesn't count: it is compiled to an import that still loads the module.
      const onlyTypes = node.type === "TSImportType" || (node.importKind ?? node.exportKind) === "type";
      const message = objection(fromRoot(context.filename), target, onlyTypes);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
