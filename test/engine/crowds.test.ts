// Crowds, acting as a group, and cards with many rows. Street stands for every game.
import fc from "fast-check";
import {
  actAsGroup,
  freePlacesBeside,
  groupOf,
  movesOf,
  rollInitiativeFor,
  startAction,
} from "../../src/engine/index.ts";
import { HP, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, Fight, type Seat, testsOf } from "../memory/index.ts";
import { gearOf, rope } from "./things.ts";

const test = testsOf("street", "openquest");

const names = (actors: any[]) => actors.map(({ name }) => name);
const fightOf = (gm: Seat) => new Fight(gm, gm.screen.combat!.uuid);
const foesIn = (gm: Seat) => gm.screen.combat!.combatants.contents.map(({ actor }) => actor as any);

async function armed(gm: Seat, count = 6) {
  const master = await thug(gm);
  await gm.createIn(master, "Item", { name: "Knife", type: "streetWeapon", system: { dice: "1d1" } });
  await gm.act("core.crowd", master, { count });
  return { master, foes: foesIn(gm) };
}

test("a crowd makes its encounter, and each of it is numbered and hurt alone", async ({ gm, p1 }) => {
  const { master, foes } = await armed(gm, 3);
  expect(names(foes)).toEqual(["Thug 1", "Thug 2", "Thug 3"]);
  expect([gm.cards.length, p1.cards.length]).toEqual([1, 0]);
  await gm.act("street.damage", foes[1].uuid, { amount: 2 });
  expect([master, ...foes.map(({ uuid }) => uuid)].map((uuid) => gm.world.find(uuid).system.hp.value)).toEqual([
    5, 5, 3, 5,
  ]);

  // More from one that is hurt come from the master.
  await gm.act("core.crowd", foes[1].uuid, { count: 1, onMap: false });
  expect(foesIn(gm).at(-1)).toMatchObject({ name: "Thug 4", system: { hp: { value: 5 } } });
  expect([gm.world.all("Combat").length, gm.screen.scene!.tokens.size]).toEqual([1, 3]);
});

test("they come from a compendium too, and Undo leaves none of them", async ({ gm }) => {
  const entry = await gm.world.load(
    gm.world.find(await gm.import("street-foes", "Doorstep Thug"))._stats.compendiumSource,
  );
  const card = await gm.start(() => startAction(gm, "core.crowd", entry, { choices: { count: 2 }, withDialog: false }));
  expect(names(foesIn(gm))).toEqual(["Doorstep Thug 1", "Doorstep Thug 2"]);
  await card!.undo();
  expect([names(gm.world.all("Actor")), foesIn(gm), gm.screen.scene!.tokens.size]).toEqual([["Doorstep Thug"], [], 0]);
});

test("they go with their fight unless kept, and stay once an Undo has brought them back", async ({ gm, table }) => {
  const { foes } = await armed(gm, 3);
  await gm.act("core.keep", foes[0].uuid);
  await fightOf(gm).end();
  expect([names(gm.world.all("Actor")), gm.screen.scene!.tokens.size]).toEqual([["Thug", "Thug 1"], 1]);
  await gm.card.undo();
  await table.advanceTime(1);
  expect([gm.world.all("Actor").length, gm.screen.scene!.tokens.size]).toEqual([4, 3]);
});

test("one who holds something that they were handed outlasts the fight", async ({ gm, p1 }) => {
  const { foes } = await armed(gm, 5);
  const ada = await mage(gm, "Ada", "Player1");
  const item = await rope(gm, ada, 9);
  const give = (place: number) => p1.act("core.give", ada, { item, to: foes[place].uuid, quantity: 1 });
  // The first keeps one gift of two, the second has given theirs back, and the third's is undone.
  await give(0);
  await (await give(0)).undo();
  await give(1);
  await gm.act("core.give", foes[1].uuid, { item: gm.itemOf(foes[1].uuid, "Rope"), to: ada });
  await (await give(2)).undo();
  await gm.act("core.move", ada, {
    item: await gm.createIn(ada, "Item", { name: "Key", type: "streetGear" }),
    to: foes[3].uuid,
  });
  expect(gm.notices).toEqual([]);
  await fightOf(gm).end();
  expect(names(gm.world.all("Actor"))).toEqual(["Thug", "Thug 1", "Thug 4", "Ada"]);
  expect(gm.card.text).toMatch(/3 left with the fight.*The sheet of Thug 1 stays.*The sheet of Thug 4 stays/s);
  expect([ada, foes[0].uuid].map((each) => gearOf(gm, each))).toEqual([["8 Rope"], ["1 Rope"]]);
});

