// What players may and may not learn of a demon.
import { hasVeiledWounds } from "../../../src/games/sorcerer/characters.ts";
import { expect } from "../../memory/index.ts";
import {
  ability,
  conferred,
  demon,
  lockRound,
  playSupplements,
  pool,
  sizesOn,
  sorcerer,
  test,
  thug,
} from "./helpers.ts";

test("a demon's plain blow and its Taint don't count its victories", async ({ gm, p1, p2 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth", {}, [ability("taint")])];
  gm.willRoll(pool(4, 9, 9), pool(4), pool(3, 9, 9, 9), pool(3));
  await (await gm.act("sorcerer.use", moth, { targets: [ada] })).press(/^Humanity/);
  expect(gm.card.text).toContain("+2 Taint");
  await (await gm.act("sorcerer.attack", moth, { targets: [ada] })).press(/^Stamina/);
  expect(gm.card.text).toContain("+3 Next-action");
  expect(p1.card.text).toMatch(/Wounds ?\+4/);
  for (const { text } of [...p1.cards, ...p2.cards]) expect(text).not.toMatch(/\d (?:Next-action|Lasting|Taint)/);
});

test("the veil ends with the wound, and comes back with it", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { stamina: 20 });
  const isVeiled = () => hasVeiledWounds(gm.world.find(ada));
  await gm.act("sorcerer.harm", ada, { victories: 1, damage: "Special, lethal", power: 7 });
  const most = await gm.act("sorcerer.heal", ada, { amount: 10 });
  expect(isVeiled()).toBe(true);
  await gm.act("sorcerer.heal", ada, { amount: 7 });
  await gm.update(ada, { "system.lasting": 1 });
  expect(isVeiled()).toBe(false);
  await gm.act("sorcerer.harm", ada, { lasting: 1 });
  await most.undo();
  expect(isVeiled()).toBe(true);
});

test("only its master is told of a demon that is lost out of their sight", async ({ gm, p1, p2 }) => {
  await playSupplements(gm);
  const [ada, rival] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Rival", "Gamemaster")];
  gm.setMode("gm");
  gm.willRoll(pool(8, 9), pool(8));
  for (const [name, lose] of Object.entries({
    Moth: (lost) => gm.act("sorcerer.banish", rival, { targets: [lost] }),
    Soot: (lost) => gm.act("sorcerer.die", lost),
    Wick: (lost) => gm.act("sorcerer.transform", lost, { type: "human" }),
    Ash: (lost) => gm.act("sorcerer.release", lost),
  })) {
    await lose(await demon(gm, name, { master: ada }));
    expect(p1.card.text).toContain(`${name} is yours no longer`);
    expect(p1.card.text).not.toContain("Rival");
  }
  expect(p2.cards).toEqual([]);
});

test("overruling a demon's wound doesn't split it", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { stamina: 20 });
  const card = await gm.act("sorcerer.harm", ada, { victories: 2, damage: "Special, lethal", power: 7 });
  await card.overrule({ verdict: 1 });
  gm.sees(ada, { "system.next": 9, "system.lasting": 8 });
  expect(p1.card.text).toMatch(/Wounds ?\+17/);
  expect(p1.card.text).not.toMatch(/\d (?:Next-action|Lasting)/);
});

test("how much a wound hurts doesn't measure a demon's Big", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { stamina: 3 });
  await demon(gm, "Moth", { master: ada, power: 2 }, conferred("big"));
  const wound = async (lasting: number) => {
    await gm.act("sorcerer.harm", ada, { lasting });
    return [gm, p1].map(({ card }) => /It stings|It hurts|Wounded|Helpless/.exec(card.text)?.[0]);
  };
  expect(await wound(5)).toEqual(["It stings", "Wounded"]);
  expect(await wound(1)).toEqual(["It hurts", "Wounded"]);
  expect(await wound(5)).toEqual(["Helpless", "Helpless"]);
});

test("a veiled wound doesn't name its row of the damage table", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { stamina: 20 });
  await gm.act("sorcerer.harm", ada, { victories: 1, damage: "Special, lethal", power: 2 });
  expect(gm.card.text).toContain("Special, lethal");
  expect(p1.card.text + p1.card.message._source.content).not.toContain("Special, lethal");
});

test("a blow that a demon's Armor softens doesn't count its victories beside the total", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { stamina: 4 }), await thug(gm, { stamina: 4 })];
  await demon(gm, "Shell", { master: ada, power: 2 }, conferred("armor"));
  const strike = async (damage: string) => {
    gm.willRoll(pool(4, 9, 9, 9), pool(4));
    const card = await gm.act("sorcerer.attack", foe, { targets: [ada], damage });
    await card.press(/^Stamina/);
    const seen = { text: p1.card.text, sizes: sizesOn(p1.card) };
    expect(card.text).toContain("3 victories");
    await card.undo();
    return seen;
  };
  const { text, sizes } = await strike("Edged");
  expect(text).toMatch(/Wounds ?\+5/);
  expect([text.includes("victories"), sizes]).toEqual([false, [0, 4]]);
  expect((await strike("Fists")).text).toContain("3 victories");
});

