// What must stay right when one thing follows another.
import { remarked } from "../../../src/games/street/preparation.ts";
import { currentPlace, GRIMOIRE, HP, mage, MANA, thug } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { learn } from "./helpers.ts";

const test = testsOf("street");

test("whatever the senseless do says so on its card, and what happens to them doesn't", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  await currentPlace(gm, 6);
  await p1.act("street.damage", ada, { amount: 7 });
  for (const [verb, choices, isWarned] of [
    ["cast", { item: p1.itemOf(ada, "Knock") }, true],
    ["maleficence", {}, true],
    ["attack", {}, true],
    ["seize", {}, true],
    ["save", {}, true],
    ["oppose", { targets: [bo] }, true],
    ["level", {}, true],
    ["damage", {}, false],
    ["heal", {}, false],
    ["catastrophe", {}, false],
    ["downtime", {}, false],
  ] as const) {
    await p1.act(`street.${verb}`, ada, choices);
    expect(p2.card.text.match(/In no state to act: Senseless/g)?.length ?? 0, verb).toBe(Number(isWarned));
  }
});

test("a killing blow lapses once its victim has come round", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gm.act("street.damage", ada, { amount: 7 });
  const blow = await gm.act("street.damage", ada, { lethal: true });
  const rest = await p1.act("street.downtime", ada);
  expect(blow.text).toContain("no longer dying");
  await rest.undo();
  expect(blow.buttons).toContain("Confirm the death");
});

test("a death is undone with the blow that left its victim senseless", async ({ gm }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 0, max: 6 } });
  const felling = await gm.act("street.damage", ada);
  await (await gm.act("street.damage", ada, { lethal: true })).press("Confirm the death");
  expect(await felling.undo()).toBeNull();
  await felling.undo({ withLater: true });
  gm.sees(ada, { statuses: [] });
});

test("downtime is undone with a seizure that it ended, or a Level whose preparation it used", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await currentPlace(gm, 6);
  const earlier = [await p1.act("street.level", ada), await p1.act("street.seize", ada, { amount: 3 })];
  await p1.act("street.downtime", ada, { prepare: ["Brick", "Knock"].map((name) => p1.itemOf(ada, name)) });
  for (const card of earlier) expect(await card.undo()).toBeNull();
  for (const card of earlier) await card.undo({ withLater: true });
  gm.sees(ada, { [MANA]: 3, "system.seized": 0 });
});

test("overruling the die of a downtime doesn't bring Mana or a preparation back again", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const item = await learn(gm, ada, { prepared: true });
  await gm.act("street.damage", ada, { amount: 7 });
  const rest = gm.cardFor(await p1.act("street.downtime", ada));
  await p1.act("street.cast", ada, { item });
  await rest.overrule({ verdict: 5 });
  gm.sees(ada, { [HP]: 5, [MANA]: 2, statuses: [] });
  gm.sees(item, { "system.used": true });
});

test("a mage who is rolled up afresh is alive, awake and has seized nothing", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { seized: 2 });
  await gm.act("street.damage", ada, { amount: 7 });
  await gm.act("street.die", ada);
  const card = await p1.act("street.create", ada, { grimoire: GRIMOIRE, rerolls: 2 });
  gm.sees(ada, { statuses: [], "system.seized": 0 });
  expect(gm.card.text).toContain("thrown 3 times");
  await card.undo();
  expect(gm.read(ada, "statuses").toSorted()).toEqual(["dead", "senseless"]);
});

test("healing claims only what was regained, and doesn't tell players how hurt an NPC was", async ({ gm, p1 }) => {
  const guard = await thug(gm);
  await gm.update(guard, { [HP]: 4 });
  expect((await gm.act("street.heal", guard, { amount: 3 })).text).toContain("Healed for 1");
  expect(p1.card.text).toBe("3 healing");
  expect((await gm.act("street.heal", guard, { amount: 3 })).text).toContain("Regains nothing");
});

