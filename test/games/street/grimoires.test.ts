import { catastropheTable } from "../../../src/games/street/grimoires/catastrophe-table.ts";
import { spellTable } from "../../../src/games/street/grimoires/spell-table.ts";
import { mage, MANA } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { stepsOf } from "./helpers.ts";

const test = testsOf("street");

test("a player starts from the GM's own grimoire, and suffers its catastrophes", async ({ gm, p1 }) => {
  const results = [{ name: "Ants", range: [1, 2] }];
  const system = {
    spells: ["Wet Floor", "Thin Walls", "Service Door"].map((name) => gm.entry("street-grimoires", name)),
    catastrophes: await gm.create("RollTable", { name: "Cave-ins", formula: "1d2", results }),
  };
  const grimoire = await gm.create("Item", { name: "Almanac", type: "streetGrimoire", system }, { default: 2 });
  const ada = await gm.create("Actor", { name: "Ada", type: "streetMage" }, { Player1: 3 });
  await p1.act("street.create", ada, { grimoire });
  p1.sees(ada, { "items.size": 3 });

  await p1.update(ada, { [MANA]: 0 });
  p1.willRoll(d(2, 1));
  await p1.act("street.cast", ada, { item: p1.itemOf(ada, "Wet Floor") });
  expect(gm.card.text).toContain("Ants");
});

test("every shipped spell can be cast, and brings a catastrophe from its own grimoire", async ({ gm }) => {
  const ada = await mage(gm, "Ada", undefined, { mana: { value: 0, max: 0 }, grimoire: "" });
  const spells = gm.world.packEntries("streetSpell");
  expect(spells).toHaveLength(36);
  for (const { name } of spells) {
    const card = await gm.act("street.cast", ada, { item: await gm.give(ada, "street-grimoires", name) });
    expect(stepsOf(card, "street.catastrophe")[0]?.facts.entry, name).toBeDefined();
  }
});

test("a catastrophe can be rolled by itself, and overruled to another row or to none", async ({ gm, p1 }) => {
  const dialog = await p1.open("street.catastrophe", await mage(gm, "Ada", "Player1"));
  p1.willRoll(d(6, 3));
  await dialog.confirm();
  expect(gm.card.text).toContain("Floor's Gone");
  await gm.card.overrule({ verdict: 1 });
  expect(gm.card.text).toContain("Burst Main");
  await gm.card.overrule({ verdict: 7 });
  expect(gm.card.text).toMatch(/Something gives.*No table says/);
});

for (const table of [spellTable, catastropheTable]) {
  test(`${table.id} keeps its conditions through an export, and through an import that changes a row`, async ({
    gm,
  }) => {
    const holder = await gm.import("street-grimoires", "Dead Air");
    const blank = await gm.create("Item", { name: "Almanac", type: "streetGrimoire" });
    const read = async (uuid: string) => (await table.read(gm.world, gm.world.find(uuid))).rows;
    const write = (uuid: string, rows: object[]) =>
      gm.act("core.import", null, { game: "street", table: table.id, holder: uuid, rows });
    const rows = await read(holder);
    expect(rows[1].conditions).toContain('"unit":"rest"');
    await write(blank, rows);
    expect(await read(blank)).toEqual(rows);

    const changed = { name: rows[1].name, description: "Shorter." };
    for (const uuid of [holder, blank]) {
      await write(uuid, [changed]);
      expect(await read(uuid)).toEqual(expect.arrayContaining(rows.with(1, { ...rows[1], ...changed })));
    }
    expect(await write(blank, [{ name: rows[1].name, conditions: "slowed" }])).toBeNull();
    await write(blank, [{ name: rows[1].name, conditions: "" }]);
    expect((await read(blank))[1].conditions).toBe("");
  });
}
