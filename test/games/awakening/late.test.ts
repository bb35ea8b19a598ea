// What must stay right when it is answered, revealed, overruled or undone late.
import { d, expect, testsOf } from "../../memory/index.ts";
import { answer, HEALTH, hold, neonate, NERVE, npc, sourcesOf, spell } from "./support.ts";

const test = testsOf("awakening");

const LAPSED = "No longer applies";

test("a mortal wound that was healed stays lapsed when they fall again", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const first = await gm.act("awakening.harm", ada, { amount: 4 });
  await gm.act("awakening.heal", ada);
  const second = await gm.act("awakening.harm", ada);
  expect(first.text).toContain(LAPSED);
  expect(second.buttons).toContain("Confirm the death");
});

test("a death or a Heavy injury is undone with the wounds that led to it", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 5)];
  const wounds = [];
  for (const each of [thug, ada]) {
    wounds.push(await gm.act("awakening.harm", each, { amount: 2 }));
    await gm.act("awakening.harm", each, { amount: 2 });
  }
  await gm.card.press("Confirm the death");
  for (const wound of wounds) {
    expect(await wound.undo()).toBeNull();
    await wound.undo({ withLater: true });
  }
  gm.sees(ada, { [NERVE]: 2, statuses: [] });
  gm.sees(thug, { [HEALTH]: 3, "system.heavy": false });
});

test("undoing one of two Slight wounds doesn't heal the other a Chapter early", async ({ gm }) => {
  const thug = await npc(gm, "Thug", 5);
  const first = await gm.act("awakening.harm", thug);
  await gm.act("awakening.harm", thug);
  await first.undo();
  await gm.act("awakening.chapterEnd", null);
  gm.sees(thug, { [HEALTH]: 2 });
});

test("sleep gives the dead nothing back", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  for (const verb of ["exhaust", "die", "sleep"]) await gm.act(`awakening.${verb}`, ada);
  gm.sees(ada, { [NERVE]: 1 });
});

test("a blind roll that is revealed after its Chapter or its maker's death asks for nothing", async ({ gm, p1 }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  p1.setMode("blind");
  for (const [action, actor] of [
    ["awakening.chapterEnd", null],
    ["awakening.die", ada],
  ]) {
    const cuff = gm.cardFor(await p1.act("awakening.cuff", ada, { targets: [thug] }));
    await gm.act(action, actor);
    await cuff.reveal();
    expect(cuff.text).toContain(LAPSED);
  }
});

test("a price or a hidden DC doesn't wait into the next Chapter", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  p1.willRoll(d(6, 2, 3));
  const cards = [await p1.act("awakening.roll", ada), await p1.act("awakening.roll", ada, { dc: 0 })];
  expect(cards[0].buttons).toContain("Pay 1 IQ");
  await gm.act("awakening.chapterEnd", null);
  for (const card of cards) expect(card.text).toContain(LAPSED);
});

test("a spell that is ruled a success after its Chapter doesn't last into the next", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1", [spell("Portal", { major: true, personal: true })]);
  const item = p1.itemOf(ada, "Portal");
  p1.willRoll(d(6, 1, 2));
  const cast = gm.cardFor(await p1.act("awakening.cast", ada, { item, manner: "delicate" }));
  await gm.act("awakening.chapterEnd", null);
  await cast.overrule({ verdict: "success" }, "awakening.test");
  expect(cast.text).toContain("The spell takes hold");
  expect(cast.text).not.toContain("focus");
  gm.sees(item, { "system.lasting": false });
});

test("a self-heal comes back at Chapter End, whoever rests", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1", [spell("Mend", { heal: 1, healed: 1 })]);
  await gm.act("awakening.chapterEnd", null, { targets: [] });
  gm.sees(gm.itemOf(ada, "Mend"), { "system.healed": 0 });
});

test("Game End ends lasting spells and grapples", async ({ gm, p1 }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  await p1.act("awakening.channel", ada, { name: "Portal", card: "major-21" });
  await hold(gm, thug, ada);
  await gm.act("awakening.gameEnd", null);
  gm.sees(gm.itemOf(ada, "Portal"), { "system.lasting": false });
  gm.sees(ada, { statuses: [], "system.conditions": [] });
});

