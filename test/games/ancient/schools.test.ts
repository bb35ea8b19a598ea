import { expect, testsOf } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { hits, shaped, sorcerer } from "./cast.ts";

const test = testsOf("ancient");

test("a GM imports aspect levels, casts with them and undoes it", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const school = gm.itemOf(ada, "Destruction");
  const rows = [
    { aspect: "Damage", level: 2, text: "Five dice", effect: "damage", amount: 5 },
    { aspect: "Thunder", level: 1, text: "Deafens", effect: "none", amount: 0 },
  ];
  const card = await gm.act("core.import", null, { game: "ancient", table: "ancient.aspects", holder: school, rows });
  await shaped(gm, ada, "Destruction", [2]);
  gm.willRoll(hits(5, 5));
  expect((await gm.act("ancient.release", ada)).text).toMatch(/Five dice.*5 Lethal/);
  await card.undo();
  gm.sees(school, { "system.rows.1.amount": 4, "system.rows.length": 33 });
});

test("every compendium entry loads with nothing to put right", async ({ table }) => {
  const uuids = [...packSources.keys()].filter((uuid) => uuid.includes(".ancient-"));
  const documents = await Promise.all(uuids.map((uuid) => table.world.load(uuid)));
  const all = documents.flatMap((each) => [each, ...(each.items?.contents ?? [])]);
  const count = (type: string) => documents.filter((each) => each.type === type).length;
  expect(all.filter(({ system }) => system?.mended?.length).map(({ name }) => name)).toEqual([]);
  expect(["ancientSchool", "ancientSorcerer", "ancientNpc"].map(count)).toEqual([12, 4, 8]);
});
