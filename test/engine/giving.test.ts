import fc from "fast-check";
import { vi } from "vitest";
import { PARTY_STASH } from "../../src/engine/index.ts";
import { mage } from "../e2e/street/cast.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";
import { Table } from "../memory/table.ts";

const test = testsOf("street", "openquest");

const gearOf = (seat: Seat, actor: string) =>
  seat.world
    .find(actor)
    .items.contents.filter(({ type }) => type === "streetGear")
    .map(({ name, system }) => `${system.quantity} ${name}`);
const rope = (gm: Seat, actor: string, quantity: number, more = {}) =>
  gm.createIn(actor, "Item", { name: "Rope", type: "streetGear", system: { quantity, ...more } });
const friends = async (gm: Seat) => [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];

test("a whole thing arrives at once, though its receiver is offline, and Undo brings it home", async ({
  gm,
  p1,
  p2,
}) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 1);
  p2.user.active = false;
  const card = await p1.act("core.give", ada, { item, to: bo });
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([[], ["1 Rope"]]);
  expect(card.text).toContain("From Ada to Bo.");
  await card.undo();
  expect([gm.itemOf(ada, "Rope"), gearOf(gm, bo)]).toEqual([item, []]);
});

test("part of a stack splits off, and like stacks merge", async ({ gm, p1 }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 5);
  await rope(gm, bo, 1, { description: "<p>Frayed.</p>" });
  const first = await p1.act("core.give", ada, { item, to: bo, quantity: 2 });
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([["3 Rope"], ["1 Rope", "2 Rope"]]);
  await p1.act("core.give", ada, { item, to: bo });
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([[], ["1 Rope", "5 Rope"]]);

  expect(await first.undo()).toBeNull();
  await first.undo({ withLater: true });
  expect([gm.read(item, "system.quantity"), gearOf(gm, bo)]).toEqual([5, ["1 Rope"]]);
});

test("nobody gives more than they have, to themselves, or across games", async ({ gm, p1 }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 2);
  const stranger = await gm.create("Actor", { name: "Cy", type: "openquestCharacter" });
  for (const choices of [{ to: bo, quantity: 3 }, { to: bo, quantity: 0 }, { to: ada }, { to: stranger }, {}])
    expect(await p1.act("core.give", ada, { item, ...choices })).toBeNull();
  expect(await p1.act("core.give", ada, { item: p1.itemOf(ada, "Knock"), to: bo })).toBeNull();
  expect(p1.notices).toEqual([
    "Ada has only 2 of that.",
    expect.stringContaining("a whole number from 1"),
    "Rope can't be handed to Ada.",
    "Rope can't be handed to Cy.",
    "Pick who gets it.",
    "Knock isn't a thing that can be handed over.",
  ]);
});

for (const [what, has, gives, holds] of [
  ["a whole stack", 3, 3, 0],
  ["part of a stack", 3, 1, 0],
  ["a merged stack", 3, 3, 2],
] as const) {
  test(`the receiver can refuse ${what}, once, on the same card`, async ({ gm, p1, p2 }) => {
    const [ada, bo] = await friends(gm);
    const item = await rope(gm, ada, has);
    if (holds) await rope(gm, bo, holds);
    const asBefore = () =>
      expect([gm.read(item, "system.quantity"), gearOf(gm, bo)]).toEqual([has, holds ? ["2 Rope"] : []]);
    const card = await p1.act("core.give", ada, { item, to: bo, quantity: gives });
    expect(card.buttons).not.toContain("Refuse it");
    await p2.card.press("Refuse it");
    asBefore();
    expect(p2.card.buttons).not.toContain("Refuse it");
    await card.undo();
    asBefore();
    expect([gm.cards.length, card.record.missed]).toEqual([1, []]);
  });
}

test("a private gift shows its receiver their own row, and not the giver", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  p1.setMode("gm");
  await p1.act("core.give", ada, { item: await rope(gm, ada, 1), to: bo });
  expect(p2.card.text).toContain("Gets Rope");
  await p2.card.press("Refuse it");
  expect(gearOf(gm, ada)).toEqual(["1 Rope"]);
  expect(p2.card.text).not.toContain("Ada");
});

test("nobody is made to wear a gift", async ({ gm, p1 }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 1, {
    carries: [{ name: "Tied", img: "", trigger: "worn", cannotAct: true, unit: "open" }],
  });
  const card = await p1.act("core.give", ada, { item, to: bo });
  gm.sees(gm.itemOf(bo, "Rope"), { "system.worn": false });
  await card.undo();
  gm.sees(item, { "system.worn": true });
});

