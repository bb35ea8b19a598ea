// Undo, where cards have changed both a world's actor and an unlinked token of it.
import { messagesToClear } from "../../src/engine/chronicle/clearing.ts";
import { HP, MANA, mage } from "../e2e/street/cast.ts";
import { type Card, expect, type Seat, testsOf } from "../memory/index.ts";
import { adding, scripted, setting } from "./scripted.ts";

const test = testsOf("street");

const unlinked = (gm: Seat, actor: string) => gm.placeToken(actor, { actorLink: false });
const does = (gm: Seat, actor: string, ...changes: object[]) => scripted(gm, actor, { does: changes });
const hurt = (gm: Seat, actor: string, by: number) => does(gm, actor, adding(actor, HP, -by));
const hpOf = (gm: Seat, ...actors: string[]) => actors.map((each) => gm.read(each, HP));

async function pair(gm: Seat): Promise<[string, string]> {
  const original = await mage(gm, "Ada");
  await gm.createIn(original, "Item", { name: "Chalk", type: "streetGear", system: { quantity: 5 } });
  return [original, await unlinked(gm, original)];
}

function stateOf(gm: Seat, uuid: string) {
  const { _source, statuses, items } = gm.world.find(uuid);
  const held = items.contents.map((item) => JSON.stringify([item.name, item._source.system]));
  return structuredClone({ system: _source.system, statuses: [...statuses], held: held.toSorted() });
}

const marking = (doc: string, id: string, to = true) => {
  const terms = { kind: "general", name: id, source: "", secret: false, began: 0, skipped: 0, until: {}, terms: {} };
  return { kind: "condition", doc, condition: { id: id.padEnd(16, "0"), ...terms }, to };
};
const SPELL = "Item.aSpellThatIsMade";

type Deed = (gm: Seat, actor: string, other: string) => Promise<Card>;
const chalkOf = (gm: Seat, actor: string) => gm.itemOf(actor, "Chalk");
const gives =
  (amount: number): Deed =>
  (gm, actor, to) =>
    gm.act("core.give", actor, { item: chalkOf(gm, actor), to, quantity: amount });
const usesChalk: Deed = (gm, actor) => does(gm, actor, adding(chalkOf(gm, actor), "system.quantity", -1));
const changing =
  (change: (actor: string) => object): Deed =>
  (gm, actor) =>
    does(gm, actor, change(actor));

/** What is done to the original, and what to the token. Either can come first. */
const EITHER_WAY: Record<string, [Deed, Deed]> = {
  wounds: [(gm, actor) => hurt(gm, actor, 3), (gm, actor) => hurt(gm, actor, 2)],
  conditions: [changing((doc) => marking(doc, "a")), changing((doc) => marking(doc, "b"))],
  "a value that is set": [
    changing((doc) => setting(doc, "system.nickname", "A")),
    changing((doc) => setting(doc, "system.nickname", "B")),
  ],
  "a list": [
    changing((doc) => ({ kind: "list", doc, path: "system.growthLog", member: { id: "a" }, to: true })),
    changing((doc) => ({ kind: "list", doc, path: "system.growthLog", member: { id: "b" }, to: true })),
  ],
  "two values of an item": [usesChalk, (gm, actor) => does(gm, actor, setting(chalkOf(gm, actor), "img", "x.svg"))],
  "gifts from a stack": [gives(2), gives(1)],
};

/** The token's deed needs the original's. */
const IN_TURN: Record<string, [Deed, Deed]> = {
  "a condition that the token ends": [
    changing((doc) => marking(doc, "a")),
    changing((doc) => marking(doc, "a", false)),
  ],
  "a status that the token loses": [
    changing((doc) => ({ kind: "status", doc, id: "dead", to: true })),
    changing((doc) => ({ kind: "status", doc, id: "dead", to: false })),
  ],
  "a gain that the token spends": [
    changing((doc) => adding(doc, MANA, 2)),
    (gm, actor) => scripted(gm, actor, { mana: 5 }),
  ],
  "a new item that the token changes": [
    changing((doc) => ({
      kind: "create",
      doc: `${doc}.${SPELL}`,
      name: "Z",
      data: { name: "Z", type: "streetSpell" },
    })),
    changing((doc) => setting(`${doc}.${SPELL}`, "name", "Zing")),
  ],
  "a gift that the token gives back": [
    (gm, actor, other) => gm.act("core.give", other, { item: gm.itemOf(other, "Rope"), to: actor }),
    (gm, actor, to) => gm.act("core.give", actor, { item: gm.itemOf(actor, "Rope"), to }),
  ],
};

