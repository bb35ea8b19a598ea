import { describe, expect, it } from "vitest";
import { readText } from "../../tools/shared/files.ts";
import { checkTemplate, writeTemplate } from "../../tools/template/index.ts";
import { readModels } from "../../tools/template/models.ts";
import { foundryData } from "../host/common/index.ts";
import { manifest, scratch, write } from "./scratch.ts";

const hero = { documentName: "Actor", type: "demoHero", defaults: { hp: 3, notes: "" }, htmlFields: ["notes"] };

const packList = (name, ...packs) => ({ folder: { name, color: "#123456" }, packs });
const gear = { name: "gear", type: "Item", label: "Gear" };
const systemIn = (root) => JSON.parse(readText(root, "system.json"));

async function project() {
  const root = scratch({ "system.json": manifest({}, {}), "packs/demo/packs.yml": packList("Demo", gear) });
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

  it("fails its check when a default changed", async () => {
    const models = [{ ...hero, defaults: { hp: 4, notes: "" } }];
    await expect(checkTemplate(await project(), models)).rejects.toThrow(
      /^template.json is behind.*npm run template.$/,
    );
  });
});

describe("system.json", () => {
  it("gains a new game's types and packs after those that it has, and keeps the rest", async () => {
    const root = await project();
    const foes = { name: "foes", type: "Actor", label: "Foes", gmOnly: true };
    write(root, { "packs/chess/packs.yml": packList("Chess", foes) });
    await writeTemplate(root, [{ ...hero, type: "chessPawn", htmlFields: [] }, hero]);

    const { documentTypes, packs, packFolders, version } = systemIn(root);
    expect(Object.entries(documentTypes.Actor)).toEqual([
      ["demoHero", { htmlFields: ["notes"] }],
      ["chessPawn", {}],
    ]);
    expect(packs).toEqual([
      expect.objectContaining({ name: "demo-gear", ownership: { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } }),
      {
        name: "chess-foes",
        label: "Foes",
        type: "Actor",
        path: "packs/chess-foes",
        system: "sorceries",
        ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" },
      },
    ]);
    expect(packFolders.at(-1)).toEqual({ name: "Chess", sorting: "m", color: "#123456", packs: ["chess-foes"] });
    expect(version).toBe("1.2.3");
  });

  it.each([
    ["an HTML field is undeclared", [{ ...hero, htmlFields: ["notes", "bio"] }]],
    ["a declared HTML field is none", [{ ...hero, htmlFields: [] }]],
    ["a type is undeclared", [hero, { ...hero, type: "demoFoe" }]],
    ["a declared type has no model", []],
    ["a pack has changed", [hero], { "packs/demo/packs.yml": packList("Demo", { ...gear, gmOnly: true }) }],
  ])("fails its check when %s", async (_, models, files = {}) => {
    const root = await project();
    write(root, files);
    await expect(checkTemplate(root, models)).rejects.toThrow("system.json is behind the games. Run npm run template.");
  });

  it.each([
    ["packs/demo/packs.yml", packList("Demo", { ...gear, gmonly: true }), "packs/demo/packs.yml: packs.0.gmonly"],
    ["packs/demo/packs.yml", packList("Demo", gear, gear), 'packs/demo/packs.yml: the pack "gear" is listed twice'],
    ["packs/chess/gear/all.yml", [], "packs/chess/packs.yml: this file must list"],
    ["packs/my-game/packs.yml", packList("Mine"), "packs/my-game: a game's folder is named by its id"],
  ])("isn't written from a faulty %s", async (file, content, reason) => {
    const root = await project();
    write(root, { [file]: content });
    await expect(writeTemplate(root, [hero])).rejects.toThrow(reason);
  });
});

describe("reading the data models", () => {
  const model = `
    const { ArrayField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
    class Model extends foundry.abstract.TypeDataModel {
      static defineSchema() {
        return {
          hp: new NumberField({ initial: 3 }),
          story: new SchemaField({ title: new StringField({ initial: "A" }), text: new HTMLField({ initial: "B" }) }),
          scars: new ArrayField(new SchemaField({ text: new HTMLField() })),
        };
      }
    }`;
  const game = (id, type) => `${model}
    export const ${id} = { actorTypes: { ${type}: { model: Model } }, itemTypes: {} };`;

  it("finds those of every game, of none and of cards, with their defaults and nested HTML fields", async () => {
    const root = scratch({
      "src/games/demo/index.ts": game("demo", "demoHero"),
      "src/ui/shared-types.ts": game("SHARED_TYPES", "chest"),
      "src/foundry/card-model.ts": `${model} export const CardModel = Model;`,
    });
    const facts = {
      defaults: { hp: 3, story: { title: "A", text: "B" }, scars: [] },
      htmlFields: ["story.text", "scars.*.text"],
    };
    expect(await readModels(root, foundryData)).toEqual([
      { documentName: "Actor", type: "demoHero", ...facts },
      { documentName: "Actor", type: "chest", ...facts },
      { documentName: "ChatMessage", type: "card", ...facts },
    ]);
  });

  it("refuses a type that two games claim", async () => {
    const root = scratch({
      "src/games/a/index.ts": game("a", "hero"),
      "src/games/b/index.ts": game("b", "hero"),
    });
    await expect(readModels(root, foundryData)).rejects.toThrow("src/games/b/index.ts: another game");
  });
});