test("money that one of a crowd was given is not cleared away", async ({ gm }) => {
  const [ada, foe] = [
    await gm.create("Actor", { name: "Ada", type: "openquestCharacter", system: { purse: 9 } }),
    await gm.import("openquest-foes", "Doctor Compline"),
  ];
  await gm.act("core.crowd", foe, { count: 1 });
  const [{ uuid }] = foesIn(gm);
  await gm.act("core.give", ada, { item: "purse", to: uuid });
  await fightOf(gm).end();
  gm.sees(uuid, { "system.purse": gm.read(foe, "system.purse") + 9 });
  expect(gm.card.text).not.toContain("left with the fight");
});

test("a player's character, a player and a count past the limit are refused", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  expect(await gm.act("core.crowd", ada, { count: 2 })).toBeNull();
  expect(await p1.act("core.crowd", ada, { count: 2 })).toBeNull();
  expect(await gm.act("core.crowd", await thug(gm), { count: 101 })).toBeNull();
  expect(gm.notices).toEqual([
    expect.stringContaining("Ada is a player's character"),
    expect.stringContaining("from 1 to 100"),
  ]);
  expect(gm.world.all("Combat")).toEqual([]);
});

test("hidden ones are in no player's list", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gm.act("core.crowd", await thug(gm), { count: 2, hidden: true });
  expect((await p1.open("street.attack", ada)).options("targets")).toEqual([]);
});

test("new tokens cover no other, and stay on the scene", () => {
  const area = fc.record({ x: fc.nat(6), y: fc.nat(6), width: fc.constantFrom(0.5, 1, 2) });
  const placed = ({ x, y, width }) => ({ x: x * 100, y: y * 100, width, height: width });
  const apart = (a, b) =>
    ["x", "y"].some((axis) => a[axis] + a.width * 100 <= b[axis] || b[axis] + b.width * 100 <= a[axis]);
  const property = fc.property(fc.array(area, { minLength: 1 }), area, fc.nat(12), (areas, { width }, count) => {
    const tokens = areas.map(placed);
    const scene: any = { grid: { size: 100 }, tokens: { contents: tokens } };
    const added = freePlacesBeside(scene, tokens[0], { width, height: width }, count).map((each) => ({
      ...each,
      width,
    }));
    expect(added).toHaveLength(count);
    for (const one of added) {
      expect(Math.min(one.x, one.y)).toBeGreaterThanOrEqual(0);
      expect([...tokens, ...added].filter((other) => other !== one && !apart(one, other))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 16 });
});

test("Same for all is one dialog and one card, without those who can't act, and a player answers it once", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 9, max: 9 } });
  const { foes } = await armed(gm);
  await fightOf(gm).join(ada);
  await gm.act("street.die", foes[0].uuid);
  const group = groupOf(gm.screen.combat!, foes[1]);
  expect(group).toHaveLength(6);

  await gm.start(() => actAsGroup(gm, group, movesOf(gm.world, foes[1])[0], true));
  const card = (await gm.dialog.set({ targets: [ada] }).confirm())!;
  expect(gm.cards).toHaveLength(3);
  await p1.card.press("Answer all of mine");
  gm.sees(ada, { [HP]: 4 });
  const blows = p1.card.view.steps.filter(({ name }) => name === "Ada");
  expect(blows.map(({ isFolded }) => isFolded)).toEqual([true, true, false, false, false]);
  await card.undo();
  gm.sees(ada, { [HP]: 9 });
});