test("undoing an older flight doesn't bring back a Grapple that a later one ended", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  const older = await gm.act("awakening.flee", thug);
  const grapple = await gm.act("awakening.grapple", ada, { targets: [thug] });
  await gm.act("awakening.flee", thug);
  await older.undo();
  expect([older.record.undoneBy, grapple.text.includes(LAPSED)]).toEqual(["Gamemaster", true]);
});

test("a Grapple lapses when its target flees with no tracker, and takes no hold of the dead", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  gm.willRoll(d(6, 1, 2));
  const grapple = await gm.act("awakening.grapple", ada, { targets: [thug] });
  const flight = await gm.act("awakening.flee", thug);
  expect(grapple.text).toContain(LAPSED);
  await flight.undo();
  gm.willRoll(d(6, 6, 5));
  await grapple.press("awakening.contest");

  await gm.act("awakening.die", thug);
  await grapple.overrule({ verdict: "partial" }, "awakening.contest");
  expect(grapple.text).toContain(LAPSED);
  await grapple.overrule({ verdict: "success" }, "awakening.contest");
  gm.sees(ada, { statuses: [] });
});

test("an attack whose target is overruled meets that target, or their own Defender", async ({ gm }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const [thug, rat, cat] = [await npc(gm, "Thug", 2), await npc(gm, "Rat", 2), await npc(gm, "Cat", 2)];
  await gm.act("awakening.defend", bo, { targets: [ada] });
  await gm.act("awakening.defend", ada, { targets: [cat] });
  gm.willRoll(d(6, 6, 5));
  const cuff = await gm.act("awakening.cuff", thug, { targets: [ada] });
  const asked = () => cuff.record.steps.flatMap(({ state, actor }) => (state === "open" ? actor : []));
  await cuff.overrule({ targets: [rat] });
  expect(asked()).toEqual([rat]);
  await cuff.overrule({ targets: [cat] });
  expect([asked(), sourcesOf(gm, cat, "guard")]).toEqual([[ada], []]);
  await answer(gm, 1, 2);
  gm.sees(ada, { [NERVE]: 1 });
});

test("someone in a grapple shields nobody, and doesn't push a Defender aside", async ({ gm }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const [thug, rat] = [await npc(gm, "Thug", 2), await npc(gm, "Rat", 2)];
  await gm.act("awakening.defend", bo, { targets: [rat] });
  await hold(gm, thug, ada);
  expect((await gm.act("awakening.defend", ada, { targets: [rat] })).text).toContain("shields nobody");
  expect(sourcesOf(gm, rat, "guard")).toEqual([bo]);
});

test("a sheet with no spread is alive and rested once a character is made on it", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  for (const verb of ["exhaust", "die"]) await gm.act(`awakening.${verb}`, ada);
  await p1.act("awakening.create", ada);
  p1.sees(ada, { statuses: [], "system.exhaustion": 0 });
});

test("a Sidekick's Knowledge is undone with the levels above it", async ({ gm }) => {
  const seg = await gm.create("Actor", { name: "Seg", type: "awakeningSidekick" });
  const first = await gm.act("awakening.learn", seg, { points: ["nerve"] });
  await gm.act("awakening.learn", seg, { points: ["audacity"] });
  await first.undo();
  gm.sees(seg, { "system.knowledge": 3 });
  await first.undo({ withLater: true });
  gm.sees(seg, { "system.knowledge": 1, "system.growthLog": [] });
});

test("a Grapple that is ruled a win after its target has died doesn't say that it holds", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  gm.willRoll(d(6, 1, 2));
  const card = await gm.act("awakening.grapple", ada, { targets: [thug] });
  await answer(gm, 6, 5);
  await (await gm.act("awakening.harm", thug, { amount: 9 })).press("awakening.die");
  await card.overrule({ verdict: "success" }, "awakening.contest");
  expect(card.text).toContain("Ada wins");
  expect(card.text).not.toContain("Locked together");
  await card.overrule({ verdict: "failure" }, "awakening.contest");
  expect(card.text).toContain("Slips the hold");
});
