import { expect, testsOf } from "../../memory/index.ts";
import { GONE, hits, HOUR, shaped, sorcerer, spellOn, SUCCESSES } from "./cast.ts";

const test = testsOf("ancient");

test("a potion keeps the clock that it was brewed with", async ({ table, gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding", "Alteration"]);
  const ward = await shaped(gm, ada, "Summoning and Warding", [4]);
  await gm.act("ancient.release", ada, { aspect3: 3, aspect6: true });
  const potion = await shaped(gm, ada, "Alteration", [5], { name: "Tonic" });
  await gm.act("ancient.release", ada, { aspect1: 1, aspect5: 3, aspect6: true });
  await table.advanceTime(20 * HOUR);
  gm.sees(ward, GONE);
  await gm.act("ancient.release", ada, { item: potion });
  gm.sees(potion, { "system.state": "running" });

  const dialog = (await gm.open("ancient.rest", null, { span: "scene" })).set({ hours: 0 });
  expect(await dialog.text()).toMatch(/Tonic\s*4 hours/);
  await dialog.set({ hours: 4 }).confirm();
  gm.sees(potion, GONE);
});

test("a token doesn't share its original's spell, which ages once and hides who is magical", async ({
  table,
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const foe = await sorcerer(gm, "Crake", undefined, ["Luck"]);
  const token = await gm.placeToken(foe);
  const curse = await shaped(gm, foe, "Luck", [4]);
  expect(await gm.act("ancient.shape", token)).toBeNull();
  const struggle = await gm.act("ancient.release", foe, { aspect5: 3, targets: [ada] });
  await gm.act("ancient.rest", null, { span: "scene", hours: 13 });
  await table.advanceTime(60);
  gm.sees(curse, { "system.passed": 13 * 60 });
  gm.sees(gm.itemOf(token, "Spell"), { "system.passed": 13 * 60 });

  await gm.act("ancient.notice", foe, { item: curse, targets: [ada] });
  gm.willRoll(hits(1), hits(4, 8));
  await gm.act("ancient.counter", ada);
  await struggle.press("ancient.resist");
  gm.sees(curse, { [SUCCESSES]: 3, "system.targets": [] });

  await shaped(gm, ada, "Luck", [1]);
  await gm.act("ancient.release", ada, { targets: [token] });
  expect(gm.card.text).toContain("Resisting");
  expect(p1.card.text).toContain("Released");
  expect(p1.card.text).not.toContain("Resisting");
});

test("an ending that is undone stays undone, until time is wound back", async ({ table, gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const charm = await spellOn(gm, ada, { state: "running", minutes: 1 }, "Charm");
  await table.advanceTime(60);
  gm.sees(charm, GONE);
  await gm.card.undo();
  await table.advanceTime(5);
  await table.advanceTime(-30);
  gm.sees(ada, { "system.fired": [] });
  gm.sees(charm, { name: "Charm" });
  await table.advanceTime(30);
  gm.sees(charm, GONE);
});

test("the time that is typed on a spell's sheet is the time that it runs", async ({ table, gm }) => {
  const spell = await spellOn(gm, await sorcerer(gm, "Ada", "Player1"), { state: "running", minutes: 1 });
  await gm.update(spell, { "system.minutes": 2 });
  await table.advanceTime(119);
  gm.sees(spell, { name: "Spell" });
  await table.advanceTime(1);
  gm.sees(spell, GONE);
});

test("an indefinite spell outlasts any time, but not its caster", async ({ table, gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const spell = await spellOn(gm, ada, { state: "running", committed: 1 });
  await table.advanceTime(1000 * HOUR);
  gm.sees(spell, { name: "Spell" });
  await table.world.setStatus(table.world.find(ada), "dead", true);
  await table.advanceTime(1);
  gm.sees(spell, GONE);
});
