import { dirname, relative, resolve } from "node:path";
import { projectRoot } from "../shared/files.ts";

/**
 * Why `file` may not import `target`, or nothing if it may.
 * Both are paths from the project's root; a package is `node_modules/<name>`.
 */
function objection(file: string, target: string): string | undefined {
  const within = (...folders: string[]): boolean => folders.some((folder) => `${target}/`.startsWith(`${folder}/`));
  const game = /^src\/games\/[^/]+(?=\/)/.exec(file)?.[0];

  if (file.startsWith("src/dice/") && !within("src/dice")) return "src/dice imports nothing outside itself.";
  if (game && file.startsWith(`${game}/rules/`) && !within("src/dice", `${game}/rules`)) {
    return "A game's rules import only src/dice and each other.";
  }
  if (game && !within(game, "src/core", "src/dice", "node_modules")) {
    return "A game imports only itself, src/core, src/dice and packages: never another game.";
  }
  if (file.startsWith("src/core/") && !within("src/core", "src/dice", "node_modules")) {
    return "src/core imports only itself, src/dice and packages: never a game.";
  }
  if (file.startsWith("test/host/") && within("src")) return "The test host imports nothing from src.";
  return undefined;
}

interface ImportNode {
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
      const message = objection(fromRoot(context.filename), target);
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
