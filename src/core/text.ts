export type TextValues = Record<string, string | number>;

/**
 * A string from `lang/`, by its key under `SORCERIES`. The result is plain text.
 * For a `count` of 1, a key with `One` after it comes first.
 */
export function t(key: string, values: TextValues = {}): string {
  const strings = Object.entries(values).map(([name, value]) => [name, String(value)] as const);
  const form = values.count === 1 && hasText(`${key}One`) ? `${key}One` : key;
  return game.i18n.format(`SORCERIES.${form}`, Object.fromEntries(strings));
}

export function hasText(key: string): boolean {
  return game.i18n.has(`SORCERIES.${key}`);
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(names);
}

/** A chance as a percentage. Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  const format = new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 2 });
  const least = 0.0001;
  if (chance > 0 && chance < least) return `<${format.format(least)}`;
  if (chance < 1 && chance > 1 - least) return `>${format.format(1 - least)}`;
  return format.format(chance);
}

export function fromTo(from: number, to: number | string): string {
  return t("card.fromTo", { from, to }).replaceAll(/-(?=\d)/g, "−");
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** The words of a piece of rich text, a line for each paragraph or break. Empty paragraphs are blank lines. */
export function asPlainText(html: string): string {
  // Text that was kept as typed has no bare bracket, so only real links give way to their labels.
  const broken = html
    .replaceAll(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replaceAll(/(<\/(?:p|li|h\d|div)>|<br\b[^>]*>)\s*/gi, "$1\n");
  const { body } = new DOMParser().parseFromString(broken, "text/html");
  for (const hidden of body.querySelectorAll("section.secret:not(.revealed), script, style")) hidden.remove();
  return body.textContent.trim();
}

/** The words of a piece of rich text, one string for each paragraph. */
export function paragraphs(html: string): string[] {
  return asPlainText(html)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/**
 * Keeps Foundry from making rolls and links of the text in some HTML, as it would of `[[1d6]]`, `@UUID[…]` or a web
 * address. It looks for them in each text node, after entities are decoded, so this breaks the nodes up.
 */
export function withoutInlineRolls(html: string): string {
  return html.replaceAll(/<[^>]*>|(\[|:(?=\/\/))/g, (found, sign?: string) =>
    sign ? `<span class="as-typed">${sign}</span>` : found,
  );
}

/** Plain text as rich text, a paragraph for each line. */
export function asRichText(text: string): string {
  const lines = text.trim() ? text.trim().split(/\r?\n/) : [];
  return withoutInlineRolls(lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""));
}
