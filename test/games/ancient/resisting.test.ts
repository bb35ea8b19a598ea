import { expect, testsOf } from "../../memory/index.ts";
import { counterWith, GONE, hits, HOUR, pool, shaped, sorcerer, spellOn, SUCCESSES, WILLPOWER } from "./cast.ts";

const test = testsOf("ancient");

test("an NPC's spell hides its totals, and only those who noticed may counter it", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const foe = await sorcerer(gm, "Crake", undefined, ["Luck"]);
  const spell = await shaped(gm, foe, "Luck", [4]);
  p1.sees(spell, { [SUCCESSES]: 4 });
  expect(p1.cards).toHaveLength(0);
  await gm.card.reveal();
  expect(p1.card.text).toContain("The shaping goes on");
  expect(p1.card.html).not.toMatch(/class="(?:die|result|rows)\b/);
  expect(gm.card.html).toMatch(/class="die\b/);
  expect(p1.card.message._source.rolls).toHaveLength(0);

  await gm.act("ancient.notice", foe, { targets: [ada] });
  expect(await p2.act("ancient.counter", bo, { spell })).toBeNull();
  expect(p2.cards).toHaveLength(1);
  await p1.card.press("ancient.counter");
  expect(await p1.dialog.text()).toContain("Cancelling at least one");
  expect(await p1.dialog.text()).not.toContain("Breaking the spell");
  p1.willRoll(pool([9, 1, 1]), hits(0), hits(4));
  await p1.dialog.confirm();
  expect(p1.card.text).toContain("isn't broken");
  p1.sees(ada, { [WILLPOWER]: 8 });
  await p1.act("ancient.counter", ada);
  p1.sees(ada, { [WILLPOWER]: 7 });
  expect(p2.cards).toHaveLength(1);

  const breaking = await p1.act("ancient.counter", ada);
  gm.sees(spell, GONE);
  gm.sees(foe, { [WILLPOWER]: 7 });
  await breaking.undo();
  gm.sees(spell, { [SUCCESSES]: 4 });
  await gm.act("ancient.notice", foe, { targets: [] });
  expect(await p1.act("ancient.counter", ada, { spell })).toBeNull();
});

test("a counter that is revealed after a rest refunds nothing above the rating", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  p1.setMode("blind");
  p1.willRoll(hits(2), hits(2));
  const [first, second] = [await p1.act("ancient.counter", ada), await p1.act("ancient.counter", ada)];
  await gm.cardFor(first).reveal();
  gm.sees(ada, { [WILLPOWER]: 7 });
  await gm.act("ancient.recover", ada);
  await gm.cardFor(second).reveal();
  gm.sees(ada, { [WILLPOWER]: 8 });
});

test("indefinite control commits Willpower, and a strong will resists each day", async ({ table, gm, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Mind Control"], { abilities: { occult: { rating: 5 } } });
  const bo = await sorcerer(gm, "Bo", "Player2", [], { willpower: { value: 9, max: 9 } });
  const spell = await shaped(gm, ada, "Mind Control", [7]);
  await gm.act("ancient.release", ada, { aspect1: 1, aspect4: 6, targets: [bo] });
  await p2.card.press("Give in");
  await table.advanceTime(24 * HOUR);
  expect(p2.card.text).toContain("Resist again");

  await gm.act("ancient.rest", null);
  expect(p2.card.text).toContain("A day");
  gm.sees(ada, { [WILLPOWER]: 7 });
  // Difficulty 10 takes one success from each roll.
  p2.willRoll(hits(8, 9), hits(2, 9));
  await p2.card.press("ancient.resist");
  expect(p2.card.text).toContain("1 more success to break free");
  await p2.card.press("ancient.resist");
  gm.sees(spell, { "system.targets": [], "system.committed": 1 });
  gm.sees(bo, { [WILLPOWER]: 7 });

  await gm.act("ancient.end", ada, { item: spell });
  gm.sees(ada, { [WILLPOWER]: 8 });
});

test("overruling one roll of a struggle changes what the next had to beat", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const bo = await sorcerer(gm, "Bo", "Player2");
  const item = await spellOn(gm, ada, { state: "running", minutes: 60, successes: 4, targets: [bo] });
  const card = await gm.act("ancient.challenge", ada, { item });
  gm.willRoll(hits(1, 8), hits(2, 8));
  await card.press("ancient.resist");
  await card.press("ancient.resist");
  gm.sees(item, { "system.targets": [bo] });
  await card.overrule({ verdict: 3 }, 1);
  gm.sees(item, { "system.targets": [] });
});

