// Gifts and looting when things don't go smoothly: people vanish, come late or lose their connection.
import { Applier, MAX_COUNT, type Order, PARTY_STASH, rulesWithId } from "../../src/engine/index.ts";
import { overriding } from "../../src/engine/ledger/stale.ts";
import { mage } from "../e2e/street/cast.ts";
import { expect, Fight, type Seat, testsOf } from "../memory/index.ts";
import { Table } from "../memory/table.ts";
import { scripted, setting } from "./scripted.ts";
import { friends, gearOf, rope } from "./things.ts";

const test = testsOf("street", "sorcerer");

const tough = (gm: Seat) => gm.create("Actor", { name: "Tough", type: "streetNpc" });

/** A GM's tab that goes silent after so many writes. Gives whether it did, before the order was done. */
function dropOutAfter(gm: Seat, writes: number, order: Order, between = async () => {}): Promise<boolean> {
  return new Promise((resolve) => {
    let depth = 0;
    const counted =
      (method: string) =>
      async (...parts: unknown[]) => {
        depth++;
        await gm.world[method](...parts);
        if (--depth === 0 && --writes === 0) await between().then(() => new Promise(() => resolve(true)));
      };
    const methods = ["create", "update", "delete", "createCard", "updateCard"];
    const world = overriding(gm.world, Object.fromEntries(methods.map((each) => [each, counted(each)])));
    const tab: any = { world, user: gm.user, screen: gm.screen, checkStillApplier() {}, async waitUntil() {} };
    void new Applier(tab).enqueue({ id: gm.world.newId(), order }, gm.user).then(() => resolve(false));
  });
}

const giving = (actor: string, item: string, to: string, quantity: number): Order => ({
  kind: "act",
  action: "core.give",
  actor,
  choices: { item, to, quantity, game: "street" },
  faces: [],
  mode: "public",
});

for (const [what, gives, holds, after] of [
  ["a whole stack", 5, 0, [[], ["5 Rope"]]],
  ["part of a stack", 2, 0, [["3 Rope"], ["2 Rope"]]],
  ["part of a stack that merges", 2, 1, [["3 Rope"], ["3 Rope"]]],
  ["a whole stack that merges", 5, 1, [[], ["6 Rope"]]],
] as const) {
  test(`the next applier finishes giving ${what}, or undoing that, after any write`, async ({ table: _installed }) => {
    let writes = 0;
    for (let wasCut = true; wasCut;) {
      writes++;
      const { gm } = new Table();
      const both = [await mage(gm, "Ada"), await mage(gm, "Bo")];
      const item = await rope(gm, both[0], 5);
      if (holds) await rope(gm, both[1], holds);
      const before = both.map((each) => gearOf(gm, each));

      wasCut = await dropOutAfter(gm, writes, giving(both[0], item, both[1], gives));
      await gm.send({ kind: "resume" });
      expect(both.map((each) => gearOf(gm, each))).toEqual(after);
      wasCut = (await dropOutAfter(gm, writes, { kind: "undo", card: gm.card.id, withLater: [] })) || wasCut;
      await gm.send({ kind: "resume" });
      expect(both.map((each) => gearOf(gm, each))).toEqual(before);
      expect(gm.card.record.missed).toEqual([]);
    }
    expect(writes).toBeGreaterThan(4);
  });
}

test("a stack that shrinks after its gift was planned gives nothing, and the card says so", async ({ gm }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 5);
  await dropOutAfter(gm, 1, giving(ada, item, bo, 4), () => gm.update(item, { "system.quantity": 2 }));
  await gm.send({ kind: "resume" });
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([["2 Rope"], []]);
  expect(gm.card.text).toContain("Left as it was: Rope.");
});

test("what was on its way to someone who is deleted goes back", async ({ gm }) => {
  const [ada, bo] = await friends(gm);
  await dropOutAfter(gm, 2, giving(ada, await rope(gm, ada, 5), bo, 4), () => gm.delete(bo));
  expect(gearOf(gm, ada)).toEqual(["1 Rope"]);
  await gm.send({ kind: "resume" });
  expect(gearOf(gm, ada)).toEqual(["5 Rope"]);
});

test("a gift from someone who has been deleted can't be refused, and outlasts its Undo", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  const card = await p1.act("core.give", ada, { item: await rope(gm, ada, 3), to: bo, quantity: 2 });
  await gm.delete(ada);
  expect(p2.card.buttons).toEqual([]);
  await card.undo();
  expect(gearOf(gm, bo)).toEqual(["2 Rope"]);
  expect(gm.card.text).toContain("Left as it was: Rope.");
});

test("a refusal that comes too late lapses", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  const card = await p1.act("core.give", ada, { item: await rope(gm, ada, 3), to: bo });
  await p2.send({ kind: "offer", card: card.id, step: 1, offer: 0, actors: [bo] });
  await p2.update(gm.itemOf(bo, "Rope"), { "system.quantity": 1 });
  expect(p2.card.buttons).toEqual([]);
  expect(p2.card.text).toContain("Bo has only 1 of that.");
});

test("a refusal that its secret giver has no room for lapses, and doesn't name them", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 3);
  p1.setMode("gm");
  await p1.act("core.give", ada, { item, to: bo, quantity: 1 });
  await p1.update(item, { "system.quantity": MAX_COUNT });
  await p2.card.press("Refuse it");
  expect(p2.card.text).toContain("It can no longer go back");
  expect([p2.card.text, ...p2.notices].join()).not.toContain("Ada");
});

