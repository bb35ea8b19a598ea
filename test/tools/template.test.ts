import { describe, expect, it } from "vitest";
import { readText } from "../../tools/shared/files.ts";
import { checkTemplate, writeTemplate } from "../../tools/template/index.ts";
import { readModels } from "../../tools/template/models.ts";
import { foundryData } from "../host/common/index.ts";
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

describe("reading the data models", () => {
  const models = (documentName, type) => `
    const { ArrayField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
    class Model extends foundry.abstract.TypeDataModel {
      static defineSchema() {
        return {
          hp: new NumberField({ initial: 3 }),
          story: new SchemaField({ title: new StringField({ initial: "A" }), text: new HTMLField({ initial: "B" }) }),
          scars: new ArrayField(new SchemaField({ text: new HTMLField() })),
        };
      }
    }
    export const models = { ${documentName}: { ${type}: Model } };`;

  it("finds those of every game and of the core, with their defaults and nested HTML fields", async () => {
    const root = scratch({
      "src/games/demo/data/index.ts": models("Actor", "demoHero"),
      "src/core/data/index.ts": models("ChatMessage", "card"),
    });
    const facts = {
      defaults: { hp: 3, story: { title: "A", text: "B" }, scars: [] },
      htmlFields: ["story.text", "scars.*.text"],
    };
    expect(await readModels(root, foundryData)).toEqual([
      { documentName: "Actor", type: "demoHero", ...facts },
      { documentName: "ChatMessage", type: "card", ...facts },
    ]);
  });

  it("refuses a type that two games claim", async () => {
    const root = scratch({
      "src/games/a/data/index.ts": models("Actor", "hero"),
      "src/games/b/data/index.ts": models("Actor", "hero"),
    });
    await expect(readModels(root, foundryData)).rejects.toThrow("src/games/b/data/index.ts: another game");
  });
});