test("a ward takes dice, and a circle is resisted", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding"]);
  const hound = await gm.import("ancient-foes", "Gutter Hound");
  await shaped(gm, ada, "Summoning and Warding", [4]);
  await gm.act("ancient.release", ada, { aspect3: 3, aspect6: true, targets: [hound] });
  gm.willRoll(hits(5, 5), hits(0, 4));
  await gm.card.press("ancient.resist");
  expect(gm.card.text).toMatch(/Willpower 4 \+ Essence 1.*Breaks free/);
  await gm.act("ancient.roll", hound, { attribute: "dexterity", against: ada });
  expect(gm.card.text).toMatch(/1d10\s*Dexterity 4 − Ward 3/);
  gm.willRoll(hits(0, 4));
  await gm.act("ancient.attack", hound, { targets: [ada] });
  expect(gm.card.text).toMatch(/4d10\s*Dexterity 4 \+ Brawl 3 − Ward 3/);
});

test("a player isn't asked about the ward of someone who is hidden", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const foe = await gm.placeToken(await sorcerer(gm, "Crake"), { hidden: true });
  await spellOn(gm, foe, { state: "running", minutes: 60, targets: [ada], rows: [{ effect: "ward", amount: 2 }] });
  expect((await gm.open("ancient.roll", ada)).options("against")).toEqual(["Nobody with a ward", "Crake"]);
  expect((await p1.open("ancient.roll", ada)).field("against")).toBeUndefined();
});

test("Ward 4 less 3 takes one die, and both sides see what the counter did", async ({ gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding"]);
  const bo = await sorcerer(gm, "Bo", "Player2");
  const spell = await shaped(gm, ada, "Summoning and Warding", [4]);
  await gm.act("ancient.release", ada, { aspect3: 4, targets: [bo] });
  await counterWith(gm, await sorcerer(gm, "Cy", "Player2"), spell, 3);
  for (const seat of [p1, p2]) expect(seat.card.text).toMatch(/cancelled: 3.*left: 1.*down to Ward 1/);
  expect((await gm.act("ancient.roll", bo, { against: ada })).text).toContain("− Ward 1");
});

test("counters against Telekinesis add up, and it is whole until it has none left", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Telekinesis"]);
  const bo = await sorcerer(gm, "Bo", "Player2");
  const spell = await shaped(gm, ada, "Telekinesis", [4]);
  await gm.act("ancient.release", ada);
  const first = await counterWith(gm, bo, spell, 3);
  gm.sees(spell, { [SUCCESSES]: 1, "system.rows.0.level": 4 });
  await counterWith(gm, bo, spell, 1);
  gm.sees(spell, GONE);
  expect(first.buttons).not.toContain("Counter again");
});

test("a circle is crossed by one free roll that beats it", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding"]);
  const bo = await sorcerer(gm, "Bo", "Player2", [], { willpower: { value: 0, max: 8 } });
  const item = await shaped(gm, ada, "Summoning and Warding", [3]);
  const card = await gm.act("ancient.release", ada, { aspect6: true, targets: [bo] });
  gm.willRoll(hits(3), hits(3), hits(4));
  expect((await card.press("Try to cross")).buttons).toEqual(["Overrule", "Undo"]);
  for (const result of ["Not enough", "Breaks free"]) {
    const again = await gm.act("ancient.challenge", ada, { item });
    expect((await again.press("Try to cross")).text).toContain(result);
  }
});

test("a ward on nobody says so", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding"]);
  await shaped(gm, ada, "Summoning and Warding", [3]);
  const { text } = await gm.act("ancient.release", ada, { aspect3: 3 });
  expect(text).toContain("nobody loses dice");
  expect(text).not.toContain("They lose");
});
