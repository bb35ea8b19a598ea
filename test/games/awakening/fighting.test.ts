import { isBetweenTurns } from "../../../src/games/awakening/fighting/turns.ts";
import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import { answer, chronicle, neonate, NERVE, npc, sourcesOf } from "./support.ts";

const test = testsOf("awakening", "street");

test("an overruled Cuff meets the same Defender, with a weapon that has gone", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const thug = await npc(gm, "Thug", 2);
  await p2.act("awakening.defend", bo, { targets: [ada] });
  const club = await gm.createIn(thug, "Item", { name: "Club", type: "awakeningItem", system: { damage: 1 } });
  gm.willRoll(d(6, 5, 5));
  const cuff = await gm.act("awakening.cuff", thug, { targets: [ada], item: club });
  await gm.delete(club);
  await cuff.overrule({ verdict: 11 });
  expect(cuff.text).toContain("Must beat 11");
  await answer(gm, 1, 2);
  gm.sees(bo, { [NERVE]: 0 });
  p1.sees(ada, { [NERVE]: 2, "system.conditions": [] });

  await cuff.undo();
  expect(sourcesOf(gm, ada, "guard")).toEqual([bo]);
});

test("a new Defender takes the place of the last, until Chapter End", async ({ gm }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const knight = await npc(gm, "Knight", 4);
  await gm.act("awakening.defend", bo, { targets: [ada] });
  await gm.act("awakening.defend", knight, { targets: [ada] });
  expect(sourcesOf(gm, ada, "guard")).toEqual([knight]);
  await gm.card.undo();
  expect(sourcesOf(gm, ada, "guard")).toEqual([bo]);
  await gm.act("awakening.chapterEnd", null);
  expect(sourcesOf(gm, ada, "guard")).toEqual([]);
});

test("a new grapple frees whoever its target was holding, and Break free ends it", async ({ gm, p1 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const thug = await npc(gm, "Thug", 2);
  gm.willRoll(d(6, 6, 5));
  await gm.act("awakening.grapple", thug, { targets: [bo] });
  await answer(gm, 1, 2);
  p1.sees(bo, { statuses: ["grappling"] });

  p1.willRoll(d(6, 4, 4));
  await p1.act("awakening.grapple", ada, { targets: [thug] });
  await answer(gm, 4, 4);
  gm.sees(thug, { statuses: ["grappling"] });
  p1.sees(ada, { statuses: ["grappling"] });
  p1.sees(bo, { statuses: [], "system.conditions": [] });
  expect(sourcesOf(gm, thug, "grapple")).toEqual([ada]);

  gm.willRoll(d(6, 6, 6));
  await gm.act("awakening.escape", thug);
  await answer(gm, 1, 2);
  for (const each of [ada, thug]) gm.sees(each, { statuses: [], "system.conditions": [] });
});

test("Let go takes off a status that was put on by hand", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.world.setStatus(gm.world.find(ada), "grappling", true);
  await p1.act("awakening.release", ada);
  p1.sees(ada, { statuses: [] });
});

test("Who's first moves only the two who roll in another game's turns, and anyone can Flee", async ({ gm, p1 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const thug = await npc(gm, "Thug", 2);
  const fight = await Fight.of(gm, [], { started: false });
  p1.willRoll(d(6, 4, 4));
  await p1.act("awakening.first", ada, { targets: [thug] });
  await answer(gm, 4, 4);
  await fight.start();

  await fight.join(await gm.create("Actor", { name: "Mage", type: "streetMage" }), 15);
  await gm.update(fight.uuid, { "flags.sorceries.game": "street" });
  gm.willRoll(d(6, 4, 4));
  await gm.act("awakening.first", ada, { targets: [thug] });
  await answer(gm, 6, 5);
  expect(fight.combat.turns.map(({ initiative }) => initiative)).toEqual([15, 2, 1]);
  expect(fight.order).toEqual(["Mage", "Thug", "Ada"]);

  await gm.update(fight.uuid, { "flags.sorceries.game": "awakening" });
  await gm.act("awakening.defend", ada, { targets: [bo] });
  expect(isBetweenTurns(gm.world, fight.combat)).toBe(false);
  await gm.act("awakening.defend", thug, { targets: [bo] });
  expect(isBetweenTurns(gm.world, fight.combat)).toBe(true);
  await p1.act("awakening.flee", ada);
  expect(fight.order).toEqual(["Mage", "Thug"]);
});

test("Who's first names whoever goes first, by the name that the players know", async ({ gm, p1 }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Mr Secret", 2)];
  await gm.update(thug, { "prototypeToken.name": "Thug" });
  const fight = await Fight.of(gm, [], { started: false });
  const ask = async (...faces) => {
    p1.willRoll(d(6, 4, 4));
    await p1.act("awakening.first", ada, { targets: [thug] });
    await answer(gm, ...faces);
  };
  const leader = () => fight.combat.turns[0].actor.uuid;

  await ask(4, 4);
  expect(p1.card.text).toContain("Ada and their side act first.");
  expect(leader()).toBe(ada);
  await ask(6, 6);
  expect(p1.card.text).toContain("Thug and their side act first.");
  expect(leader()).toBe(thug);

  await ask(4, 5);
  await gm.card.overrule({ verdict: "partial" }, "awakening.contest");
  await p1.card.press("Fail");
  expect(p1.card.text).toContain("Thug and their side act first.");
  expect(p1.card.text).not.toContain("Secret");
});

test("whoever attacks a fighter joins the fight on their own side", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const bailiff = await npc(gm, "Bailiff", 2);
  const fight = await Fight.of(gm, [], { started: false });
  p1.willRoll(d(6, 6, 5));
  await p1.act("awakening.first", ada, { targets: [bailiff] });
  await answer(gm, 1, 2);
  expect(fight.order).toHaveLength(2);
  await fight.start();

  await p2.act("awakening.cuff", bo, { targets: [bailiff] });
  expect([ada, bo, bailiff].map((each) => fight.combatantOf(each).initiative)).toEqual([2, 2, 1]);
  expect(await (await p2.open("awakening.cuff", bo)).choose("Bailiff").text()).toContain("Bo has already acted");
});

test("a Neonate's death waits for the GM, ends a grapple, and offers Game End", async ({ gm, p1 }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  await gm.act("awakening.harm", ada, { amount: 9 });
  gm.sees(ada, { [NERVE]: -2, statuses: [] });
  const blow = gm.card;
  p1.willRoll(d(6, 6, 6));
  await p1.act("awakening.grapple", ada, { targets: [thug] });
  await answer(gm, 1, 2);

  await blow.press("awakening.die");
  gm.sees(ada, { statuses: ["dead"] });
  gm.sees(thug, { statuses: [] });
  await blow.press("awakening.gameEnd");
  await gm.dialog.set({ epilogue: "<i>Fin</i>" }).confirm();
  expect(gm.card.text).toContain("The End");
  expect(chronicle(gm)).toContain("&lt;i&gt;Fin");
});

test("either bar that shows harm runs the action for it", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 5)];
  await gm.typeInBar(ada, "attributes.nerve", -1);
  expect(gm.card.text).toContain("Takes 1 damage");
  await gm.typeInBar(thug, "health", -2);
  expect(gm.card.text).toContain("Takes 2 damage");
  await gm.typeInBar(thug, "health", 1);
  expect(gm.card.text).toContain("Healed for 1");
});
