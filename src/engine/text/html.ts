export function escapeHtml(text: string): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return text.replaceAll(/[&<>"']/g, (sign) => entities[sign] ?? sign);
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
  return withoutInlineRolls(lines.map((line) => `<p>${escapeHtml(line)}</p>`).join(""));
}
