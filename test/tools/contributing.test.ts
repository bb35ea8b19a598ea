import { expect, test } from "vitest";
import { projectRoot, readText } from "../../tools/shared/files.ts";

/** A link to a file, and under it a block of code. */
const QUOTE = /\]\(([^)]+)\)\n\n<!-- prettier-ignore -->\n```\w+\n([^]*?)\n```/g;

const unindented = (text: string) => text.replaceAll(/^ +/gm, "");

test("the code that CONTRIBUTING.md quotes is in the files that it names", () => {
  const page = readText(projectRoot, "CONTRIBUTING.md");
  const quotes = [...page.matchAll(QUOTE)];
  expect(quotes).toHaveLength(page.match(/^```(?!sh)\w+/gm).length);
  for (const [, file, code] of quotes) {
    expect(unindented(readText(projectRoot, file)), file).toContain(unindented(code));
  }
});
