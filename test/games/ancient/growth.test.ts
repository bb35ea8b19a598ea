import { expect, testsOf } from "../../memory/index.ts";
import { growthLog } from "../../memory/record.ts";
import {
  charmOn,
  EXPERIENCE,
  finished,
  give,
  MOTES,
  namesOn,
  shaped,
  slowed,
  sorcerer,
  unmake,
  WILLPOWER,
} from "./cast.ts";

const test = testsOf("ancient");

test("experience is awarded to sorcerers, spent at our prices and logged", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const hound = await gm.create("Actor", { name: "Hound", type: "ancientNpc" }, { Player1: 3 });
  await gm.act("core.award", null, { amount: 100 });
  expect(growthLog(gm, hound)).toEqual([]);
  const buy = (advance: string, name = "") => p1.act("core.spend", ada, { advance, name });
  for (const advance of ["attributes.wits", "abilities.occult", "abilities.law"]) await buy(advance);
  await buy("specialties.occult", "Ghosts");
  await buy("traits.charm3", "Iron Skin");
  await buy("traits.favoured3", "Quick Step");
  await buy("traits.merit2", "Lucky");
  await buy("traits.background1", "Money");
  for (const name of ["Money", "Money", "Quick Step"]) await buy(`traits.${gm.read(gm.itemOf(ada, name), "id")}`);

  expect(growthLog(p1, ada)).toEqual([
    "+100 Experience",
    "Wits 2 → 3",
    "Occult 4 → 5",
    "Law 0 → 1",
    "Specialty in Occult: Ghosts",
    "New Charm 3: Iron Skin",
    "New favoured Charm 3: Quick Step",
    "New merit 2: Lucky",
    "New Background 1: Money",
    "Money 1 → 2",
    "Money 2 → 3",
    "Quick Step 3 → 4",
  ]);
  p1.sees(ada, { [EXPERIENCE]: 42, "system.abilities.law.rating": 1, "system.specialties.0.name": "Ghosts" });
  p1.sees(p1.itemOf(ada, "Money"), { "system.kind": "background", "system.rating": 3 });
});

test("a cheap dot can't be undone from under a dearer one", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { experience: 20 });
  const first = await p1.act("core.spend", ada, { advance: "attributes.wits" });
  await p1.act("core.spend", ada, { advance: "attributes.wits" });
  await first.undo();
  p1.sees(ada, { "system.attributes.wits": 4, [EXPERIENCE]: 0 });
  await first.undo({ withLater: true });
  p1.sees(ada, { "system.attributes.wits": 2, [EXPERIENCE]: 20, "system.growthLog": [] });
});

test.for([
  [5, 10],
  [1.25, 3],
  [0, 0],
  [-1, 8],
  [null, 8],
])("with the setting at %s, a third dot of Wits costs %s", async ([rate, cost], { gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { experience: 20 });
  await gm.setSetting("ancientCost-attribute", rate);
  await p1.act("core.spend", ada, { advance: "attributes.wits" });
  p1.sees(ada, { "system.attributes.wits": 3, [EXPERIENCE]: 20 - cost! });
});

test("a roll's dialog and a GM's request offer the specialties of that Ability", async ({ gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { specialties: [{ ability: "law", name: "Leases" }] });
  const dialog = await p1.open("ancient.roll", ada, { ability: "law" });
  expect(await dialog.text()).toContain("65%");
  expect(await dialog.choose("Leases").text()).toMatch(/74%.*3d10\s*Wits 2 \+ Specialty 1/);
  expect(await dialog.set({ ability: "drive" }).text()).not.toMatch(/Leases|Specialty/);

  await gm.act("core.request", null, { action: "ancient.roll", targets: [ada], settled: { ability: "law" } });
  await p1.card.press("Roll with Leases");
  expect(p2.card.text).toMatch(/3d10\s*Wits 2 \+ Specialty 1/);
});