const cases = [
  ...Object.entries({ ...EITHER_WAY, ...IN_TURN }).map(([what, deeds]) => ({ what, deeds, first: "original" })),
  ...Object.entries(EITHER_WAY).map(([what, deeds]) => ({ what, deeds, first: "token" })),
];

for (const { what, deeds, first } of cases) {
  for (const undone of ["oldest", "newest"]) {
    test(`${what}: all goes back, with the ${first} changed first and the ${undone} undone first`, async ({ gm }) => {
      const [[original, token], other] = [await pair(gm), await mage(gm, "Bo")];
      await gm.createIn(other, "Item", { name: "Rope", type: "streetGear" });
      const states = () => [original, token, other].map((each) => stateOf(gm, each));
      const start = states();
      const moves = [() => deeds[0](gm, original, other), () => deeds[1](gm, token, other)];
      const cards: Card[] = [];
      for (const move of first === "token" ? moves.toReversed() : moves) cards.push(await move());
      if (what in IN_TURN) expect(await cards[0]!.undo()).toBeNull();

      for (const card of undone === "newest" ? cards.toReversed() : cards)
        if (!card.record.undoneBy) await card.undo({ withLater: true });
      expect(states()).toEqual(start);
      expect(cards.flatMap(({ record }) => record.missed)).toEqual([]);
    });
  }
}

test("undoing the original's wound heals just the tokens that bore it", async ({ gm }) => {
  const [original, before] = await pair(gm);
  await hurt(gm, before, 4);
  const wound = await hurt(gm, original, 3);
  const [after, untouched] = [await unlinked(gm, original), await unlinked(gm, original)];
  await hurt(gm, after, 1);
  expect(hpOf(gm, original, before, after, untouched)).toEqual([3, 2, 2, 3]);
  await wound.undo();
  expect(hpOf(gm, original, before, after, untouched)).toEqual([6, 2, 5, 6]);
  expect(gm.world.find(untouched).token.toObject().delta?.system).toBeUndefined();
});

test("one card that wounds both gives each its own back", async ({ gm }) => {
  const [original, token] = await pair(gm);
  await gm.update(original, { [HP]: 4 });
  await (await does(gm, original, adding(original, HP, -1), adding(token, HP, -1))).undo();
  expect(hpOf(gm, original, token)).toEqual([4, 4]);
});

test("an overruled wound leaves the token once, however the card is then undone", async ({ gm }) => {
  const [original, token] = await pair(gm);
  await gm.update(original, { [HP]: 5 });
  const wound = await hurt(gm, original, 3);
  await hurt(gm, token, 2);
  await wound.overrule({ verdict: 1 });
  expect(hpOf(gm, original, token)).toEqual([5, 3]);
  await wound.undo();
  expect(hpOf(gm, original, token)).toEqual([5, 3]);
});

for (const when of ["before", "after"]) {
  test(`healing that an undo has cancelled takes nothing from a token that was hurt ${when} it`, async ({ gm }) => {
    const [original, token] = await pair(gm);
    const [wound, healing] = [await hurt(gm, original, 3), await hurt(gm, original, -3)];
    if (when === "after") await wound.undo();
    const own = await hurt(gm, token, 1);
    if (when === "before") await wound.undo();
    await healing.undo();
    expect(hpOf(gm, original, token)).toEqual([6, 5]);
    await own.undo();
    expect(hpOf(gm, original, token)).toEqual([6, 6]);
  });
}

test("a token gets back what its original's lowered maximum took", async ({ gm }) => {
  const [original, token] = await pair(gm);
  const lowered = await does(gm, original, adding(original, "system.hp.max", -2), adding(original, HP, -2));
  await (await hurt(gm, token, 1)).undo();
  await lowered.undo();
  expect(hpOf(gm, original, token)).toEqual([6, 6]);
});

