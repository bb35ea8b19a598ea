import { ToolError } from "../shared/errors.ts";
import { listFiles, readText } from "../shared/files.ts";

/** The template `core/die` is the partial `sorceries.core.die`. */
const MENTION = /\bsorceries\.([\w-]+(?:\.[\w-]+)+)/g;
const INCLUSION = /\{\{~?#?>\s*"?sorceries\.([\w.-]+)/g;

/** The templates, such as `core/die`, whose name as a partial is written out in full in a template or in the code. */
export function findPartials(root: string): string[] {
  const files = [...listFiles(root, "templates"), ...listFiles(root, "src")];
  const mentioned = new Set(files.flatMap((file) => templatesNamed(readText(root, file), MENTION)));
  return templateNames(root).filter((name) => mentioned.has(name));
}

/** Throws if a template includes a partial that has no file. Handlebars would say so only when it came to draw it. */
export function checkPartials(root: string): void {
  const names = new Set(templateNames(root));
  for (const file of listFiles(root, "templates")) {
    const missing = templatesNamed(readText(root, file), INCLUSION).find((name) => !names.has(name));
    if (missing) throw new ToolError(`${file}: it includes templates/${missing}.hbs, which doesn't exist.`);
  }
}

function templateNames(root: string): string[] {
  return listFiles(root, "templates").flatMap((file) => /^templates\/(.+)\.hbs$/.exec(file)?.[1] ?? []);
}

function templatesNamed(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = ""]) => name.replaceAll(".", "/"));
}
