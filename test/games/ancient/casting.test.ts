import { expect, testsOf } from "../../memory/index.ts";
import { BOTCH, give, GONE, HEALTH, hits, QUANTITY, shaped, sorcerer, SUCCESSES, WILLPOWER } from "./cast.ts";

const test = testsOf("ancient");

test("any roll can be undone or overruled, until its spell has made way for another", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Illusions"]);
  const spell = await shaped(gm, ada, "Illusions", []);
  gm.willRoll(hits(2), hits(3), BOTCH);
  const [first, second] = [await gm.act("ancient.shape", ada), await gm.act("ancient.shape", ada)];
  await first.undo();
  gm.sees(spell, { [SUCCESSES]: 3, "system.rolls": 1 });
  const botch = await gm.act("ancient.shape", ada);
  gm.sees(spell, GONE);
  gm.sees(ada, { [WILLPOWER]: 6 });
  await botch.overrule({ verdict: 1 });
  gm.sees(spell, { [SUCCESSES]: 4, "system.paid": 2 });

  const next = await shaped(gm, ada, "Illusions", [5], { name: "Next" });
  expect(await second.undo()).toBeNull();
  gm.sees(next, { [SUCCESSES]: 5 });
  gm.sees(ada, { [WILLPOWER]: 5 });
});

test("reagents pay for a roll and earn no refund; a boosted spell waits in its slot", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Healing"], { willpower: { value: 5, max: 8 } });
  const bo = await sorcerer(gm, "Bo", "Player2", [], { health: { value: 3, lethal: 3, aggravated: 1 } });
  const salt = await give(gm, ada, "gear", "Desert Salt", { quantity: 7 });
  const spell = await shaped(gm, ada, "Healing", [], { circle: 1 });
  gm.willRoll(hits(9), hits(5));
  await gm.act("ancient.shape", ada, { pay: "reagents" });
  expect(await gm.act("ancient.release", ada)).toBeNull();
  await gm.act("ancient.shape", ada, { pay: "reagents" });
  expect(await gm.act("ancient.shape", ada, { pay: "reagents" })).toBeNull();

  await gm.act("ancient.precast", ada);
  gm.sees(spell, { "system.state": "held", "system.circle": 1, [SUCCESSES]: 14 });
  for (const aspect1 of [5, 6]) expect(await gm.act("ancient.release", ada, { item: spell, aspect1 })).toBeNull();
  expect(gm.notices.filter((notice) => notice.includes("no higher than 5"))).toHaveLength(1);
  await gm.act("ancient.release", ada, { item: spell, aspect1: 4, targets: [bo] });
  await gm.card.press("ancient.heal");
  gm.sees(bo, { [HEALTH]: 6, "system.health.aggravated": 1 });
  gm.sees(ada, { [WILLPOWER]: 5 });
  gm.sees(salt, { [QUANTITY]: 1 });
});

test("a blind roll shows its roller nothing until it is revealed", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const spell = await shaped(p1, ada, "Luck", []);
  p1.setMode("blind");
  p1.willRoll(hits(3));
  const card = await p1.act("ancient.shape", ada);
  expect(card.text).toContain("Rolled blind");
  p1.sees(spell, { [SUCCESSES]: 0 });
  await gm.cardFor(card).reveal();
  p1.sees(spell, { [SUCCESSES]: 3 });
  p1.sees(ada, { [WILLPOWER]: 7 });
});

test("cancelling is free, and too many dice are refused", async ({ gm }) => {
  const ada = await gm.create("Actor", { name: "Ada", type: "ancientSorcerer" }, { Player1: 3 });
  await (await gm.open("ancient.counter", ada)).dismiss();
  gm.sees(ada, { [WILLPOWER]: 7 });
  expect(await gm.act("ancient.counter", ada, { bonus: 99 })).toBeNull();
  expect(gm.notices.join()).toContain("more than 100 dice");
  expect(gm.cards).toHaveLength(0);
});

test("a release warns of a battle group out of scope and of a missing link", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  await gm.import("ancient-foes", "The Drowned Shift");
  await shaped(gm, ada, "Luck", [3]);
  await gm.card.press("ancient.release");
  const dialog = gm.dialog.choose("The Drowned Shift").choose("Out of sight, no link");
  expect((await dialog.preview()).warnings).toEqual(
    ["count as 2 targets", "beyond this spell's Circle", "mystic link"].map((words) => expect.stringContaining(words)),
  );
  expect((await dialog.set({ aspect4: 2 }).preview()).warnings).toHaveLength(2);
});

test("a card says that a spell overreached", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const targets = [await sorcerer(gm, "Bo"), await sorcerer(gm, "Cy")];
  await shaped(p1, ada, "Luck", [4]);
  await p1.act("ancient.release", ada, { targets });
  expect(gm.card.text).toContain("These count as 2 targets, and the spell has 1");
});

test("a GM can overrule whom a spell was released at, after the spell is gone", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const [bo, cy] = [await sorcerer(gm, "Bo"), await sorcerer(gm, "Cy")];
  const spell = await shaped(gm, ada, "Destruction", [2]);
  gm.willRoll(hits(3, 4));
  const card = await gm.act("ancient.release", ada, { targets: [bo] });
  await card.press("Take it all");
  await card.overrule({ targets: [cy] });
  await card.press("Take it all", { of: "Cy" });
  gm.sees(bo, { [HEALTH]: 7 });
  gm.sees(cy, { [HEALTH]: 4 });
  gm.sees(spell, GONE);
  gm.sees(ada, { [WILLPOWER]: 8 });
});