test("lowering the original's maximum rests on a token's wound", async ({ gm }) => {
  const [original, token] = await pair(gm);
  const wound = await hurt(gm, token, 3);
  await does(gm, original, adding(original, "system.hp.max", -2));
  await wound.undo({ withLater: true });
  gm.sees(token, { [HP]: 6, "system.hp.max": 6 });
});

test("clearing the chat keeps the card that shows a token to have kept a waiting card's wound", async ({ gm }) => {
  const [original, token] = await pair(gm);
  const wound = await scripted(gm, original, { does: [adding(original, HP, -3)], asks: [adding(original, MANA, 1)] });
  await (await hurt(gm, token, 2)).undo();
  const spare = await hurt(gm, await mage(gm, "Bo"), 1);
  const cleared = messagesToClear(gm.world, { keepsUntold: false });
  expect(cleared.map(({ id }) => id)).toEqual([spare.id]);
  await gm.world.delete(cleared);
  await wound.undo();
  expect(hpOf(gm, original, token)).toEqual([6, 6]);
});

test("a condition that one card put on the original and then took off both is left on neither", async ({ gm }) => {
  const [original, token] = await pair(gm);
  const asks = [marking(original, "a", false), marking(token, "a", false)];
  const card = await scripted(gm, original, { does: [marking(original, "a")], asks });
  await card.answer(1);
  await card.undo();
  expect([original, token].map((each) => gm.read(each, "system.conditions"))).toEqual([[], []]);
});

test("a card that wounds both, with something made in between, gives each its own back", async ({ gm }) => {
  const [original, token] = await pair(gm);
  await gm.update(original, { [HP]: 4 });
  const making = { kind: "create", doc: `${original}.${SPELL}`, name: "Z", data: { name: "Z", type: "streetSpell" } };
  await (await does(gm, original, adding(original, HP, -1), making, adding(token, HP, -1))).undo();
  expect(hpOf(gm, original, token)).toEqual([4, 4]);
});

test("a gift that can't go back to its giver stays with the token, as with its original", async ({ gm }) => {
  const [[original, token], [giver]] = [await pair(gm), await pair(gm)];
  const gift = await gives(2)(gm, giver, original);
  await usesChalk(gm, token, giver);
  await gm.delete(giver);
  await gift.undo({ withLater: true });
  expect([original, token].map((each) => gm.read(chalkOf(gm, each), "system.quantity"))).toEqual([7, 6]);
});

test.for(["sourceFalls", "sourceDies"])("a token that dies with its original lets go: %s", async (until, { gm }) => {
  const [[original, token], bo] = [await pair(gm), await mage(gm, "Bo")];
  const hold = marking(bo, "held");
  await does(gm, bo, { ...hold, condition: { ...hold.condition, source: token, until: { [until]: true } } });
  const death = await gm.act("street.die", original);
  expect(gm.read(bo, "system.conditions")).toEqual([]);
  await death.undo();
  expect(gm.read(bo, "system.conditions")).toHaveLength(1);
});

test("a token that is cut loose by its original's fall doesn't keep what felled it", async ({ gm }) => {
  const [original, token] = await pair(gm);
  const [kept, stun] = [marking(original, "kept"), marking(original, "stunned")];
  await does(gm, original, {
    ...kept,
    condition: { ...kept.condition, source: original, until: { sourceFalls: true } },
  });
  const before = [original, token].map((each) => stateOf(gm, each));
  await (await does(gm, original, { ...stun, condition: { ...stun.condition, terms: { cannotAct: true } } })).undo();
  expect([original, token].map((each) => stateOf(gm, each))).toEqual(before);
});

test("what a token kept up ends once, though it and its original are both touched by their fall", async ({ gm }) => {
  const [[original, token], bo] = [await pair(gm), await mage(gm, "Bo")];
  const [hold, before] = [marking(bo, "held"), stateOf(gm, bo)];
  const held = { ...hold, condition: { ...hold.condition, source: token, until: { sourceFalls: true } } };
  await (await does(gm, original, held, { kind: "status", doc: original, id: "dead", to: true })).undo();
  expect(stateOf(gm, bo)).toEqual(before);
});