test("Undo takes back only what is still there, and says so", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  const card = await p1.act("core.give", ada, { item: await rope(gm, ada, 9), to: bo, quantity: 5 });
  await p2.update(gm.itemOf(bo, "Rope"), { "system.quantity": 2 });
  await card.undo();
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([["6 Rope"], []]);
  expect(card.text).toContain("Left as it was: Rope.");
});

test("what a module stops from arriving stays with its giver", async ({ gm, p1 }) => {
  const [ada, bo] = await friends(gm);
  const item = await rope(gm, ada, 4);
  vi.spyOn(gm.world, "create").mockResolvedValueOnce();
  await p1.act("core.give", ada, { item, to: bo, quantity: 1 });
  expect([gearOf(gm, ada), gearOf(gm, bo)]).toEqual([["4 Rope"], []]);
});

test("the stash is made on first use, and any player takes from it", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  const dialog = await p1.open("core.give", ada, { item: await rope(gm, ada, 4) });
  expect(dialog.options("to")).toEqual(["The party's stash", "Bo"]);
  await dialog.choose("stash").set({ quantity: 3 }).confirm();
  await p2.act("core.give", PARTY_STASH, { item: gm.itemOf(PARTY_STASH, "Rope"), to: bo, quantity: 2 });
  expect([ada, PARTY_STASH, bo].map((each) => gearOf(gm, each))).toEqual([["1 Rope"], ["1 Rope"], ["2 Rope"]]);
});

test("a foe can be looted only while a GM has them open, and each thing only once", async ({ gm, p1, p2 }) => {
  const [ada, bo] = await friends(gm);
  const foe = await gm.placeToken(await gm.create("Actor", { name: "Tough", type: "streetNpc" }));
  const item = await rope(gm, foe, 2);
  expect(await p1.act("core.loot", ada, { item })).toBeNull();

  const opening = await gm.act("core.openLoot", foe);
  expect(p1.card.buttons).toEqual(["Loot as Ada…"]);
  await p1.card.press("Loot as Ada");
  await p1.dialog.confirm();
  expect(await p2.act("core.loot", bo, { item })).toBeNull();
  expect([ada, bo, foe].map((each) => gearOf(gm, each))).toEqual([["2 Rope"], [], []]);

  await opening.undo({ withLater: true });
  expect([ada, foe].map((each) => gearOf(gm, each))).toEqual([[], ["2 Rope"]]);
});

test("gear that is used up loses one with each use, until there is none", async ({ gm, p1 }) => {
  const [ada] = await friends(gm);
  const item = await rope(gm, ada, 1, { usedUp: true });
  const card = await p1.act("core.use", ada, { item });
  expect(await p1.act("core.use", ada, { item })).toBeNull();
  expect(p1.notices).toEqual(["Ada has no Rope left."]);
  await card.undo();
  expect(gearOf(gm, ada)).toEqual(["1 Rope"]);
});

test("no order of gifts, refusals and undos makes or loses any", async ({ table: _installed }) => {
  const turn = fc.record({
    does: fc.constantFrom("give", "give", "refuse", "undo"),
    from: fc.nat(2),
    to: fc.nat(2),
    pick: fc.nat(9),
  });
  const property = fc.asyncProperty(fc.array(turn, { minLength: 6, maxLength: 14 }), async (turns) => {
    const { gm } = new Table();
    const people = [...(await friends(gm)), await mage(gm, "Cy")];
    await rope(gm, people[0], 5);
    await rope(gm, people[1], 2);
    const ropes = (actor) => gm.world.find(actor).items.contents.filter(({ name }) => name === "Rope");
    for (const { does, from, to, pick } of turns) {
      const [card, [stack]] = [gm.cards[pick % gm.cards.length], ropes(people[from])];
      if (does === "undo") await card?.undo({ withLater: true });
      else if (does === "refuse" && card?.buttons.includes("Refuse it")) await card.press("Refuse it");
      else if (stack)
        await gm.act("core.give", people[from], {
          item: stack.id,
          to: people[to],
          quantity: 1 + (pick % stack.system.quantity),
        });
      expect(people.flatMap(ropes).reduce((sum, each) => sum + each.system.quantity, 0)).toBe(7);
    }
    for (const card of gm.cards) if (!card.record.undoneBy) await card.undo({ withLater: true });
    expect(people.map((each) => gearOf(gm, each))).toEqual([["5 Rope"], ["2 Rope"], []]);
  });
  await fc.assert(property, { seed: 17, numRuns: 80, endOnFailure: true });
});
