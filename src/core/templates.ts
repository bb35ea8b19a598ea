/** One of a game's own partials, such as `sorceries.street.turn`, with what it reads. */
export interface Custom {
  partial: string;
  context: object;
}

let partialsLoaded: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return `systems/sorceries/templates/${name}.hbs`;
}

/** Registers each template, such as `core/die`, as a partial named like `sorceries.core.die`. */
export function loadPartials(names: readonly string[]): void {
  const paths = names.map((name) => [`sorceries.${name.replaceAll("/", ".")}`, templatePath(name)] as const);
  partialsLoaded = foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  // Foundry reloads a template under its path alone.
  Hooks.on("hotReload", ({ path, content }) => {
    const [name] = paths.find(([, each]) => each === path) ?? [];
    if (name) Handlebars.registerPartial(name, Handlebars.compile(content, { preventIndent: true }));
  });
}

/** The chat log can render before the partials have arrived. */
export async function partialsReady(): Promise<void> {
  await partialsLoaded;
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await partialsReady();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** Rich text with its links made live. */
export function enrich(
  html: string,
  options: { secrets: boolean; relativeTo?: Actor.Implementation | Item.Implementation },
): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}
