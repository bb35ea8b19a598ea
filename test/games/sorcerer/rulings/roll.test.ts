// Each test is titled with the first sentence of a ruling in docs/games/sorcerer.md.
import { pointsToSpend } from "../../../../src/games/sorcerer/growth/rules.ts";
import { expect, Fight, testsOf } from "../../../memory/index.ts";
import {
  ability,
  d10,
  demon,
  facesMarked,
  newest,
  playSupplements,
  pool,
  requestsOn,
  sizesOn,
  sorcerer,
  termsOn,
  thug,
} from "../helpers.ts";

const test = testsOf("sorcerer", "street");

test("Equal top dice are set aside in pairs", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  gm.willRoll(d10(9, 8, 7, 5), d10(9, 5, 2));
  const card = await gm.act("sorcerer.roll", ada, { against: 3 });
  expect([facesMarked(card, "struck"), facesMarked(card, "counted")]).toEqual([
    [9, 9],
    [8, 7],
  ]);
  expect(card.view.steps[0].result.text).toBe("2 victories for Ada");

  gm.willRoll(d10(9, 8, 7, 6), d10(5), d10(9, 8, 7, 6), d10(9));
  expect((await gm.act("sorcerer.roll", ada, { against: 1 })).text).toContain("Total victory: 4 victories");
  expect((await gm.act("sorcerer.roll", ada, { against: 1 })).view.steps[0].result.text).toBe("3 victories for Ada");
});

test("Identical pools are rolled again, but a tied Binding holds at strength 0, and a tied check at creation costs nothing", async ({
  gm,
}) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  gm.willRoll(pool(4, 7), pool(4, 7));
  expect(requestsOn(await gm.act("sorcerer.roll", ada, { against: 4 }))).toEqual(["The pools are identical"]);

  gm.willRoll(pool(4, 7), pool(4, 7));
  await gm.act("sorcerer.bind", ada, { targets: [moth] });
  gm.sees(moth, { "system.master": ada, "system.binding": 0 });

  gm.willRoll(pool(4), pool(4), pool(4, 7), pool(4, 7));
  await gm.act("sorcerer.create", null, { quick: false });
  gm.sees(newest(gm, "sorcererSorcerer"), { "system.humanity": 4 });
});

test("A pool under 1 rolls one die, and the opponent gains the shortfall: one die at 0", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  expect(sizesOn(await gm.act("sorcerer.roll", ada, { bonus: -4, against: 2 }))).toEqual([1, 3]);
  expect(sizesOn(await gm.act("sorcerer.roll", ada, { bonus: -6, against: 2 }))).toEqual([1, 5]);

  await gm.update(ada, { "system.lasting": 6 });
  expect(requestsOn(await gm.act("sorcerer.roll", ada, { against: 2 }))).toEqual(["Will roll to act"]);
  await gm.act("sorcerer.attack", foe, { targets: [ada] });
  await gm.card.press(/^Stamina/);
  expect(sizesOn(gm.card)).toEqual([2 + 4, 1]);

  await gm.update(ada, { "system.lasting": 7, "system.next": 0 });
  const helpless = await gm.act("sorcerer.roll", ada, { against: 2 });
  expect(helpless.text).toContain("no Will roll can win any");
  expect([helpless.record.steps[0].faces, requestsOn(helpless)]).toEqual([undefined, []]);
  expect((await gm.act("sorcerer.willpower", ada)).text).toContain("no Will roll can win any");
});

test("Wounds reduce every roll but Humanity rolls, Grace rolls and the two Will rolls", async ({ gm }) => {
  await playSupplements(gm);
  const patron = await demon(gm, "Porter", { origin: "angel" });
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { lasting: 1, patron }), await thug(gm)];
  const isReduced = async (verb: string, choices = {}) => {
    gm.willRoll(d10(10, 10, 10));
    return termsOn(await gm.act(`sorcerer.${verb}`, ada, choices))[0].includes("Wounds");
  };
  for (const verb of ["roll", "attack", "prime", "trap"]) expect(await isReduced(verb), verb).toBe(true);
  for (const verb of ["check", "gain", "subsist", "redeem", "willpower", "dread"])
    expect(await isReduced(verb), verb).toBe(false);
  expect(await isReduced("roll", { score: "humanity" })).toBe(false);
  const victim = await thug(gm, { lasting: 9 });
  for (const verb of ["trap", "sense"]) {
    gm.willRoll(d10(9, 9), pool(2));
    expect(termsOn(await gm.act(`sorcerer.${verb}`, ada, { targets: [victim] }))[1]).toBe("Humanity 2");
  }
  gm.sees(gm.itemOf(ada, "The life of Thug"), { "system.dice": 2 });
  await gm.act("sorcerer.use", await demon(gm, "Moth", {}, [ability("taint")]), {
    targets: [await thug(gm, { lasting: 3 })],
  });
  gm.willRoll(pool(2, 9));
  expect(termsOn(await gm.card.press("Humanity"))[1]).toBe("Humanity 2");

  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "attack", targets: [foe] });
  await gm.act("sorcerer.lock", null);
  await gm.act("sorcerer.harm", ada, { next: 2, lasting: 1 });
  await gm.act("sorcerer.resolve", ada);
  await gm.card.press(/^Stamina/);
  expect(sizesOn(gm.card)).toEqual([3 - 1, 2 + 3]);
});