test("Undo leaves with the receiver what the giver has no room for", async ({ gm, p1 }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 9);
  const card = await p1.act("core.give", ada, { item, to: bo, quantity: 5 });
  await p1.update(item, { "system.quantity": MAX_COUNT - 2 });
  await card.undo();
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([[`${MAX_COUNT} Rope`], ["3 Rope"]]);
});

test("things pass between unlinked tokens, and not between one and its original", async ({ gm }) => {
  const original = await tough(gm);
  const { id } = gm.world.find(await rope(gm, original, 2));
  const [one, other] = [await gm.placeToken(original), await gm.placeToken(original)];
  expect(await gm.act("core.give", original, { item: id, to: one })).toBeNull();
  expect(await gm.act("core.give", one, { item: id, to: original })).toBeNull();
  const card = await gm.act("core.give", one, { item: id, to: other });
  expect([original, one, other].map((each) => gearOf(gm, each))).toEqual([["2 Rope"], [], ["4 Rope"]]);
  await card.undo();
  expect([original, one, other].map((each) => gearOf(gm, each))).toEqual([["2 Rope"], ["2 Rope"], ["2 Rope"]]);
});

test("with no GM online, a player can use the stash, and nothing else leaves them", async ({ gm, p1 }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 5);
  const give = (to: string) => p1.act("core.give", ada, { item, to, quantity: 1 });
  gm.user.active = false;
  expect([await give(bo), await give(PARTY_STASH)]).toEqual([null, null]);
  gm.user.active = true;
  await give(PARTY_STASH);
  gm.user.active = false;
  await (await give(PARTY_STASH)).undo();
  await give(PARTY_STASH);
  expect([ada, bo, PARTY_STASH].map((each) => gearOf(gm, each))).toEqual([["3 Rope"], [], ["2 Rope"]]);
});

test("a blind gift arrives at once, and can be refused", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  p1.setMode("blind");
  await p1.act("core.give", ada, { item: await rope(gm, ada, 2), to: bo });
  expect(gearOf(gm, bo)).toEqual(["2 Rope"]);
  await p2.card.press("Refuse it");
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([["2 Rope"], []]);
});

test("one of a crowd who is open to looting outlasts the fight, and offers nothing while hidden", async ({
  gm,
  p1,
}) => {
  const [ada] = await friends(gm);
  const master = await tough(gm);
  await rope(gm, master, 1);
  const fight = await Fight.of(gm, [ada]);
  await gm.act("core.crowd", master, { count: 2 });
  const foe = gm.world.all("Actor").at(-1);
  const opening = p1.cardFor(await gm.act("core.openLoot", foe.uuid));
  await fight.end();
  expect([gm.world.all("Actor").length, opening.buttons]).toEqual([4, ["Loot as Ada…"]]);
  await gm.update(gm.world.activeScene.tokens.contents.find(({ actorId }) => actorId === foe.id).uuid, {
    hidden: true,
  });
  expect(opening.buttons).toEqual([]);
});

test("a thing that its game keeps secret is used, shown, moved and given in private", async ({ gm, p1, p2 }) => {
  const [ada, cy] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Cy", "Player1")];
  const item = await rope(gm, ada, 2);
  const street = rulesWithId("street");
  const usual = street.keepsSecret;
  street.keepsSecret = (_world, { uuid }) => uuid === ada;
  await p1.act("core.use", ada, { item });
  await p1.act("core.show", ada, { item });
  await p1.act("core.move", ada, { item, to: cy });
  await p1.act("core.give", cy, { item: gm.itemOf(cy, "Rope"), to: ada });
  street.keepsSecret = usual;
  expect([p1.cards.length, p2.cards.length]).toEqual([4, 0]);
});

test("a stash doesn't decide which game a shared action is for", async ({ gm }) => {
  await gm.create("Actor", { name: "Chest", type: "stash" });
  await gm.create("Actor", { name: "Imp", type: "sorcererDemon" });
  expect((await gm.act("core.endEvening", null)).record.game).toBe("sorcerer");
});

test.for([0, 1])(
  "a refused gift keeps nothing that an undone card did to it: card %i first",
  async (first, { gm, p1, p2 }) => {
    const [ada, bo] = await friends(gm);
    const [item, theirs] = [await rope(gm, ada, 2), await rope(gm, bo, 1)];
    const gift = await p1.act("core.give", ada, { item, to: bo });
    const fraying = await scripted(gm, bo, { does: [setting(theirs, "system.description", "Frayed")] });
    await p2.cardFor(gift).press("Refuse it");
    await gm.cardFor([gift, fraying][first]!).undo({ withLater: true });
    expect(gm.read(item, "system.description")).toBe("");
    expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([["2 Rope"], ["1 Rope"]]);
  },
);

test("undoing an original's refused gift adds nothing to its token's stack", async ({ gm, p2 }) => {
  const [, bo] = await friends(gm);
  const original = await tough(gm);
  const [item, theirs] = [await rope(gm, original, 4), await rope(gm, bo, 2)];
  const token = await gm.placeToken(original, { actorLink: false });
  const gift = await gm.act("core.give", original, { item, to: bo });
  await p2.card.press("Refuse it");
  await (await gm.act("core.give", bo, { item: theirs, to: token, quantity: 1 })).undo();
  await gift.undo();
  expect([original, token, bo].flatMap((each) => gearOf(gm, each))).toEqual(["4 Rope", "4 Rope", "2 Rope"]);
});
