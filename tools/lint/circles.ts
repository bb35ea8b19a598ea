import { type Import, readImports } from "./imports.ts";

/** From each part of src/ to each other part that it imports, with the first import that does so. */
type Graph = Map<string, Map<string, Import>>;

/** A report for each circle among the parts of src/. Every part that is in any circle is in at least one report. */
export function findCircles(root: string): string[] {
  const graph = graphOf(readImports(root));
  const reported = new Set<string>();
  const reports: string[] = [];

  for (const part of graph.keys()) {
    const circle = reported.has(part) ? undefined : shortestCircle(graph, part);
    if (!circle) continue;
    const parts = circle.map(({ file }) => partOf(file));
    for (const each of parts) reported.add(each);
    const steps = circle.map(({ file, target }) => `  ${file} imports ${target}`);
    reports.push([[...parts, part].join(" -> "), ...steps].join("\n"));
  }
  return reports;
}

/** The folder directly in a layer or a game that holds `file`. A loose file is a part by itself. */
function partOf(file: string): string {
  const folder = file.startsWith("src/games/") ? /^src\/games\/[^/]+\/[^/]+\// : /^src\/[^/]+\/[^/]+\//;
  return folder.exec(file)?.[0] ?? file;
}

function graphOf(imports: Import[]): Graph {
  const graph: Graph = new Map();
  for (const each of imports) {
    const [from, to] = [partOf(each.file), partOf(each.target)];
    const edges = graph.get(from) ?? new Map<string, Import>();
    if (from !== to && !edges.has(to)) graph.set(from, edges.set(to, each));
  }
  return graph;
}

/** A breadth-first search: iterating a Map also visits the entries that are added meanwhile. */
function shortestCircle(graph: Graph, start: string): Import[] | undefined {
  const paths = new Map<string, Import[]>([[start, []]]);
  for (const [part, path] of paths) {
    for (const [next, step] of graph.get(part) ?? []) {
      if (next === start) return [...path, step];
      if (!paths.has(next)) paths.set(next, [...path, step]);
    }
  }
  return undefined;
}