test("Your last four wins can each be carried once, until you rest", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { will: 5 }), await thug(gm, { stamina: 9 })];
  const kept = () => gm.read(ada, "system.victories");
  for (const victories of [1, 2, 3, 4, 5]) {
    gm.willRoll(pool(5, ...Array(victories).fill(9)), d10(2));
    await gm.act("sorcerer.roll", ada, { against: 1 });
  }
  expect(kept().map(({ dice }) => dice)).toEqual([2, 3, 4, 5]);

  const carry = kept()[0].id;
  gm.willRoll(pool(3 + 2, 9), pool(9));
  await gm.act("sorcerer.attack", ada, { targets: [foe], carry });
  await gm.card.press(/^Stamina/);
  gm.sees(foe, { "system.next": 1 });
  expect(kept().map(({ dice }) => dice)).toEqual([3, 4, 5]);
  expect(await gm.act("sorcerer.roll", ada, { carry })).toBeNull();

  await gm.act("sorcerer.rest", ada);
  expect(kept()).toEqual([]);
});

test("Raising a score takes a win with Humanity against that score", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [top, lore] of [
    [2, 3],
    [9, 4],
  ]) {
    gm.willRoll(pool(4, top), pool(3, 5));
    expect(termsOn(await gm.act("sorcerer.kicker", ada, { score: "lore" }))).toEqual(["Humanity 4", "Lore 3"]);
    gm.sees(ada, { "system.lore": lore });
  }
});

test("A traded point of Humanity, or a cap, buys one point at creation", async ({ gm }) => {
  await playSupplements(gm);
  expect([pointsToSpend(0, false), pointsToSpend(1, false), pointsToSpend(0, true)]).toEqual([10, 11, 11]);
  gm.willRoll(pool(4), pool(2), pool(3, 9), pool(2));
  await gm.act("sorcerer.create", null, { traded: 1, capped: true });
  const ada = newest(gm, "sorcererSorcerer");
  gm.sees(ada, { "system.humanity": 3, "system.cap": 3 });

  const moth = await demon(gm, "Moth");
  gm.willRoll(pool(4), pool(5, 9), pool(4, 9), pool(6));
  await gm.act("sorcerer.pact", ada, { targets: [moth] });
  gm.sees(moth, { "system.master": "" });
  await gm.act("sorcerer.pact", ada, { targets: [moth], term: "One moon" });
  await gm.act("sorcerer.wane", moth);
  gm.sees(moth, { "system.master": ada, "system.drained": 0, "system.rebellion": 0 });

  gm.willRoll(pool(3, 9, 9), pool(2));
  expect(termsOn(await gm.act("sorcerer.trap", ada, { targets: [await thug(gm)] }))).toEqual(["Lore 3", "Humanity 2"]);
  const token = gm.itemOf(ada, "The life of Thug");
  expect(termsOn(await gm.act("sorcerer.roll", ada, { token, against: 1 }))[0]).toBe("Will 4, +2 Token");
  gm.sees(token, { "system.dice": 2 });

  for (const [style, dice] of Object.entries({ other: 4, sword: 4, dagger: 4, heavy: 3 })) {
    const item = await gm.createIn(ada, "Item", { name: style, type: "sorcererWeapon", system: { style } });
    expect(sizesOn(await gm.act("sorcerer.attack", ada, { item, situation: "surprise" })), style).toEqual([dice]);
  }
});

test("A roll that still waits for its answer lapses if the roller dies or is banished", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  const blow = p1.cardFor(await gm.act("sorcerer.attack", moth, { targets: [ada] }));
  const death = await gm.act("sorcerer.die", moth);
  expect([blow.buttons, blow.text]).toEqual([[], expect.stringContaining("Whoever rolled is dead or gone")]);
  await death.undo();
  expect(blow.buttons).toContain("Stamina");
});