test("an NPC's creation, Level and downtime are for GMs alone", async ({ gm, p1 }) => {
  const guard = await thug(gm);
  await gm.act("street.create", null, { grimoire: GRIMOIRE });
  for (const verb of ["create", "level", "downtime"]) await gm.act(`street.${verb}`, guard);
  expect([gm.cards.length, p1.cards.length]).toEqual([4, 0]);
  await gm.act("street.catastrophe", guard, { grimoire: GRIMOIRE });
  expect(p1.card.text).not.toContain((await gm.world.load(GRIMOIRE)).name);
});

test("a hidden NPC who wins an opposed save isn't named", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const lurker = await gm.placeToken(await thug(gm, "Lurker"), { hidden: true });
  gm.willRoll(d(20, 9));
  await gm.act("street.oppose", lurker, { targets: [ada] });
  p1.willRoll(d(20, 2));
  await p1.card.press("Body");
  expect(p1.card.text).toContain("Their opponent wins");
  expect(p1.card.html).not.toContain("Lurker");
  expect(gm.card.text).toContain("Lurker wins");
});

test("a spell that is marked Prepared between downtimes is cast with a warning", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const [first, second] = [await learn(gm, ada, { prepared: true }), await learn(gm, ada, {})];
  const toggle = (spell: string) => p1.update(spell, { system: remarked(p1.read(spell, "system")) });
  async function isWarned(item: string) {
    const card = await p1.act("street.cast", ada, { item });
    const { text } = gm.card;
    await card.undo();
    return text.includes("outside downtime");
  }

  for (const spell of [first, second]) await toggle(spell);
  expect(await isWarned(second)).toBe(true);
  for (const spell of [first, second]) await toggle(spell);
  expect(await isWarned(first)).toBe(false);
  for (const spell of [first, second]) await toggle(spell);
  await gm.act("street.partyDowntime", null);
  expect(await isWarned(second)).toBe(false);
  await p1.update(first, { "system.prepared": true });
  expect(await isWarned(first)).toBe(true);
});

test("Apply to… lands an attack or a one-target Maleficence on one character", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const foes = [await thug(gm, "One"), await thug(gm, "Two")];
  const applyTo = (actors: string[]) => gm.card.send({ kind: "offer", step: 0, offer: 0, actors });
  for (const action of ["street.maleficence", "street.attack"]) {
    await p1.act(action, ada);
    expect(await applyTo(foes)).toBeNull();
    expect(await applyTo(foes.slice(0, 1))).not.toBeNull();
    expect(gm.card.buttons).not.toContain("Apply to…");
    expect(await applyTo(foes.slice(1))).toBeNull();
  }
  await p1.act("street.maleficence", ada, { area: true });
  expect(await applyTo(foes)).not.toBeNull();
});

test("a spell that was imported and then edited stays in its grimoire when the import is undone", async ({ gm }) => {
  const holder = await gm.create("Item", { name: "Almanac", type: "streetGrimoire" });
  const rows = [{ name: "Ants" }, { name: "Bees" }];
  const card = await gm.act("core.import", null, { game: "street", table: "street.spells", holder, rows });
  const [ants] = gm.read(holder, "system.spells");
  await gm.update(ants, { "system.dice": "1d6" });
  expect((await card.undo()).text).toContain("Ants");
  gm.sees(holder, { "system.spells": [ants] });
});

test("an imported copy of a borrowed spell takes its place in the list that creation rolls on", async ({ gm }) => {
  const borrowed = gm.world.packEntries("streetSpell").slice(0, 3);
  const spells = borrowed.map(({ uuid }) => uuid);
  const holder = await gm.create("Item", { name: "Almanac", type: "streetGrimoire", system: { spells } });
  const rows = [{ name: borrowed[0].name, dice: "7d4" }];
  const importing = () => gm.act("core.import", null, { game: "street", table: "street.spells", holder, rows });
  const card = await importing();
  expect(gm.read(holder, "system.spells")).toEqual([expect.stringMatching(/^Item\./), ...spells.slice(1)]);
  await card.undo();
  gm.sees(holder, { "system.spells": spells });

  const again = await importing();
  const [copy] = gm.read(holder, "system.spells");
  await gm.update(copy, { name: "Mine" });
  await again.undo();
  expect(new Set(gm.read(holder, "system.spells"))).toEqual(new Set([copy, ...spells]));
});
