import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, it } from "vitest";
import { guideJournal } from "../../tools/build/packs/guide.ts";
import { buildPacks } from "../../tools/build/packs/index.ts";
import { manifest, scratch } from "./scratch.ts";

const id = (name) => name.padEnd(16, "0");
const uuid = `Compendium.sorceries.demo-spells.Item.${id("spark")}`;
const stats = { coreVersion: "13.347", systemId: "sorceries", systemVersion: "1.2.3" };
const system = manifest({
  "demo-guide": "JournalEntry",
  "demo-heroes": "Actor",
  "demo-spells": "Item",
  "demo-tables": "RollTable",
});

const spell = (name, more = {}) => ({ _id: id(name), name, type: "demoSpell", ...more });
const hero = (name, items) => ({ _id: id(name), name, type: "demoHero", items });

const sources = {
  "docs/games/demo.md": "# Demo\n\nWelcome.\n\n## Casting\n\nRoll.",
  "packs/demo/spells/_folders.yml": `- _id: ${id("fire")}\n  name: Fire`,
  "packs/demo/spells/all.yml": [
    spell("spark", {
      folder: id("fire"),
      system: { cost: { mana: 1, hp: 0 }, tags: ["hot", "loud"] },
      effects: [{ _id: id("burn"), name: "Burn" }],
    }),
    spell("frost", { system: { description: `<p>See @UUID[${uuid}]{Spark}.</p>` } }),
  ],
  "packs/demo/heroes/ada.yml": hero("ada", [
    { _id: id("copy"), from: uuid, system: { cost: { mana: 2 }, tags: ["quiet"] } },
    spell("own"),
    spell("first", { sort: 5 }),
  ]),
  "packs/demo/tables/omens.yml": { _id: id("omens"), name: "Omens", results: [{ _id: id("crow"), range: [1, 1] }] },
};

async function build(changes = {}) {
  const root = scratch({ ...sources, ...changes });
  await buildPacks(root, join(root, "out"), system);
  return async (pack) => {
    const level = new ClassicLevel(join(root, "out", "packs", pack), { valueEncoding: "json" });
    const entries = await level.iterator().all();
    await level.close();
    return Object.fromEntries(entries);
  };
}