test("a Charm's price and conditions are one card, which one Undo takes back", async ({ gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar", motes: { value: 12 } });
  const bo = await sorcerer(gm, "Bo", "Player2");
  const carries = [slowed("user", { name: "Glowing", unit: "scene" }), slowed("targets", { unit: "scene" })];
  const item = await charmOn(gm, ada, { motes: 2, willpower: 1, carries });
  const dialog = await p1.open("ancient.invoke", ada, { item });
  expect(await dialog.text()).toMatch(/12 → 10.*8 → 7/);
  const card = await dialog.set({ motes: 1 }).choose(/^Bo/).confirm();
  p1.sees(ada, { [MOTES]: 11, [WILLPOWER]: 7 });
  expect([namesOn(p1, ada), namesOn(p2, bo)]).toEqual([["Glowing"], ["Slowed"]]);
  await card.undo();
  p1.sees(ada, { [MOTES]: 12, [WILLPOWER]: 8 });
  expect([namesOn(p1, ada), namesOn(p2, bo)]).toEqual([[], []]);
});

test("an undo never fills the mote pool past its size", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar", motes: { value: 12 } });
  const card = await p1.act("ancient.invoke", ada, { item: await charmOn(gm, ada, { motes: 2 }) });
  await gm.act("ancient.rest", null);
  await card.undo();
  p1.sees(ada, { [MOTES]: 12 });
});

test("a merit that is always on changes its score", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await give(gm, ada, "traits", "First Through the Door");
  gm.sees(ada, { "system.modifiers.initiative": 2 });
});

test("the log tells of schools gained, upgraded and lost, until they are awakened again", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { experience: 5, specialties: [{ name: "Ghosts" }] });
  const { item } = await finished(gm, ada, "Gain a School", {}, { school: gm.entry("ancient-schools", "Luck") });
  await finished(gm, ada, "Upgrade to the First Circle");
  await unmake(gm, ada, item);
  expect(growthLog(gm, ada)).toEqual([
    "Gains the school of Luck.",
    "Luck can now be cast at the First Circle.",
    "The school of Luck goes with it.",
  ]);
  await gm.act("ancient.create", ada, { tier: "celestial", kind: "lunar" });
  gm.sees(ada, { "system.growthLog": [], "system.specialties": [], [EXPERIENCE]: 5, [MOTES]: 10 });
});

test("a school is known by where it came from, whatever it is called", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  await gm.update(gm.itemOf(ada, "Luck"), { name: "Glück" });
  const healing = gm.world.dataForCopy(await gm.world.load(gm.entry("ancient-schools", "Healing")));
  await gm.create("Item", { ...healing, name: "Heilung" }, { default: 2 });
  const item = await give(gm, ada, "workings", "Gain a School", { progress: 99 });
  const offered = await (await p1.open("ancient.complete", ada, { item })).text();
  expect(offered).toContain("Heilung");
  expect(offered).not.toMatch(/Luck|Healing/);

  const school = gm.entry("ancient-schools", "Luck");
  const again = await p1.act("ancient.complete", ada, { item, school });
  expect(again.text).toContain("You have this school already");
  await again.undo();

  const spell = await shaped(p1, ada, "Glück", [2]);
  await p1.act("ancient.create", ada, { schools: [school] });
  p1.sees(spell, { "system.schoolName": "Luck" });
});

test("undoing a specialty says so if it stays for having been edited, and not if it has been deleted", async ({
  gm,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { experience: 5, specialties: [{ id: "a", name: "Leases" }] });
  const undoAfter = async (edit: (rows: object[]) => object[]) => {
    const card = await gm.act("core.spend", ada, { advance: "specialties.occult", name: "Ghosts" });
    await gm.update(ada, { "system.specialties": edit(gm.read(ada, "_source.system.specialties")) });
    return (await card.undo()).text;
  };
  expect(await undoAfter((rows) => rows.slice(0, 1))).not.toContain("Left as it was");
  expect(await undoAfter(([old, row]) => [old, { ...row, name: "Wraiths" }])).toContain("Left as it was: Specialties");
});
