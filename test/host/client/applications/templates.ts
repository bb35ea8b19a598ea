import Handlebars from "handlebars";
import { runtime } from "../../common/runtime";
import { record } from "../core/recorder";

type Template = Handlebars.TemplateDelegate;

const RUNTIME_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };
const loaded = new Map<string, Promise<Template>>();

/** Whether the template now running is the system's, so that its helpers are recorded. */
export const rendering = { isSystemTemplate: false };

async function compile(path: string): Promise<Template> {
  const response = /\.(hbs|html|handlebars)$/.test(path) && (await fetch(`/${path.replace(/^\//, "")}`));
  if (!response || !response.ok) throw new Error(`The template ${path} does not exist.`);
  // Early builds of v13 indent every line that a partial puts out, even within a text area.
  const template = Handlebars.compile(await response.text(), { preventIndent: runtime.generation >= 14 });
  const isSystemTemplate = path.includes("systems/");
  if (path.startsWith("templates/generic/")) record(`template:${path}`);
  return (context, options) => {
    const outer = rendering.isSystemTemplate;
    rendering.isSystemTemplate = isSystemTemplate;
    try {
      return template(context, options);
    } finally {
      rendering.isSystemTemplate = outer;
    }
  };
}

/** Loading a template also makes it a partial, under its path and under `id`. */
export async function getTemplate(path: string, id?: string): Promise<Template> {
  if (!loaded.has(path)) loaded.set(path, compile(path));
  const template = await loaded.get(path)!;
  Handlebars.registerPartial(id ?? path, template);
  return template;
}

export function forgetTemplate(path: string): void {
  loaded.delete(path);
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  return (await getTemplate(path))(context, RUNTIME_OPTIONS);
}
