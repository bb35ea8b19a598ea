// Nothing outlives its reason.
import { isBetweenTurns } from "../../../src/games/awakening/fighting/turns.ts";
import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import { answer, hold, neonate, NERVE, npc, sourcesOf, spell } from "./support.ts";

const test = testsOf("awakening");

const LAPSED = "No longer applies";

test("only the grappler can let go, and only the held can break free", async ({ gm, p1 }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  expect(await p1.act("awakening.release", ada)).toBeNull();
  await hold(gm, thug, ada);
  expect([await p1.act("awakening.release", ada), await gm.act("awakening.escape", thug)]).toEqual([null, null]);
  const struggle = await p1.act("awakening.escape", ada);
  await gm.act("awakening.release", thug);
  p1.sees(ada, { statuses: [] });
  expect(struggle.text).toContain(LAPSED);
});

test("whoever falls asleep lets go, shields nobody, has no turn and is warned", async ({ gm }) => {
  const [ada, rat] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Rat", 2)];
  const [thug, knight] = [await npc(gm, "Thug", 2), await npc(gm, "Knight", 2)];
  await hold(gm, thug, ada);
  await gm.act("awakening.defend", knight, { targets: [rat] });
  for (const each of [thug, knight]) await gm.act("awakening.exhaust", each);
  gm.sees(ada, { statuses: [], "system.conditions": [] });
  gm.sees(thug, { statuses: ["sleepless", "asleep"], "system.conditions": [] });
  expect(sourcesOf(gm, rat, "guard")).toEqual([]);

  const fight = await Fight.of(gm, [ada, thug]);
  await gm.act("awakening.defend", ada, { targets: [rat] });
  expect(isBetweenTurns(gm.world, fight.combat)).toBe(true);
  const cuff = await gm.act("awakening.cuff", thug, { targets: [ada] });
  expect(cuff.text).toContain("Asleep");
  expect(cuff.text).not.toContain(LAPSED);
});

test("a blow lapses when its maker dies or its Chapter ends, and a grapple when someone flees", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  const cuff = await gm.act("awakening.cuff", thug, { targets: [ada] });
  for (const [action, actor] of [
    ["awakening.die", thug],
    ["awakening.chapterEnd", null],
  ]) {
    const cause = await gm.act(action, actor);
    expect(cuff.text).toContain(LAPSED);
    await cause.undo();
    expect(cuff.text).not.toContain(LAPSED);
  }
  await Fight.of(gm, [ada, thug]);
  const grapple = await gm.act("awakening.grapple", thug, { targets: [ada] });
  await gm.act("awakening.flee", ada);
  expect(grapple.text).toContain(LAPSED);
});

test("a mortal wound lapses once it is healed, and nothing heals the dead", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const blow = await gm.act("awakening.harm", ada, { amount: 4 });
  await gm.act("awakening.heal", ada);
  expect(blow.text).toContain(LAPSED);
  await gm.act("awakening.die", ada);
  await gm.act("awakening.heal", ada);
  await gm.act("awakening.chapterEnd", null, { targets: [ada] });
  gm.sees(ada, { [NERVE]: -1 });
});

test("only a spell that works asks for the focus roll", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1", [spell("Owl", { personal: true })]);
  p1.willRoll(d(6, 1, 2));
  const cast = await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Owl"), manner: "delicate" });
  expect(cast.text).not.toContain("focus");
  await gm.card.overrule({ verdict: "success" }, "awakening.test");
  expect(cast.text).toContain("To keep focus");
});

test("healing says what it gave back, and a self-heal that gave nothing is not used up", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1", [spell("Mend", { heal: 3, lesserHeal: 3 })]);
  const item = p1.itemOf(ada, "Mend");
  expect((await p1.act("awakening.cast", ada, { item })).text).toContain("Nothing to heal");
  p1.sees(item, { "system.healed": 0 });
  await gm.update(ada, { [NERVE]: 1 });
  expect((await p1.act("awakening.cast", ada, { item })).text).toContain("Healed for 1");
  p1.sees(item, { "system.healed": 1 });
});

test("Exhaustion weighs on someone with no Nerve to lose, and sleep gives back only what it took", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.update(ada, { [NERVE]: 0 });
  await gm.act("awakening.exhaust", ada);
  expect((await gm.act("awakening.roll", ada, { attribute: "nerve" })).text).toContain("−1 Exhaustion");
  await gm.act("awakening.sleep", ada);
  gm.sees(ada, { [NERVE]: 0, "system.exhaustion": 0 });
});

