// What a list that is well formed can still get wrong.
import { ToolError } from "../shared/errors.ts";
import { type ApiList, LIST_FILE, type Row, rowsOf } from "./read.ts";

/** Throws if a row claims more than its evidence covers or repeats another, or if a source is never cited. */
export function checkList(list: ApiList): void {
  const faults = [...coverageFaults(list), ...repeats(list), ...unusedSources(list)];
  if (faults.length > 0) throw new ToolError(faults.map((fault) => `${LIST_FILE}: ${fault}`).join("\n"));
}

function coverageFaults(list: ApiList): string[] {
  return rowsOf(list)
    .filter((row) => !row.unproven)
    .flatMap((row) =>
      uncoveredVersions(list, row).map(
        (version) =>
          `nothing shows ${row.names[0]} on v${version}. Cite a source that declares it or an issue "on ${version}", or add "unproven".`,
      ),
    );
}

function uncoveredVersions({ sources }: ApiList, { versions, evidence }: Row): number[] {
  const covered = evidence.flatMap((each) => ("source" in each ? sources[each.source]?.versions : each.versions));
  return versions.filter((version) => !covered.includes(version));
}

/** A name may come again only in a row whose note says something more about it. */
function repeats(list: ApiList): string[] {
  const rows = rowsOf(list);
  const isEarlier = (name: string, row: Row, index: number): boolean =>
    rows
      .slice(0, index)
      .some(({ names, versions }) => names.includes(name) && row.versions.every((each) => versions.includes(each)));
  return rows.flatMap((row, index) =>
    row.names.filter((name) => !row.note && isEarlier(name, row, index)).map((name) => `${name} is listed already.`),
  );
}

function unusedSources(list: ApiList): string[] {
  const cited = rowsOf(list).flatMap(({ evidence }) => evidence.map((each) => "source" in each && each.source));
  return Object.keys(list.sources)
    .filter((name) => !cited.includes(name))
    .map((name) => `no row cites the source ${name}.`);
}
