import { expect, testsOf } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { GONE, HEALTH, hits, shaped, sorcerer } from "./cast.ts";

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
  expect(["ancientSchool", "ancientSorcerer", "ancientNpc"].map(count)).toEqual([12, 4, 20]);
});

test("a free special effect applies only if it is ticked", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  await gm.update(gm.itemOf(ada, "Luck"), { "system.rows": [{ aspect: "Rot", level: 0, effect: "decay" }] });
  for (const aspect1 of [undefined, false, true]) {
    await shaped(gm, ada, "Luck", [1]);
    const { text } = await gm.act("ancient.release", ada, aspect1 === undefined ? {} : { aspect1 });
    expect(text.includes("Rot")).toBe(aspect1 === true);
  }
});

test("a pre-cast spell finds a school that has been replaced", async ({ gm }) => {
  const vane = await gm.import("ancient-characters", "Marisol Vane", "Player1");
  const item = gm.itemOf(vane, "Last Word");
  await gm.delete(gm.itemOf(vane, "Destruction"));
  expect(await gm.act("ancient.release", vane, { item })).toBeNull();
  expect(gm.notices.at(-1)).toContain("pick another on the spell's sheet");
  await gm.give(vane, "ancient-schools", "Destruction");
  expect((await gm.act("ancient.release", vane, { item })).text).toContain("Damage (3 successes)");
});

test("a sorcerer who is made again starts whole, with only the spells of the schools that stay", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck", "Healing"]);
  const item = await shaped(gm, ada, "Luck", [2]);
  await gm.act("ancient.precast", ada);
  const lost = await shaped(gm, ada, "Healing", [1], { name: "Salve" });
  await gm.act("ancient.soak", ada, { amount: 7, soak: false, engulf: true });
  const card = await gm.act("ancient.create", ada, { schools: [gm.entry("ancient-schools", "Luck")] });
  expect(card.text).toContain("Salve will be lost");
  gm.sees(lost, GONE);
  gm.sees(ada, { [HEALTH]: 7, statuses: [], "system.conditions": [] });
  expect(await gm.act("ancient.release", ada, { item })).not.toBeNull();
});

test("a refresh gives an older Luck its dice, but for a row that has been reworded", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const school = gm.itemOf(ada, "Luck");
  const rows = gm
    .read(school, "system.rows")
    .map((row) => (row.effect === "luck" ? { ...row, effect: "none", amount: 0 } : row));
  rows[2].text = "Our own";
  const description = "Enter the dice that it gives or takes under Dice on all rolls, on the target's sheet. Mind out.";
  await gm.update(school, { system: { rows, description } });
  const manse = await gm.give(ada, "ancient-workings", "Raise a Manse");
  await gm.update(manse, { system: { manse: false, progress: 3 } });
  await gm.act("core.refresh", null);
  gm.sees(school, { "system.rows.1.amount": 1, "system.rows.2.effect": "none", "system.description": "Mind out." });
  gm.sees(manse, { "system.manse": true, "system.progress": 3 });
});
