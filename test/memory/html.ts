const ENTITIES = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  nbsp: "\u00A0",
  "#x27": "'",
  "#39": "'",
  "#x3D": "=",
  "#x60": "`",
  "#10": "\n",
};

/** What a browser would give as `textContent`. It knows only the entities that our templates and packs put out. */
export function textOf(html: string): string {
  return html.replaceAll(/<[^>]*>/g, "").replaceAll(/&([#\w]+);/g, (entity, name) => ENTITIES[name] ?? entity);
}

export function plainText(html: string): string {
  const shown = html.replaceAll(/<section[^>]*class="secret"[^>]*>.*?<\/section>/gs, "");
  const broken = shown
    .replaceAll(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replaceAll(/(<\/(?:p|li|h\d|div)>|<br\b[^>]*>)\s*/gi, "$1\n");
  return textOf(broken).trim();
}
