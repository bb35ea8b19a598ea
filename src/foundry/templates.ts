let partialsLoaded: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return `systems/sorceries/templates/${name}.hbs`;
}

/** Registers each template, such as `core/die`, as a partial named like `sorceries.core.die`. */
export function loadPartials(names: readonly string[]): void {
  Handlebars.registerHelper("sorceriesLines", (text: unknown) => {
    return new Handlebars.SafeString(withLinesKept(Handlebars.escapeExpression(typeof text === "string" ? text : "")));
  });
  Handlebars.registerHelper("sorceriesBreaks", (text: string) => {
    return new Handlebars.SafeString(Handlebars.escapeExpression(text).replaceAll(/\r?\n/g, "<br>"));
  });
  const paths = names.map((name) => [`sorceries.${name.replaceAll("/", ".")}`, templatePath(name)] as const);
  partialsLoaded = foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  // Foundry reloads a template under its path alone.
  Hooks.on("hotReload", ({ path, content }) => {
    const [name] = paths.find(([, each]) => each === path) ?? [];
    if (name) Handlebars.registerPartial(name, Handlebars.compile(content, { preventIndent: true }));
  });
}

/**
 * Early builds of v13 indent each line that a partial puts out, which would add spaces to a user's text.
 * Templates put such text through the helper `sorceriesLines`.
 */
export function withLinesKept(html: string): string {
  return html.replaceAll(/\r?\n/g, "&#10;");
}

/** The chat log can render before the partials have arrived. */
export async function partialsReady(): Promise<void> {
  await partialsLoaded;
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await partialsReady();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
