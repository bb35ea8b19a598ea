/** The words of a piece of rich text, a line for each paragraph or break. Empty paragraphs are blank lines. */
export function asPlainText(html: string, { secrets = false } = {}): string {
  // Text that was kept as typed has no bare bracket, so only real links give way to their labels.
  const broken = html
    .replaceAll(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replaceAll(/(<\/(?:p|li|h\d|div)>|<br\b[^>]*>)\s*/gi, "$1\n");
  const { body } = new DOMParser().parseFromString(broken, "text/html");
  const hidden = secrets ? "" : ", section.secret:not(.revealed)";
  for (const each of body.querySelectorAll(`script, style, button${hidden}`)) each.remove();
  return body.textContent.trim();
}
