// Draws cards and dialogs with the real templates, so that a test reads what a player would.
import Handlebars from "handlebars";
import { listFiles, projectRoot, readText } from "../../tools/shared/files.ts";
import { textOf } from "./html.ts";
import { language } from "./system.ts";

const handlebars = Handlebars.create();

const HELPERS = {
  eq: ([a, b]) => a === b,
  ne: ([a, b]) => a !== b,
  gt: ([a, b]) => a > b,
  lt: ([a, b]) => a < b,
  not: ([value]) => !value,
  and: (values) => values.every(Boolean),
  or: (values) => values.some(Boolean),
  ifThen: ([test, yes, no]) => (test ? yes : no),
  checked: ([value]) => (value ? "checked" : ""),
  disabled: ([value]) => (value ? "disabled" : ""),
  concat: (values) => values.join(""),
  localize: ([key], hash) => language.format(String(key), hash),
  sorceriesLines: ([text]) => text,
  sorceriesBreaks: ([text]) => text,
};
for (const [name, helper] of Object.entries(HELPERS)) {
  handlebars.registerHelper(name, (...parts) => helper(parts.slice(0, -1) as never, parts.at(-1).hash));
}
for (const file of listFiles(projectRoot, "templates")) {
  const name = file
    .replace(/^templates\//, "")
    .replace(/\.hbs$/, "")
    .replaceAll("/", ".");
  handlebars.registerPartial(
    `sorceries.${name}`,
    handlebars.compile(readText(projectRoot, file), { preventIndent: true }),
  );
}

export function render(name: string, context: object): string {
  return handlebars.partials[`sorceries.${name.replace("/", ".")}`](context);
}

/** Its words, with each run of spaces as one. */
export function renderText(name: string, context: object): string {
  return textOf(render(name, context)).replaceAll(/\s+/g, " ").trim();
}
