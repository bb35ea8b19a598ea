import { expect, test } from "vitest";
import { listFiles, projectRoot, readText } from "../../tools/shared/files.ts";
import { gamesIn } from "../../tools/shared/games.ts";

/** The first sentence of each bullet under a page's heading of rulings, as plain text. */
function rulingsOf(id: string): string[] {
  const [, section] = /^## .*[Rr]ulings.*\n([^]*?)(?=^## |$(?![^]))/m.exec(
    readText(projectRoot, `docs/games/${id}.md`),
  )!;
  const bullets = section.match(/^- .*(?:\n {2}.*)*/gm) ?? [];
  return bullets.map((bullet) =>
    bullet
      .replaceAll(/^- |[*_`]|\[|\]\([^)]*\)/g, "")
      .replaceAll(/\s+/g, " ")
      .replace(/\.(?: .*)?$/, ""),
  );
}

test.each(gamesIn(projectRoot, "src/games"))("every ruling of %s has a test that is named for it", (id) => {
  const files = listFiles(projectRoot, `test/games/${id}`).filter((file) => /\/rulings(\/.+)?\.test\.ts$/.test(file));
  const tests = files.map((file) => readText(projectRoot, file)).join("\n");
  const titles = [...tests.matchAll(/^ *test\(\s*(["'`])(.+?)(?<!\\)\1,/gm)].map(([, , title]) =>
    title.replaceAll("\\", ""),
  );
  expect(rulingsOf(id).length).toBeGreaterThan(10);
  expect(rulingsOf(id).filter((ruling) => !titles.includes(ruling))).toEqual([]);
});
