// Holds what the system touches of Foundry against docs/foundry-api.yaml, which is the only list.
import { readApiList, rowsOf } from "../../../tools/api-list/read.ts";
import { projectRoot } from "../../../tools/shared/files.ts";

const LIST = readApiList(projectRoot);

export function listedIn(list = LIST, generation?: number): string[] {
  return rowsOf(list)
    .filter(({ versions }) => generation === undefined || versions.includes(generation))
    .flatMap(({ names }) => names)
    .flatMap((name) => [
      name,
      ...(/^Document[#.]/.test(name) ? list.documentStandsFor.map((kind) => name.replace("Document", kind)) : []),
    ]);
}

/** The touched names that the list lacks, for one generation of Foundry or for any. */
export function unlistedUses(touched: string[], generation?: number, list = LIST): string[] {
  const listed = listedIn(list, generation);
  const isListed = (name: string): boolean =>
    listed.some((each) => each === name || each.startsWith(`${name}.`) || each.startsWith(`${name}#`));
  return touched.filter((name) => !isListed(name));
}
