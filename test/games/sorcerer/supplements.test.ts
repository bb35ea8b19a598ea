import { expect } from "../../memory/index.ts";
import { d10, demon, playSupplements, pool, sorcerer, test, thug } from "./helpers.ts";

test("Sorcerer & Sword", async ({ gm, p1 }) => {
  const dagger = { name: "Dirk", type: "sorcererWeapon", system: { damage: "Edged", style: "dagger" } };
  const ada = await sorcerer(gm, "Ada", "Player1", { naive: true }, [
    dagger,
    { name: "Corsair", type: "sorcererPast" },
  ]);
  const [moth, foe] = [await demon(gm, "Moth", { origin: "immanent" }), await thug(gm, { stamina: 1, animal: true })];
  expect(await p1.act("sorcerer.pact", ada, { targets: [moth] })).toBeNull();
  await playSupplements(gm);
  expect(await p1.act("sorcerer.banish", ada, { targets: [moth] })).toBeNull();

  const pact = (await p1.open("sorcerer.pact", ada)).choose("Moth").choose("One moon");
  expect(pact.field("price").label).toBe("Flaw −1");
  p1.willRoll(pool(4, 9));
  gm.willRoll(pool(6));
  await pact.confirm();
  expect(gm.card.text).toContain("Will 4, +2 One moon");
  gm.sees(moth, { "system.master": ada, "system.pact": "One moon, One named deed" });

  p1.willRoll(pool(3, 9, 9), pool(2));
  await p1.act("sorcerer.trap", ada, { against: 2 });
  expect(p1.card.text).toContain("Humanity check (against 2 dice)");
  p1.willRoll(pool(3));
  gm.willRoll(pool(4, 9));
  await p1.act("sorcerer.trap", ada, { targets: [moth] });
  expect(p1.card.text).toContain("Humanity check (against Moth)");

  p1.willRoll(pool(2, 9), pool(1));
  await p1.act("sorcerer.prime", ada, { item: p1.itemOf(ada, "Corsair"), against: 1 });
  p1.willRoll(pool(8, 9, 9, 9));
  const [item, token] = [p1.itemOf(ada, "Dirk"), p1.itemOf(ada, "A stranger's life")];
  await p1.act("sorcerer.attack", ada, { targets: [foe], item, token, worsen: true, situation: "thrown", trade: 2 });
  expect(gm.card.text).toContain("Stamina 3, +1 Edge, +2 Token, +2 Worsen your Price");
  gm.willRoll(d10(2));
  await gm.card.press(/^Stamina/);
  gm.sees(foe, { "system.next": 2, "system.lasting": 1 });
  gm.sees(ada, { "system.price": 2, "system.victories.0.dice": 2 });

  await p1.act("sorcerer.hypnotise", ada, { targets: [foe] });
  expect(gm.card.text).toContain("faces Ada: Hypnotise");
  expect((await gm.open("sorcerer.roll", foe)).options("score")).toContain("Nature");
});

test("The Sorcerer's Soul", async ({ gm, p1 }) => {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1", { humanity: 0 });
  const angel = await demon(gm, "Porter", { origin: "angel", will: 2 });
  expect((await gm.open("sorcerer.roll", angel)).options("score")).toContain("Grace");
  await (await gm.open("sorcerer.lend", angel)).choose("Ada").confirm();
  p1.sees(ada, { "system.patron": angel });

  gm.willRoll(pool(4, 9), pool(2), pool(2, 9), pool(2));
  await p1.act("sorcerer.subsist", ada);
  expect(p1.card.text).toContain("on borrowed Grace");
  await p1.act("sorcerer.redeem", ada);
  gm.sees(ada, { "system.humanity": 1 });
  gm.sees(angel, { "system.will": 3 });
  await p1.act("sorcerer.check", ada, { grace: true });
  expect(gm.card.text).toContain("Humanity 1, +3 Grace");

  await gm.act("sorcerer.transform", angel, { type: "object" });
  gm.sees(angel, { "system.type": "object" });
  await gm.act("sorcerer.transform", angel, { type: "human" });
  await gm.act("sorcerer.transform", ada, { type: "passing" });
  expect(
    gm.world
      .all("Actor")
      .map(({ name, type }) => `${name} ${type}`)
      .toSorted(),
  ).toEqual(["Ada sorcererDemon", "Ada sorcererSorcerer", "Porter sorcererDemon", "Porter sorcererSorcerer"]);
});

test("a GM imports a Pact's terms, and Undo takes them back", async ({ gm }) => {
  const holder = await gm.create("Item", { name: "Ours", type: "sorcererSetting" });
  const before = gm.read(holder, "system.pacts");
  const added = { name: "Guard the gate", kind: "task", dice: 2, days: 0 };
  const rows = [{ name: "one night", kind: "term", dice: 4 }, added];
  await gm.act("core.import", null, { game: "sorcerer", table: "sorcerer.pacts", holder, rows });
  gm.sees(holder, { "system.pacts.0.dice": 4, "system.pacts.6": added });
  await gm.card.press("Undo");
  gm.sees(holder, { "system.pacts": before });
});

test("a human becomes a demon only once", async ({ gm }) => {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1");
  const demons = () => gm.world.all("Actor").filter(({ type }) => type === "sorcererDemon");
  const card = await gm.act("sorcerer.transform", ada);
  expect(await gm.act("sorcerer.transform", ada, { type: "object" })).toBeNull();
  expect(demons()).toHaveLength(1);
  expect(await gm.act("sorcerer.transform", demons()[0].uuid, { type: "passing" })).toBeNull();
  await card.undo();
  await gm.act("sorcerer.transform", ada);
  await gm.delete(demons()[0].uuid);
  await gm.act("sorcerer.transform", ada);
  expect(demons()).toHaveLength(1);
});
