import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Brackets each of the system's strings, and makes it 40% longer. */
export function pseudoLocale(folder: string): void {
  const file = join(folder, "lang", "en.json");
  const lengthen = (text: string) => {
    const extra = Math.ceil(text.replaceAll(/\{\w+\}/g, "").length * 0.4);
    return `‹${text}${" añoré".repeat(extra).slice(0, Math.max(0, extra - 1))}›`;
  };
  const strings = JSON.parse(readFileSync(file, "utf8"), (_key, value) =>
    typeof value === "string" ? lengthen(value) : value,
  );
  writeFileSync(file, JSON.stringify(strings));
}

/** Runs in the browser. The words on show that came neither from `lang/` nor from a document. */
export async function untranslated(root: Element): Promise<string[]> {
  const known: Set<string> = (globalThis.knownWords ??= new Set());
  const learn = (document) =>
    JSON.stringify(document, (_key, value) => {
      const text = typeof value === "string" ? value.replaceAll(/<\/?(?:em|strong|b|i)>|@\w+\[[^\]]*\]|[{}]/g, "") : "";
      for (const line of text.split(/<[^>]+>|\n/))
        known.add(line.replaceAll("&amp;", "&").replaceAll("&#39;", "'").replaceAll("&quot;", '"').trim());
      return value;
    });
  if (known.size === 0) for (const pack of game.packs) (await pack.getDocuments()).forEach(learn);
  for (const kind of ["actors", "items", "users", "cards"]) game[kind].forEach(learn);

  const texts = [...root.querySelectorAll("*")]
    .filter((each) => each.checkVisibility() && !each.closest(".prose, .summary, prose-mirror, textarea, svg"))
    .flatMap((each) => [
      [...each.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : "\n")).join(""),
      ...["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name) ?? ""),
    ]);
  const isKnown = (text: string) =>
    !/[a-z]{3}/i.test(text) ||
    known.has(text.replace(/^[^\p{L}\d]+|\s*\(\d+\)$|[\s:,·)]+$/gu, "")) ||
    known.has(text.trim());
  return texts.flatMap((text) => {
    let rest = text;
    while (/‹[^‹›]*›/.test(rest)) rest = rest.replaceAll(/‹[^‹›]*›/g, "\n");
    return rest.split("\n").filter((line) => !isKnown(line) && !line.split(/,| and |·|:| \(/).every(isKnown));
  });
}