test("a card quotes a demon's own description of an ability only to a GM", async ({ gm, p1, p2 }) => {
  const description = "<p>It bites with 4 dice.</p>";
  const ada = await sorcerer(gm, "Ada", "Player1", {}, [ability("link", { description, dice: 3 })]);
  const moth = await demon(gm, "Moth", { master: ada }, [ability("shadow", { description, conferred: true })]);
  const card = await p1.act("sorcerer.use", ada, { item: gm.itemOf(moth, "shadow") });
  expect(gm.cardFor(card).text).toContain("It bites");
  for (const seat of [p1, p2]) expect(seat.cardFor(card).text).not.toContain("It bites");
  await p1.act("sorcerer.use", ada, { item: gm.itemOf(ada, "link") });
  expect(p2.card.text).toContain("It bites");
});

test("a roll against a demon whose token is hidden tells its result, and doesn't name the demon", async ({
  gm,
  p1,
  p2,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const moth = await demon(gm, "Moth", { presence: "beyond" });
  await gm.placeToken(moth, { hidden: true });
  gm.willRoll(pool(3, 10), pool(4, 2));
  const card = await p1.act("sorcerer.contact", ada, { targets: [moth] });
  expect(card.text).toContain("Something unseen answers");
  gm.willRoll(pool(4, 2), pool(4, 10));
  expect((await card.press("sorcerer.check")).text).toContain("Ada loses 1 Humanity");
  for (const seat of [p1, p2]) expect(seat.card.text).not.toMatch(/Moth|Power 4/);
});

test("nobody is asked to face a Passing demon, and its Will is no measure of its Power", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { stamina: 4 });
  const passer = await gm.create("Actor", {
    name: "Clerk",
    type: "sorcererDemon",
    items: [{ name: "Cane", type: "sorcererWeapon", system: { dice: 0 } }],
    system: { type: "passing", stamina: 3, will: 4 },
  });
  gm.willRoll(pool(4, 9), pool(2));
  await gm.act("sorcerer.roll", passer, { score: "will", against: 2 });
  expect(sizesOn(p1.card)).toEqual([0, 2]);

  const { lock } = await lockRound(
    gm,
    [passer, { move: "attack", item: gm.itemOf(passer, "Cane"), targets: [ada] }, 3],
    [await thug(gm, { hardened: false }), { move: "defend" }, 0],
  );
  expect(p1.cards.some(({ text }) => text.includes("Cane"))).toBe(true);
  expect(lock.text).not.toContain("Face a demon");
});

test("whoever strikes someone hidden, or ties with them, learns how it came out", async ({ gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const foe = await gm.placeToken(await thug(gm, { stamina: 3 }), { hidden: true });
  p1.willRoll(pool(3, 9, 9));
  await p1.act("sorcerer.attack", ada, { targets: [foe] });
  gm.willRoll(pool(3, 5));
  await gm.card.press(/^Stamina/);
  expect(p1.card.text).toContain("2 victories for Ada");
  expect(p1.card.text + p2.card.text).not.toMatch(/Thug|wounds/);
  await gm.card.undo();

  gm.willRoll(pool(3), pool(3), pool(3), pool(3, 7));
  await (await gm.act("sorcerer.attack", foe, { targets: [ada] })).press(/^Stamina/);
  await gm.card.press("sorcerer.reroll");
  expect(p1.card.text).toContain("1 victory for Ada");
  expect(p1.card.text).not.toContain("Thug");
});

test("whoever beats someone hidden can carry the victories from the card, and nobody else can", async ({
  gm,
  p1,
  p2,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const foe = await gm.placeToken(await thug(gm), { hidden: true });
  const carries = (card) => card.buttons.filter((label) => label === "Carry victories forward").length;
  p1.willRoll(pool(4, 9, 9));
  const card = await p1.act("sorcerer.roll", ada, { targets: [foe] });
  expect(carries(card)).toBe(0);
  gm.willRoll(pool(2, 5));
  await gm.card.press(/^Will/);
  expect([card, gm.card, p2.card].map(carries)).toEqual([1, 1, 0]);

  await gm.card.overrule({ verdict: -1 }, 1);
  expect(carries(card)).toBe(0);
  await gm.card.overrule({ verdict: 3 }, 1);
  expect(card.text).not.toContain("Thug");
  await card.press("Carry victories forward");
  await p1.dialog.set({ against: 1 }).confirm();
  expect(p1.card.text).toContain("+3 Carried victories");
  expect(carries(card)).toBe(0);
});

test("a win that began against someone hidden is offered once, after a tie or a change of target", async ({
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const foe = await gm.placeToken(await thug(gm, { will: 4 }), { hidden: true });
  gm.willRoll(pool(4), pool(4), pool(4, 9), pool(4));
  await (await gm.act("sorcerer.roll", ada, { targets: [foe] })).press(/^Will/);
  await gm.card.press("sorcerer.reroll");
  expect(p1.card.buttons).toEqual(["Carry victories forward"]);

  await gm.card.overrule({ targets: [await thug(gm)] }, 0);
  gm.willRoll(pool(2));
  await gm.card.press(/^Will/);
  expect(p1.card.buttons).toEqual(["Carry victories forward"]);
  await gm.card.undo();
  gm.sees(ada, { "system.victories": [] });
});