test("Start afresh leaves nothing of the old life, and Undo brings it back", async ({ gm, p1 }) => {
  const ada = await gm.import("awakening-characters", "Berrin Onwuka", "Player1");
  const names = () =>
    gm.world
      .find(ada)
      .items.contents.map(({ name }) => name)
      .toSorted();
  const before = names();
  await gm.act("awakening.exhaust", ada);
  await gm.act("awakening.die", ada);
  const made = await p1.act("awakening.create", ada, { meanings: [{ name: "Mum" }] });
  expect(names()).toEqual(["Mum"]);
  p1.sees(ada, { statuses: [], "system.exhaustion": 0 });
  await made.undo();
  expect(names()).toEqual(before);
});

test("a hidden attacker is not named to whoever answers", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const eel = await gm.placeToken(await npc(gm, "Eel", 4), { hidden: true });
  gm.willRoll(d(6, 6, 5));
  await gm.act("awakening.cuff", eel, { targets: [ada] });
  await answer(p1, 1, 2);
  expect(p1.card.text).toContain("Someone unseen wins");
});

test("a guard and a grapple end with their scene, and nobody sleeps their way out of a hold", async ({ gm }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const [thug, rat] = [await npc(gm, "Thug", 2), await npc(gm, "Rat", 2)];
  const endings = [
    () => gm.act("core.passTime", null),
    async () => [await gm.act("awakening.sleep", bo), await gm.act("awakening.sleep", thug)],
  ];
  for (const end of endings) {
    await gm.act("awakening.defend", bo, { targets: [ada] });
    await hold(gm, thug, rat);
    expect((await gm.act("awakening.sleep", rat)).text).not.toContain("Exhaustion lifts");
    gm.sees(rat, { statuses: ["grappling"] });
    await end();
    for (const each of [ada, thug, rat]) gm.sees(each, { "system.conditions": [], statuses: [] });
  }
});

test("a roll to keep focus lapses when its spell is ended", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1", [spell("Owl Eyes", { major: true, personal: true })]);
  const item = p1.itemOf(ada, "Owl Eyes");
  const card = await p1.act("awakening.cast", ada, { item });
  expect(card.buttons).toContain("Roll 58.33% to succeed");
  await p1.act("awakening.dismiss", ada, { item });
  expect(card.text).toContain("No longer applies. The spell has gone.");
});

test("a grapple ends when its holder is marked dead by hand, or deleted", async ({ table, gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const markDead = (uuid) => gm.world.setStatus(gm.world.find(uuid), "dead", true);
  for (const remove of [markDead, (uuid) => gm.delete(uuid)]) {
    const thug = await npc(gm, "Thug", 2);
    await hold(gm, thug, ada);
    await remove(thug);
    await table.advanceTime(6);
    gm.sees(ada, { "system.conditions": [], statuses: [] });
  }
});

test("Break free doesn't name a hidden holder", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const lurker = await gm.create("Actor", { name: "Lurker", type: "awakeningNpc" });
  await hold(gm, await gm.placeToken(lurker, { hidden: true }), ada);
  expect(await (await p1.open("awakening.escape", ada)).text()).not.toContain("Lurker");
  await p1.dialog.confirm();
  expect(gm.card.text).toContain("Lurker Must beat");
});

test("whoever is up against someone hidden learns how it came out, and nobody else does", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const eel = await gm.placeToken(await npc(gm, "Eel", 1), { hidden: true });
  await hold(gm, eel, ada);
  p1.willRoll(d(6, 1, 2));
  await p1.act("awakening.escape", ada);
  await answer(gm, 6, 5);
  expect(p1.card.text).toMatch(/Someone unseen wins.*Still held/s);
  await gm.card.overrule({ verdict: "success" }, "awakening.contest");
  expect(p1.card.text).toMatch(/Ada wins.*The hold is broken/s);
  expect(p2.card.text).not.toContain("wins");

  await gm.act("awakening.first", ada, { targets: [eel] });
  await answer(gm, 6, 5);
  await gm.card.overrule({ verdict: "failure" }, "awakening.contest");
  expect(p1.card.text).toContain("Someone unseen and their side act first");
  await (await gm.act("awakening.petition", ada, { targets: [eel] })).press("Reject");
  expect(p1.card.text).toContain("A new turn begins");

  await gm.act("awakening.cuff", eel, { targets: [ada] });
  await answer(p1, 1, 2);
  await gm.card.overrule({ verdict: "partial" }, "awakening.contest");
  await gm.card.press("Fail");
  expect(p1.card.text).toContain("The blow goes wide");
  for (const { text } of [...p1.cards, ...p2.cards]) expect(text).not.toContain("Eel");
});

test("a Defender who has fled doesn't take the next blow", async ({ gm }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  await gm.act("awakening.defend", bo, { targets: [ada] });
  await gm.act("awakening.flee", bo);
  gm.willRoll(d(6, 6, 5));
  await gm.act("awakening.cuff", await npc(gm, "Thug", 2), { targets: [ada] });
  await answer(gm, 1, 2);
  expect([gm.read(ada, NERVE), gm.read(bo, NERVE)]).toEqual([1, 2]);
});