test("the lead is one who has the move's item, and with none it is a notice", async ({ gm }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const { foes } = await armed(gm, 2);
  const [move] = movesOf(gm.world, foes[1]);
  await gm.delete(gm.itemOf(foes[0].uuid, "Knife"));
  await gm.start(() => actAsGroup(gm, foes, move, true));
  const card = (await gm.dialog.set({ targets: [ada] }).confirm())!;
  expect(card.record.steps.filter(({ action }) => action === move.action)).toMatchObject([{ actor: foes[1].uuid }]);

  await gm.delete(gm.itemOf(foes[1].uuid, "Knife"));
  await gm.start(() => actAsGroup(gm, foes, move, true));
  expect([gm.hasDialog, ...gm.notices]).toEqual([false, ...Array(2).fill(expect.stringContaining("Thug 1"))]);
});

test("nobody in a group aims at themselves because the first aimed at them", async ({ gm }) => {
  const { foes } = await armed(gm, 2);
  await gm.start(() => actAsGroup(gm, foes, movesOf(gm.world, foes[0])[0], true));
  const card = (await gm.dialog.set({ targets: [foes[1].uuid] }).confirm())!;
  expect(card.record.steps.slice(1, 3).map(({ choices }) => choices.targets)).toEqual([[foes[1].uuid], [foes[0].uuid]]);
});

test("everyone's initiative is one card, and one character's makes the encounter", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await p1.act("street.initiative", ada);
  expect(fightOf(gm).order).toEqual(["Ada"]);
  const { foes } = await armed(gm);
  await gm.start(() => rollInitiativeFor(gm, gm.screen.combat!, ...foes.slice(1)));
  expect(gm.cards).toHaveLength(3);
  expect(gm.screen.combat!.turns.filter(({ initiative }) => initiative === null)).toEqual([]);
});

test("settled rows fold into a line for each outcome, but not a player's last or one that waits", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1");
  const { foes } = await armed(gm, 5);
  const targets = [...foes.map(({ uuid }) => uuid), ada];
  const card = await gm.act("core.request", null, { action: "street.save", settled: { ability: "body" }, targets });
  expect(card.view.folded).toBeUndefined();
  gm.willRoll(d(20, 1, 1, 1, 20, 20));
  await card.press("Answer for all NPCs");
  expect(card.view.folded).toBe("Success: Thug 1, Thug 2, and Thug 3\nFailure: Thug 4 and Thug 5");
  await p1.card.press(/^Save/);
  expect(p1.card.view.steps.filter(({ isFolded }) => !isFolded).map(({ name }) => name)).toEqual([undefined, "Ada"]);
});

test("too many to name are counted", async ({ gm }) => {
  const targets = (await armed(gm, 13)).foes.map(({ uuid }) => uuid);
  const card = await gm.act("core.request", null, { action: "street.save", settled: { ability: "body" }, targets });
  gm.willRoll(d(20, 20, ...Array(12).fill(1)));
  await card.press("Answer for all NPCs");
  expect(card.view.folded).toBe("1 × Failure\n12 × Success");
});

test("in a mixed fight, a card offers its harm to another game's character, by that game's rule", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1");
  const orc = await gm.create("Actor", { name: "Orc", type: "openquestCharacter" });
  p1.willRoll(d(4, 3));
  await p1.act("street.attack", ada);
  expect(gm.card.text).not.toContain("another game");

  const fight = await Fight.of(gm, [ada, orc]);
  const before = gm.world.find(orc).system.hp.value;
  await gm.card.press(/^3 harm to someone/);
  expect(gm.dialog.options("targets")).toEqual(["Orc"]);
  const card = (await gm.dialog.choose("Orc").confirm())!;
  await card.answer(2);
  gm.sees(orc, { [HP]: before - 3 });

  await fight.end();
  await card.overrule({ verdict: 1 });
  gm.sees(orc, { [HP]: before - 1 });
});

