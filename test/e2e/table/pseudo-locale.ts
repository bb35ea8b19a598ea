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
