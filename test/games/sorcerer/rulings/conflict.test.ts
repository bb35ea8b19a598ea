// Each test is titled with the first sentence of a ruling in docs/games/sorcerer.md.
import { expect, Fight, testsOf } from "../../../memory/index.ts";
import { d10, demon, pool, requestsOn, sorcerer, termsOn, thug } from "../helpers.ts";

const test = testsOf("sorcerer", "street");

const REVOLVER = { name: "Revolver", type: "sorcererWeapon", system: { damage: "Small handgun" } };

test("A full defence, or a defence that you dropped your action for, bears your next-action penalty and ends it", async ({
  gm,
}) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const foe = await thug(gm);
  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "defend" });
  await gm.act("sorcerer.declare", bo, { move: "draw" });
  await gm.act("sorcerer.lock", null);

  for (const [victim, button, terms] of [
    [ada, /^Stamina/, "Stamina 3, −1 Wounds, +2 Full defence"],
    [bo, /^Drop my action/, "Stamina 3, −1 Wounds"],
  ] as const) {
    await gm.update(victim, { "system.next": 1 });
    gm.willRoll(pool(2), d10(9));
    await gm.act("sorcerer.attack", foe, { targets: [victim] });
    await gm.card.press(button);
    expect(termsOn(gm.card)[1]).toBe(terms);
    gm.sees(victim, { "system.next": 0 });
  }
  expect(await gm.act("sorcerer.attack", foe, { targets: [ada, bo] })).toBeNull();
});

test("Above twice Stamina a human is helpless, and above four times, dying", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [lasting, severity] of [
    [6, "It hurts"],
    [1, "Helpless"],
    [5, "Helpless"],
    [1, "Dying"],
  ] as const) {
    const card = await gm.act("sorcerer.harm", ada, { lasting });
    expect(card.text).toContain(severity);
    expect(requestsOn(card)).toEqual(severity === "Dying" ? ["A mortal wound"] : []);
  }

  const knight = await thug(gm, { armour: "heavy" });
  await gm.act("sorcerer.harm", knight, { victories: 3, damage: "Edged" });
  gm.sees(knight, { "system.next": 3, "system.lasting": 1 });
});

test("Rest rounds lasting penalties down", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", {
    lasting: 5,
    tainted: 1,
    dazed: 2,
    held: 1,
    failures: ["contact x y"],
  });
  const moth = await demon(gm, "Moth", { master: ada, fatigue: 4, punished: 2 });
  await gm.act("sorcerer.partyRest", null);
  gm.sees(ada, {
    "system.lasting": 2,
    "system.tainted": 0,
    "system.dazed": 0,
    "system.held": 0,
    "system.failures": [],
  });
  gm.sees(moth, { "system.fatigue": 0, "system.punished": 0 });
});

test("Aiming gives one die", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm, { hardened: false })];
  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "aim" });
  await gm.act("sorcerer.lock", null);
  await gm.act("sorcerer.resolve", ada);
  expect(termsOn(await gm.act("sorcerer.attack", ada, { against: 1 }))[0]).toBe("Stamina 3, +1 Edge");
  gm.sees(ada, { "system.edge": 0 });

  gm.willRoll(pool(2), pool(4, 9, 9, 9));
  await gm.act("sorcerer.dread", foe, { targets: [await demon(gm, "Moth")] });
  gm.sees(foe, { "system.shaken": 3, "system.next": 0 });
  expect(requestsOn(await gm.act("sorcerer.harm", foe, { lasting: 4 }))).toEqual([]);
  expect(gm.card.text).toContain("It hurts");
});

test("The round goes on without the dead, the helpless, the banished and anyone under three Holds", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2", { next: 7 })];
  const others = [await thug(gm, { held: 3 }), await demon(gm, "Moth", { presence: "beyond" })];
  await Fight.of(gm, []);
  for (const each of [bo, ...others])
    expect((await gm.act("sorcerer.declare", each, { move: "draw" })).text).toContain("In no state to act");
  await gm.act("sorcerer.declare", ada, { move: "draw" });

  const { record } = await gm.act("sorcerer.lock", null);
  expect(record.steps.slice(1).map(({ actor }) => actor)).toEqual([ada]);
  gm.sees(bo, { "system.next": 0 });
  expect(await gm.act("sorcerer.resolve", bo)).toBeNull();
});

test("In a fight that uses another game's turns, initiative is the highest die of Stamina", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const fight = await Fight.of(gm, [ada], { started: false, ordered: false });
  await fight.join(await gm.create("Actor", { name: "Wren", type: "streetMage" }), 17);
  await gm.update(fight.uuid, { "flags.sorceries.game": "street" });
  gm.willRoll(d10(3, 8, 5));
  await fight.rollInitiative(gm, ada);
  expect(fight.combatantOf(ada).initiative).toBe(8);
});

test("Harm to another game is both penalties added together", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { armour: "heavy" }, [REVOLVER]);
  const [foe, wren] = [await thug(gm), await gm.create("Actor", { name: "Wren", type: "streetMage" })];
  await Fight.of(gm, [ada, foe, wren]);
  await p1.act("sorcerer.declare", ada, { move: "attack", item: gm.itemOf(ada, "Revolver") });
  gm.willRoll(pool(3, 9, 8), pool(2, 3));
  await gm.act("sorcerer.lock", null);
  await p1.act("sorcerer.resolve", ada);
  await gm.card.press(/^2$/);
  expect(p1.card.text).toContain("6 harm to someone of another game");

  gm.willRoll(pool(3, 2), pool(2, 9));
  expect((await gm.act("sorcerer.attack", ada, { against: 2 })).text).not.toContain("another game");

  for (const [name, lasting] of [
    ["Thug", 2],
    ["Ada", 1],
  ] as const) {
    const knife = await gm.createIn(wren, "Item", { name: "Knife", type: "streetWeapon", system: { dice: "3d1" } });
    await (await gm.act("street.attack", wren, { item: knife })).press(/^3 harm/);
    await (await gm.dialog.choose(name).confirm()).answer(2);
    gm.sees(name === "Ada" ? ada : foe, { "system.next": 2, "system.lasting": lasting });
  }
});
