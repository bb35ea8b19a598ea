import { expect, test } from "vitest";
import { withoutInlineRolls } from "../../src/engine/index.ts";
import { listFiles, projectRoot, readText } from "../../tools/shared/files.ts";

test("no text node is left with a roll or a link, and tags are untouched", () => {
  const [picture, text] = ['<img src="https://example.invalid/a[1].png">', "[[1d6]] @UUID[Actor.a]{A} https://a.b"];
  const html = withoutInlineRolls(`<p>${picture}${text}</p>`);
  const nodes = html.split(/<[^>]*>/);
  expect(html).toContain(picture);
  expect(nodes.join("")).toBe(text);
  expect(nodes.filter((node) => /\[\[|@\w+\[|:\/\//.test(node))).toEqual([]);
});

test("every text area that a partial can draw keeps its lines from being indented", () => {
  const areas = listFiles(projectRoot, "templates")
    .filter((file) => !file.endsWith("importer.hbs"))
    .flatMap((file) => readText(projectRoot, file).match(/<textarea[^]*?<\/textarea>/g) ?? []);
  expect(areas.length).toBeGreaterThan(4);
  expect(areas.filter((area) => !area.includes(">{{sorceriesLines "))).toEqual([]);
});
