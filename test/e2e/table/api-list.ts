// Holds what the system touches of Foundry against docs/foundry-api.md, which is the only list.
import { readFileSync } from "node:fs";

const DOC = new URL("../../../docs/foundry-api.md", import.meta.url);
/** A row of three cells: names, versions and evidence. */
const ROW = /^\|([^|\n]+)\| *(\d+(?:, *\d+)*) *\| *[^|\s][^|\n]*\|$/gm;

function quotedIn(text: string): string[] {
  return [...text.matchAll(/`([^`]+)`/g)].map(([, name]) => name!);
}

export function listedIn(doc = readFileSync(DOC, "utf8"), generation?: number): string[] {
  const kinds = quotedIn(/^`Document` stands for (.+)$/m.exec(doc)?.[1] ?? "");
  return [...doc.matchAll(ROW)]
    .filter(([, , versions]) => generation === undefined || versions!.split(",").map(Number).includes(generation))
    .flatMap(([, names]) => quotedIn(names!))
    .flatMap((name) => [
      name,
      ...(/^Document[#.]/.test(name) ? kinds.map((kind) => name.replace("Document", kind)) : []),
    ]);
}

/** The touched names that the doc doesn't list, for one generation of Foundry or for any. */
export function unlistedUses(touched: string[], generation?: number, doc = readFileSync(DOC, "utf8")): string[] {
  const listed = listedIn(doc, generation);
  const isListed = (name: string): boolean =>
    listed.some((each) => each === name || each.startsWith(`${name}.`) || each.startsWith(`${name}#`));
  return touched.filter((name) => !isListed(name));
}
