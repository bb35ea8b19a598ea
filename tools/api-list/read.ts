// Reads docs/foundry-api.yaml, the list of what the system relies on in Foundry.
import * as v from "valibot";
import { parse } from "yaml";
import { inFile } from "../shared/errors.ts";
import { readText } from "../shared/files.ts";
import { shaped } from "../shared/shape.ts";
import { type Citation, citationsIn } from "./citations.ts";

export const LIST_FILE = "docs/foundry-api.yaml";

const Text = v.pipe(v.string(), v.nonEmpty("is empty"));
const Names = v.pipe(
  Text,
  v.transform((text) => text.split(/,\s+/)),
  v.array(v.pipe(v.string(), v.regex(/^[^\s`|]+$/, "is not a name. Put commas between names, and words in the note"))),
);
const Versions = v.pipe(v.array(v.picklist(["13", "14"])), v.nonEmpty("is empty"), v.mapItems(Number));
const Source = v.strictObject({
  repository: v.pipe(Text, v.regex(/^[\w.-]+\/[\w.-]+$/)),
  at: Text,
  versions: Versions,
});
const Row = v.strictObject({
  names: Names,
  versions: Versions,
  note: v.optional(Text),
  evidence: Text,
  unproven: v.optional(Text),
});
const Sections = v.record(Text, v.array(Row));
const File = v.strictObject({
  documentStandsFor: Names,
  sources: v.record(v.pipe(Text, v.regex(/^\w+$/)), Source),
  subjects: Sections,
  documentTypes: Sections,
});

export type Source = v.InferOutput<typeof Source>;
export type Row = Omit<v.InferOutput<typeof Row>, "evidence"> & { evidence: Citation[] };
export type Sections = Record<string, Row[]>;

export interface ApiList {
  documentStandsFor: string[];
  sources: Record<string, Source>;
  subjects: Sections;
  documentTypes: Sections;
}

export function readApiList(root: string): ApiList {
  return parseApiList(readText(root, LIST_FILE));
}

export function parseApiList(text: string): ApiList {
  return inFile(LIST_FILE, () => {
    // The failsafe schema keeps a commit such as 12e45678 from being read as a number.
    const file = shaped(File, parse(text, { schema: "failsafe" }));
    const withCitations = (sections: v.InferOutput<typeof Sections>): Sections =>
      Object.fromEntries(
        Object.entries(sections).map(([heading, rows]) => [
          heading,
          rows.map((row) => ({
            ...row,
            evidence: inFile(`${heading}, ${row.names[0]}`, () => citationsIn(row.evidence, Object.keys(file.sources))),
          })),
        ]),
      );
    return { ...file, subjects: withCitations(file.subjects), documentTypes: withCitations(file.documentTypes) };
  });
}

export function rowsOf(list: ApiList): Row[] {
  return [...Object.values(list.subjects), ...Object.values(list.documentTypes)].flat();
}
