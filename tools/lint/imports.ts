import { posix } from "node:path";
import ts from "typescript";
import { listFiles, readText } from "../shared/files.ts";

/** One file of src/ importing another. Both are paths from the project's root. */
export interface Import {
  file: string;
  target: string;
}

/** Every import among the files of src/, those of types included. */
export function readImports(root: string): Import[] {
  const files = new Set(listFiles(root, "src").filter((file) => file.endsWith(".ts")));
  return [...files].flatMap((file) =>
    specifiersIn(ts.createSourceFile(file, readText(root, file), ts.ScriptTarget.Latest))
      .filter((specifier) => specifier.startsWith("."))
      .flatMap((specifier) => {
        const path = posix.join(posix.dirname(file), specifier).replace(/\.[jt]s$|\/$/, "");
        const target = [`${path}.ts`, `${path}.d.ts`, `${path}/index.ts`].find((each) => files.has(each));
        return target ? [{ file, target }] : [];
      }),
  );
}

function specifiersIn(source: ts.SourceFile): string[] {
  const specifiers: string[] = [];
  const visit = (node: ts.Node): void => {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier)) specifiers.push(specifier.text);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return specifiers;
}

function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) return node.arguments[0];
  return undefined;
}
