// Things that change hands part-way through something.
import { PARTY_STASH } from "../../../src/engine/index.ts";
import { expect, Fight } from "../../memory/index.ts";
import { demon, lockRound, playSupplements, pool, requestsOn, sorcerer, test, thug } from "./helpers.ts";

const CHILL = { name: "Chill", unit: "scene" };
const THINGS = [
  { name: "Knife", type: "sorcererWeapon", system: { damage: "Edged", carries: [{ ...CHILL, trigger: "user" }] } },
  { name: "Jaw", type: "sorcererToken", system: { dice: 2 } },
  { name: "Chalk", type: "sorcererGear", system: { quantity: 3, usedUp: true } },
];
const ALL = ["Chalk", "Jaw", "Knife"];

const heldBy = (gm, actor: string) =>
  gm.world
    .find(actor)
    .items.contents.map(({ name }) => name)
    .toSorted();

async function party(gm) {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1", {}, THINGS);
  const [bo, foe] = [await sorcerer(gm, "Bo", "Player2"), await thug(gm)];
  return { ada, bo, foe, knife: gm.itemOf(ada, "Knife"), jaw: gm.itemOf(ada, "Jaw") };
}

test("every kind of thing passes through every kind of holder, and there is still one of each", async ({ gm }) => {
  const { ada, foe } = await party(gm);
  const holders = [ada, foe, await demon(gm, "Moth"), PARTY_STASH, ada];
  for (const [place, to] of holders.slice(1).entries()) {
    const from = holders[place];
    for (const name of ALL) await gm.act("core.give", from, { item: gm.itemOf(from, name), to });
    expect([heldBy(gm, from), heldBy(gm, to)]).toEqual([[], ALL]);
  }
  gm.sees(gm.itemOf(ada, "Chalk"), { "system.quantity": 3 });
});

test("a diagram's entry follows a thing that is given, refused or taken back", async ({ gm, p1, p2 }) => {
  const { ada, bo, knife, jaw } = await party(gm);
  const entry = (uuid: string, id: string) => ({ id, name: id, kind: "thing", uuid, x: 30, y: 30 });
  await gm.update(ada, { "system.diagram": [entry(knife, "a"), entry(jaw, "b")] });
  const links = () => gm.read(ada, "system.diagram").map(({ uuid }) => uuid);
  const gift = await p1.act("core.give", ada, { item: knife, to: bo });
  await p1.act("core.give", ada, { item: jaw, to: bo });
  expect(links()).toEqual([gm.itemOf(bo, "Knife"), gm.itemOf(bo, "Jaw")]);
  await p2.card.press("Refuse");
  await gift.undo();
  expect(links()).toEqual([knife, jaw]);
});

for (const name of ["Knife", "Jaw"]) {
  test(`a declaration is asked for again once its ${name} is given away, unless that comes back`, async ({
    gm,
    p1,
    p2,
  }) => {
    const { ada, bo, foe, knife, jaw } = await party(gm);
    await Fight.of(gm, []);
    await p1.act("sorcerer.declare", ada, { move: "attack", targets: [foe], item: knife, token: jaw });
    await p1.act("core.give", ada, { item: p1.itemOf(ada, name), to: bo });
    const gift = p2.card;
    const lock = await gm.act("sorcerer.lock", null);
    expect(requestsOn(lock)).toEqual(["Declare"]);

    await lock.undo();
    await gift.press("Refuse");
    expect((await gm.act("sorcerer.lock", null)).text).toContain("Stamina 3, +2 Token");
  });
}

for (const aim of ["someone", "dice"]) {
  test(`a blow at ${aim} lapses if its weapon is given away after the dice fall`, async ({ gm, p1 }) => {
    const { ada, bo, foe, knife } = await party(gm);
    const at = aim === "dice" ? { against: 1 } : { targets: [foe] };
    const { fight } = await lockRound(gm, [ada, { move: "attack", item: knife, ...at }, 3], [foe, { move: "draw" }, 2]);
    await p1.act("core.give", ada, { item: knife, to: bo });
    await p1.act("sorcerer.resolve", ada);
    expect(gm.card.text).toContain("What it was done with is gone.");
    expect([requestsOn(gm.card), fight.combat.combatant.actor.name]).toEqual([[], "Thug"]);
    expect(gm.read(ada, "system.conditions")).toEqual([]);
  });
}

test("a Token that is given away keeps its dice in the roll, and isn't fed by it", async ({ gm, p1 }) => {
  const { ada, bo, jaw } = await party(gm);
  await lockRound(gm, [ada, { move: "trap", against: 1, token: jaw, into: jaw }, 5]);
  await p1.act("core.give", ada, { item: jaw, to: bo });
  p1.willRoll(pool(1, 5));
  expect((await p1.act("sorcerer.resolve", ada)).text).toContain("Lore 3, +2 Token");
  const tokensOf = (actor: string) =>
    gm.world.find(actor).items.contents.filter(({ type }) => type === "sorcererToken");
  expect([ada, bo].map((actor) => tokensOf(actor).map(({ system }) => system.dice))).toEqual([[1], [2]]);
});

test("a change of nature takes all their things along, and leaves no copies", async ({ gm }) => {
  const { ada } = await party(gm);
  const card = await gm.act("sorcerer.transform", ada);
  const changed = gm.world.all("Actor").find(({ type }) => type === "sorcererDemon").uuid;
  expect([heldBy(gm, ada), heldBy(gm, changed)]).toEqual([[], ALL]);
  gm.sees(gm.itemOf(changed, "Chalk"), { "system.quantity": 3 });
  await card.undo();
  expect(heldBy(gm, ada)).toEqual(ALL);
});

test("a ready sorcerer's brandy is used up, and does what it says", async ({ gm, p1 }) => {
  const dolores = await gm.import("sorcerer-characters", "Dolores Vance", "Player1");
  const item = p1.itemOf(dolores, "Half Bottle of Brandy");
  await p1.act("core.use", dolores, { item });
  p1.sees(item, { "system.quantity": 2 });
  p1.sees(dolores, { "system.will": 4, "system.modifiers.defence": -1 });
});
