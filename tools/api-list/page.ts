// Writes docs/foundry-api.md from the list.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ToolError } from "../shared/errors.ts";
import { readText, writeFile } from "../shared/files.ts";
import { type Citation, FOUNDRY_TRACKER } from "./citations.ts";
import { type ApiList, type Row, rowsOf, type Sections } from "./read.ts";

export const PAGE_FILE = "docs/foundry-api.md";

export function writePage(root: string, list: ApiList): void {
  writeFile(join(root, PAGE_FILE), pageText(list));
}

export function checkPage(root: string, list: ApiList): void {
  if (existsSync(join(root, PAGE_FILE)) && readText(root, PAGE_FILE) === pageText(list)) return;
  throw new ToolError(`${PAGE_FILE} is behind its data file. Run npm run api-list.`);
}

function pageText(list: ApiList): string {
  const sources = Object.entries(list.sources).map(([name, { repository, at, versions }]) => [
    name,
    repository,
    at,
    versions.join(", "),
  ]);
  const gaps = rowsOf(list).flatMap(({ names, unproven }) => (unproven ? [[quoted(names), unproven]] : []));
  const blocks = [
    "# What the system uses of Foundry",
    "Every part of Foundry's API that the system relies on, with where a published package or an issue tracker shows the same use. None of this was run in Foundry.",
    "A row cites, for each of its versions, a package that declares that version or an issue about it. [The exceptions](#what-has-no-evidence) are listed at the end.",
    "This page is written by `npm run api-list` from [foundry-api.yaml](foundry-api.yaml). To add a row, see [Building](building.md#the-list-of-foundrys-api).",
    `\`Document\` stands for ${quoted(list.documentStandsFor)}.`,
    "<!-- prettier-ignore-start -->",
    "## By subject",
    ...sectionBlocks(list.subjects),
    "## By document type",
    "The defaults, side effects and rights that matter when the system writes a document. A row with one version was seen only there, and may hold for the other too.",
    ...sectionBlocks(list.documentTypes),
    "## What has no evidence",
    table(["Names", "What is missing, and what happens if it is wrong"], gaps),
    "## Sources",
    `A bare number such as #11442 is an issue in ${FOUNDRY_TRACKER}. One with no version beside it is background, and covers neither. Paths leave out a leading \`src/\`, \`module/\` or both.`,
    table(["Name", "Repository", "Release or commit", "Declares Foundry"], sources),
    "<!-- prettier-ignore-end -->",
  ];
  return `${blocks.join("\n\n")}\n`;
}

function sectionBlocks(sections: Sections): string[] {
  return Object.entries(sections).flatMap(([heading, rows]) => [
    `### ${heading}`,
    table(["Names", "Relied on", "Versions", "Evidence"], rows.map(cellsOf)),
  ]);
}

function cellsOf({ names, note = "", versions, evidence }: Row): string[] {
  return [quoted(names), note, versions.join(", "), evidence.map(citationText).join("; ")];
}

function citationText(citation: Citation): string {
  if ("source" in citation) return `${citation.source} ${citation.files.join(", ")}`;
  const { repository, number, versions } = citation;
  const thread = `${repository === FOUNDRY_TRACKER ? "" : repository}#${number}`;
  return versions.length > 0 ? `${thread} (v${versions.join(", v")})` : thread;
}

function quoted(names: string[]): string {
  return names.map((name) => `\`${name}\``).join(", ");
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`)
    .join("\n");
}
