import { MAX_COUNT, PARTY_STASH, PURSE } from "../../src/engine/index.ts";
import { person } from "../e2e/openquest/cast.ts";
import { mage } from "../e2e/street/cast.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";
import { scripted, setting } from "./scripted.ts";

const test = testsOf("street", "openquest");

async function holding(gm: Seat, name: string, owner: string | undefined, coins: number): Promise<string> {
  const uuid = await person(gm, name, owner);
  await gm.update(uuid, { [PURSE]: coins });
  return uuid;
}
const pair = async (gm: Seat) => [await holding(gm, "Ada", "Player1", 5000), await holding(gm, "Bo", "Player2", 10)];
const purses = (gm: Seat, ...actors: string[]) => actors.map((each) => gm.read(each, PURSE));

test("money is given past 999, refused, and undone", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await pair(gm);
  const card = await p1.act("core.give", ada, { item: "purse", to: bo, quantity: 1200 });
  expect(purses(gm, ada, bo)).toEqual([3800, 1210]);
  expect(p2.card.text).toContain("Gets 1,200 ");
  await p2.card.press("Refuse it");
  expect(purses(gm, ada, bo)).toEqual([5000, 10]);
  await p1.act("core.give", ada, { item: "purse", to: PARTY_STASH });
  await card.undo({ withLater: true });
  expect(purses(gm, ada, bo, PARTY_STASH).reduce((sum, coins) => sum + coins)).toBe(5010);
  expect([gm.read(bo, PURSE), card.record.missed]).toEqual([10, []]);
});

test("a gift that has been passed on is undone only with the card that did so", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await pair(gm);
  const first = await p1.act("core.give", ada, { item: "purse", to: bo, quantity: 100 });
  await p2.act("core.give", bo, { item: "purse", to: PARTY_STASH, quantity: 60 });
  expect(await first.undo({ withLater: true })).toBeNull();
  await gm.cardFor(first).undo({ withLater: true });
  expect(purses(gm, ada, bo, PARTY_STASH)).toEqual([5000, 10, 0]);
});

test("a gift that wasn't needed for a later one is undone by itself", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await pair(gm);
  const first = await p1.act("core.give", ada, { item: "purse", to: bo, quantity: 100 });
  await p2.act("core.give", bo, { item: "purse", to: PARTY_STASH, quantity: 10 });
  await first.undo();
  expect(purses(gm, ada, bo, PARTY_STASH)).toEqual([5000, 0, 10]);
});

test("two gifts of the same coins at once move them once", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await pair(gm);
  await p1.act("core.give", ada, { item: "purse", to: PARTY_STASH, quantity: 40 });
  const take = (seat: Seat, to: string) => seat.act("core.give", PARTY_STASH, { item: "purse", to, quantity: 30 });
  await Promise.all([take(p1, ada), take(p2, bo)]);
  expect(purses(gm, ada, bo, PARTY_STASH)).toEqual([4990, 10, 10]);
});

test("money goes neither to a game that doesn't count it, nor into a full purse", async ({ gm, p1 }) => {
  const [ada, bo] = await pair(gm);
  await gm.update(bo, { [PURSE]: MAX_COUNT });
  for (const to of [await mage(gm, "Cy", "Player2"), bo]) await p1.act("core.give", ada, { item: "purse", to });
  expect(p1.notices).toEqual([expect.stringContaining("can't be handed to Cy"), expect.stringContaining("can't hold")]);
  expect(gm.read(ada, PURSE)).toBe(5000);
});

test("an unlinked token's purse is looted a share at a time, and its original keeps its own", async ({
  gm,
  p1,
  p2,
}) => {
  const [ada, bo] = await pair(gm);
  const original = await holding(gm, "Bandit", undefined, 30);
  const foe = await gm.placeToken(original, { actorLink: false });
  await gm.act("core.openLoot", foe);
  await p1.act("core.loot", ada, { item: foe, quantity: 20 });
  expect(await p2.act("core.loot", bo, { item: foe, quantity: 20 })).toBeNull();
  await p2.act("core.loot", bo, { item: foe });
  expect(purses(gm, ada, bo, foe, original)).toEqual([5020, 20, 0, 30]);
});

test("a purse that was set between a gift and its refusal is undone with them", async ({ gm, p1, p2 }) => {
  const make = (name: string, owner: string) =>
    gm.create("Actor", { name, type: "openquestCharacter", system: { purse: 20 } }, { [owner]: 3 });
  const [ada, bo] = [await make("Ada", "Player1"), await make("Bo", "Player2")];
  const gift = await p1.act("core.give", ada, { item: "purse", to: bo, quantity: 3 });
  await scripted(gm, ada, { does: [setting(ada, "system.purse", 140)] });
  await p2.cardFor(gift).press("Refuse it");
  await gm.cardFor(gift).undo({ withLater: true });
  expect([ada, bo].map((each) => gm.read(each, "system.purse"))).toEqual([20, 20]);
});