test("new tokens keep within a scene's far edges, and stack once it is full", () => {
  const corner = { x: 100, y: 100, width: 1, height: 1 };
  const scene: any = { width: 200, height: 200, padding: 0, grid: { size: 100 }, tokens: { contents: [corner] } };
  const places = freePlacesBeside(scene, corner, corner, 4).map(({ x, y }) => `${x} ${y}`);
  expect(places).toEqual(["100 0", "0 100", "0 0", "100 100"]);
});

test("one who has joined another fight goes with that one", async ({ gm }) => {
  const { foes } = await armed(gm, 2);
  const first = fightOf(gm);
  const second = await Fight.of(gm, [foes[0].uuid]);
  await first.end();
  expect(names(gm.world.all("Actor"))).toEqual(["Thug", "Thug 1"]);
  await second.end();
  expect(names(gm.world.all("Actor"))).toEqual(["Thug"]);
});

test("a crowd wears the disguise of the token that it was added from, with or without a map", async ({ gm }) => {
  const nun = gm.world.find(await gm.placeToken(await thug(gm)));
  await gm.update(nun.token.uuid, { name: "Nun (2)", texture: { src: "nun.webp" } });
  await gm.act("core.crowd", nun.uuid, { count: 1 });
  expect(gm.screen.scene!.tokens.contents.at(-1)).toMatchObject({ name: "Nun 1", texture: { src: "nun.webp" } });
  await gm.act("core.crowd", foesIn(gm)[0].uuid, { count: 1, onMap: false });
  expect(gm.screen.combat!.combatants.contents[1]._source).toMatchObject({ name: "Nun 2", img: "nun.webp" });
  expect(names(foesIn(gm))).toEqual(["Thug 1", "Thug 2"]);
});

test("someone in disguise who joins a fight with no token doesn't show their portrait", async ({ gm }) => {
  const foe = await thug(gm);
  await gm.update(foe, { "prototypeToken.texture.src": "nun.webp" });
  await gm.act("street.initiative", foe);
  expect(fightOf(gm).combatantOf(foe)._source.img).toBe("nun.webp");
});

test("a hidden group's card is secret, and its victim can still answer it at once", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 9, max: 9 } });
  const master = await thug(gm);
  await gm.createIn(master, "Item", { name: "Knife", type: "streetWeapon", system: { dice: "1d1" } });
  await gm.act("core.crowd", master, { count: 3, hidden: true });
  const foes = foesIn(gm);
  await gm.act("core.condition", null, { name: "Marked", targets: [foes[0].uuid] });
  await gm.start(() => actAsGroup(gm, foes, movesOf(gm.world, foes[0])[0], true));
  await gm.dialog.set({ targets: [ada] }).confirm();
  expect([p1.cards.length, p2.cards.length]).toEqual([1, 0]);
  expect(p1.card.text).not.toMatch(/Knife|Thug/);
  await p1.card.press("Answer all of mine");
  gm.sees(ada, { [HP]: 6 });
});

test("a compendium's crowd takes nothing from the world's copy that has its id", async ({ gm }) => {
  const copy = gm.world.find(await gm.import("street-foes", "Doorstep Thug"));
  const entry = await gm.world.load(copy._stats.compendiumSource);
  await gm.createIn(gm.screen.scene!.uuid, "Token", { name: "Big Ron", actorId: entry.id, actorLink: true });
  await gm.start(() => startAction(gm, "core.crowd", entry, { choices: { count: 1 }, withDialog: false }));
  expect(gm.screen.scene!.tokens.contents.at(-1)!.name).toBe("Doorstep Thug 1");
});

test("a duplicate of one of a crowd is an NPC in its own right", async ({ gm }) => {
  const [{ cutLoose }, { Copy }] = await Promise.all([
    import("../../src/foundry/documents/copies.ts"),
    import("../../src/foundry/copy.ts"),
  ]);
  const source = (await armed(gm, 1)).foes[0].toObject();
  await cutLoose(new Copy(source, "Actor.duplicate0000000", undefined, gm.world));
  expect(source.flags.sorceries).toEqual({});
});
