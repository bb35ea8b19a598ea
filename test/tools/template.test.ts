import { describe, expect, it } from "vitest";
import { readText } from "../../tools/shared/files.ts";
import { checkTemplate, writeTemplate } from "../../tools/template/index.ts";
import { manifest, scratch } from "./scratch.ts";

const hero = { documentName: "Actor", type: "demoHero", defaults: { hp: 3, notes: "" }, htmlFields: ["notes"] };

async function project() {
  const root = scratch({ "system.json": manifest({}, { Actor: { demoHero: { htmlFields: ["notes"] } } }) });
  await writeTemplate(root, [hero]);
  return root;
}

describe("template.json", () => {
  it("lists each type with its defaults, and passes its own check", async () => {
    const root = await project();
    expect(JSON.parse(readText(root, "template.json"))).toEqual({
      Actor: { types: ["demoHero"], demoHero: { hp: 3, notes: "" } },
    });
    await expect(checkTemplate(root, [hero])).resolves.toBeUndefined();
  });

  it.each([
    ["a default changed", [{ ...hero, defaults: { hp: 4, notes: "" } }], "Run npm run template"],
    ["an HTML field is undeclared", [{ ...hero, htmlFields: ["notes", "bio"] }], 'should be ["bio","notes"]'],
    ["a declared HTML field is none", [{ ...hero, htmlFields: [] }], "htmlFields should be []"],
    ["a type is undeclared", [hero, { ...hero, type: "demoFoe" }], "Actor.demoFoe is missing"],
    ["a declared type has no model", [], "Actor.demoHero has no data model"],
  ])("fails its check when %s", async (_, models, reason) => {
    await expect(checkTemplate(await project(), models)).rejects.toThrow(reason);
  });
});
