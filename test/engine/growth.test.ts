import { advancesOf, growthLogOf } from "../../src/engine/index.ts";
import { person } from "../e2e/openquest/cast.ts";
import { mage } from "../e2e/street/cast.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("street", "openquest");

const POINTS = "system.growthPoints";
const POW = { advance: "characteristics.pow" };
const party = async (gm: Seat) => [await person(gm, "Ada", "Player1"), await person(gm, "Bo", "Player2")];
const logOf = (gm: Seat, actor: string) => growthLogOf(gm.world.find(actor)).map(({ text }) => text);
const riseOf = (gm: Seat, actor: string) =>
  advancesOf(gm.world, gm.world.find(actor)).find(({ id }) => id === POW.advance).rise.from;

test("an award goes to the living party, into each log, and back on Undo", async ({ gm, p1 }) => {
  const [ada, bo] = await party(gm);
  const [foe, late] = [await person(gm, "Foe"), await person(gm, "Cy", "Player2")];
  await gm.world.setStatus(gm.world.find(late), "dead", true);
  const points = () => [ada, bo, foe, late].map((each) => gm.read(each, POINTS));
  expect(await p1.act("core.award", null, { amount: 3 })).toBeNull();
  const card = await gm.act("core.award", null, { amount: 3, reason: "The mill" });
  expect(points()).toEqual([3, 3, 0, 0]);
  expect(logOf(gm, bo)).toEqual([expect.stringMatching(/^\+3 .*: The mill$/)]);
  await card.undo();
  expect([points(), logOf(gm, bo)]).toEqual([[0, 0, 0, 0], []]);
});

test("points are neither awarded nor spent in a game that has none", async ({ gm }) => {
  const [[ada], cy] = [await party(gm), await mage(gm, "Cy", "Player1")];
  await gm.act("core.award", null, { amount: 1, targets: [cy] });
  await gm.act("core.award", null, { amount: 1, targets: [ada, cy] });
  await gm.act("core.spend", cy);
  expect(gm.notices).toEqual([
    "Sorcery Street has no points to award.",
    "Cy has no points to gain or spend.",
    "Cy has no points to gain or spend.",
  ]);
});

test("points buy one thing once, though it is asked for twice at a time", async ({ gm, p1 }) => {
  const [ada] = await party(gm);
  const before = riseOf(gm, ada);
  await gm.act("core.award", null, { amount: 7 });
  const cards = await Promise.all([p1.act("core.spend", ada, POW), gm.act("core.spend", ada, POW)]);
  expect(cards.filter(Boolean)).toHaveLength(1);
  expect([riseOf(gm, ada), gm.read(ada, POINTS), logOf(gm, ada).length]).toEqual([before + 1, 2, 2]);
  expect(await p1.act("core.spend", ada, { advance: "skills.flying" })).toBeNull();
});

test("an award that has been spent is undone only with what it bought", async ({ gm, p1 }) => {
  const [ada] = await party(gm);
  const before = riseOf(gm, ada);
  const award = await gm.act("core.award", null, { amount: 7 });
  await p1.act("core.spend", ada, POW);
  expect(await award.undo()).toBeNull();
  await award.undo({ withLater: true });
  expect([riseOf(gm, ada), gm.read(ada, POINTS), logOf(gm, ada)]).toEqual([before, 0, []]);
});

test("a player spends with no GM online, and a GM can overrule the price of their own", async ({ gm, p1 }) => {
  const [ada] = await party(gm);
  const before = riseOf(gm, ada);
  await gm.act("core.award", null, { amount: 10 });
  gm.user.active = false;
  await p1.act("core.spend", ada, POW);
  gm.user.active = true;
  await (await gm.act("core.spend", ada, POW)).overrule({ cost: 1 });
  expect([riseOf(gm, ada), gm.read(ada, POINTS)]).toEqual([before + 2, 4]);
});

test("an award doesn't name an NPC who is hidden", async ({ gm, p1 }) => {
  const [ada] = await party(gm);
  const lurker = await gm.placeToken(await person(gm, "Lurker"), { hidden: true, actorLink: true });
  await gm.act("core.award", null, { amount: 2, targets: [ada, lurker] });
  expect(gm.read(lurker, POINTS)).toBe(2);
  expect(p1.card.text).toContain("Ada");
  expect(p1.card.text).not.toContain("Lurker");
});