describe("the pack build", () => {
  it("keys and stamps documents, folders and embedded documents", async () => {
    const spells = await (await build())("demo-spells");
    expect(Object.keys(spells)).toEqual([
      `!folders!${id("fire")}`,
      `!items!${id("frost")}`,
      `!items!${id("spark")}`,
      `!items.effects!${id("spark")}.${id("burn")}`,
    ]);
    for (const document of Object.values(spells)) expect(document._stats).toEqual(stats);
    expect(spells[`!folders!${id("fire")}`].type).toBe("Item");
    expect(spells[`!items!${id("spark")}`].system.cost).toEqual({ mana: 1, hp: 0 });
  });

  it("copies an actor's item from a compendium, with overrides and effects but no folder", async () => {
    const heroes = await (await build())("demo-heroes");
    expect(heroes[`!actors.items!${id("ada")}.${id("copy")}`]).toEqual({
      _id: id("copy"),
      name: "spark",
      type: "demoSpell",
      system: { cost: { mana: 2, hp: 0 }, tags: ["quiet"] },
      effects: [id("burn")],
      sort: 100_000,
      _stats: { ...stats, compendiumSource: uuid },
    });
    expect(heroes[`!actors.items.effects!${id("ada")}.${id("copy")}.${id("burn")}`].name).toBe("Burn");
  });

  it("sorts in file order, unless a sort is given or the document has none", async () => {
    const read = await build();
    const heroes = await read("demo-heroes");
    const sorts = ["copy", "own", "first"].map((item) => heroes[`!actors.items!${id("ada")}.${id(item)}`].sort);
    expect(sorts).toEqual([100_000, 200_000, 5]);
    const result = (await read("demo-tables"))[`!tables.results!${id("omens")}.${id("crow")}`];
    expect(result).toEqual({ _id: id("crow"), range: [1, 1], _stats: stats });
  });

  it("compiles the guide from the game's manual", async () => {
    const guide = Object.values(await (await build())("demo-guide"));
    expect(guide.map(({ name }) => name).toSorted()).toEqual(["Casting", "Demo", "Introduction"]);
  });

  it.each([
    ["a short id", "spells", { ...spell("x"), _id: "short" }, /"short" is not a text of 16/],
    ["an id that YAML reads as a number", "spells", "_id: 1234567890123456", /not a text of 16/],
    ["a missing id", "spells", { name: "x", type: "demoSpell" }, /_id/],
    ["a bad embedded id", "tables", { _id: id("t"), results: [{ _id: "no" }] }, /"no" is not a text of 16/],
    ["a duplicate id", "spells", spell("spark"), /already used in packs\/demo\/spells\/all.yml/],
    ["a duplicate embedded id", "heroes", hero("bo", [spell("a"), spell("a")]), /already used/],
    ["an undeclared type", "spells", spell("x", { type: "wand" }), /"wand", which system.json doesn't declare/],
    ["an undeclared embedded type", "heroes", hero("bo", [spell("x", { type: "wand" })]), /"wand"/],
    ["a dead uuid in a field", "spells", spell("x", { system: { spells: [`${uuid}x`] } }), /leads nowhere/],
    ["a dead link", "spells", spell("x", { name: `@UUID[${uuid.replace("Item", "Actor")}]` }), /leads nowhere/],
    ["a copy of nothing", "heroes", hero("bo", [{ _id: id("c"), from: `${uuid}x` }]), /leads nowhere/],
    ["an unknown folder", "spells", spell("x", { folder: id("ice") }), /not in this pack's _folders.yml/],
    ["broken YAML", "spells", "name: [unclosed", /line 1/],
    ["an empty file", "spells", "", /holds no document/],
    ["a folder that no pack uses", "spels", spell("x"), /no pack in system.json/],
  ])("refuses %s, naming the file", async (_, pack, content, reason) => {
    const file = `packs/demo/${pack}/bad.yml`;
    const failure = build({ [file]: content });
    await expect(failure).rejects.toThrow(new RegExp(`^${file}: `));
    await expect(failure).rejects.toThrow(reason);
  });

  it("refuses an id that two packs use for one kind of document, and allows it for two kinds", async () => {
    const withWands = manifest({ "demo-spells": "Item", "demo-wands": "Item", "demo-tables": "RollTable" });
    const attempt = (wands) => {
      const kept = Object.entries(sources).filter(([file]) => !file.includes("heroes"));
      const root = scratch({ ...Object.fromEntries(kept), "packs/demo/wands/all.yml": spell("omens"), ...wands });
      return buildPacks(root, join(root, "out"), withWands);
    };
    await expect(attempt({ "packs/demo/wands/bad.yml": spell("spark") })).rejects.toThrow(
      `packs/demo/wands/bad.yml: the _id ${id("spark")} is already used in packs/demo/spells/all.yml`,
    );
    await expect(attempt({ "packs/demo/wands/_folders.yml": { _id: id("fire"), name: "Fire" } })).rejects.toThrow(
      "already used in packs/demo/spells/_folders.yml",
    );
    await expect(attempt({})).resolves.toBeUndefined();
  });

  it("refuses a pack without sources", async () => {
    const root = scratch();
    await expect(buildPacks(root, root, manifest({ "demo-gear": "Item" }))).rejects.toThrow("packs/demo/gear: no YAML");
  });
});

describe("a guide", () => {
  const text = [
    "# Rock & *Roll*",
    "![A <sheet>](sheet.png) Read [the **manual**](../../README.md) or [a site][site].",
    "## Casting `spells`",
    "### Costs",
    "```\n## not a page\n```",
    "## Rulings",
    "| a |\n| - |\n| b |",
    "[site]: https://example.com/",
  ].join("\n\n");
  const { name, pages } = guideJournal("demo", text);

  it("has the H1 as its name and a page for the introduction and each H2", () => {
    expect(name).toBe("Rock & Roll");
    expect(pages.map((page) => page.name)).toEqual(["Introduction", "Casting spells", "Rulings"]);
    expect(pages[1].text.content).toContain("<h3>Costs</h3>");
    expect(pages[2].text.content).toContain("<td>b</td>");
  });

  it("keeps only the links that work from Foundry", () => {
    expect(pages[0].text.content).toBe(
      '<p>A &lt;sheet&gt; Read the <strong>manual</strong> or <a href="https://example.com/">a site</a>.</p>\n',
    );
  });

  it("keeps a page's id when the pages around it change", () => {
    expect(guideJournal("demo", "# New\n\n## Rulings\n\nOther.").pages.map((page) => page._id)).toEqual([pages[2]._id]);
  });

  it("needs a title", () => {
    expect(() => guideJournal("demo", "## Casting")).toThrow("needs a title");
  });
});
