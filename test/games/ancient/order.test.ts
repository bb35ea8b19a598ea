// Undo after later cards, requests whose reason has gone, and who can act.
import { expect, Fight, testsOf } from "../../memory/index.ts";
import {
  CHECKLIST,
  counterWith,
  give,
  giveSet,
  GONE,
  HEALTH,
  hits,
  shaped,
  sorcerer,
  stockOf,
  SUCCESSES,
  WILLPOWER,
} from "./cast.ts";

const test = testsOf("ancient");

test("a spell's earlier cards can't be undone without its release, its ending or the time that passed", async ({
  gm,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const item = await shaped(gm, ada, "Luck", [2, 2]);
  await gm.act("ancient.release", ada, { aspect5: 3 });
  const [declared, roll, , released] = gm.cards;
  expect(await roll.undo()).toBeNull();
  await gm.act("ancient.rest", null, { span: "scene" });
  expect(await released.undo()).toBeNull();
  await gm.act("ancient.end", ada, { item });
  expect(await declared.undo()).toBeNull();
  await declared.undo({ withLater: true });
  gm.sees(item, GONE);
  gm.sees(ada, { [WILLPOWER]: 8 });
});

test("no undo puts two spells in one slot", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const item = await shaped(gm, ada, "Luck", [1]);
  await gm.act("ancient.precast", ada);
  const released = await gm.act("ancient.release", ada, { item });
  const next = await shaped(gm, ada, "Luck", [1]);
  await gm.act("ancient.precast", ada);
  expect(await released.undo()).toBeNull();
  await released.undo({ withLater: true });
  gm.sees(item, { "system.state": "held" });
  gm.sees(next, { "system.state": "shaping" });
});

test("the roll that used the reagents, and any before Complete, take the later ones with them", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const stacks = await giveSet(gm, ada);
  const item = await give(gm, ada, "workings", "Seal a Building", { checklist: CHECKLIST });
  gm.willRoll(hits(1), hits(9));
  const [first, second] = [await gm.act("ancient.work", ada, { item }), await gm.act("ancient.work", ada, { item })];
  expect(await first.undo()).toBeNull();
  await gm.act("ancient.complete", ada, { item });
  expect(await second.undo()).toBeNull();
  await first.undo({ withLater: true });
  gm.sees(item, { "system.state": "open", "system.progress": 0 });
  expect(stockOf(gm, stacks)).toBe(3);
});

test("a blind roll that is revealed after the release adds nothing", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const spell = await shaped(p1, ada, "Luck", [2]);
  p1.setMode("blind");
  p1.willRoll(hits(5));
  const held = await p1.act("ancient.shape", ada);
  await gm.act("ancient.release", ada, { aspect5: 2 });
  expect((await gm.cardFor(held).reveal()).text).toContain("too late");
  gm.sees(spell, { [SUCCESSES]: 2 });
});

test("someone who breaks free isn't asked to soak the spell", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  await gm.update(gm.itemOf(ada, "Destruction"), { "system.resist": "anyone" });
  const bo = await sorcerer(gm, "Bo", "Player2");
  await shaped(gm, ada, "Destruction", [2]);
  gm.willRoll(hits(2, 2), hits(3, 8));
  const card = await gm.act("ancient.release", ada, { aspect1: 1, aspect7: true, targets: [bo] });
  await card.press("ancient.resist");
  expect(card.text.match(/They are free of the spell/g)).toHaveLength(2);
  expect(card.buttons).toEqual(["Overrule", "Undo"]);
  await card.overrule({ verdict: 0 }, "ancient.resist");
  await card.press("Take it all");
  gm.sees(bo, { [HEALTH]: 5 });
});

test("a broken spell can be neither resisted nor countered, until that is undone", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const bo = await sorcerer(gm, "Bo", "Player2");
  const item = await shaped(gm, ada, "Luck", [2]);
  const released = await gm.act("ancient.release", ada, { aspect5: 2, targets: [bo] });
  const noticed = await gm.act("ancient.notice", ada, { item, targets: [bo] });
  const breaking = await counterWith(gm, bo, item, 2);
  for (const card of [released, noticed]) expect(card.text).toContain("That spell is over");
  await breaking.undo();
  for (const card of [released, noticed]) expect(card.text).not.toContain("No longer applies");
});

test("a death lapses with healing, and a second resurrection with the first", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const blow = await gm.act("ancient.soak", bo, { amount: 9, soak: false });
  await gm.act("ancient.heal", bo);
  await gm.act("ancient.soak", bo, { kind: "bashing", soak: false });
  expect(blow.buttons).not.toContain("Confirm the death");

  await gm.act("ancient.die", bo);
  const callBack = async () =>
    gm.act("ancient.complete", ada, {
      item: await give(gm, ada, "workings", "Resurrection", { progress: 20, opened: 1 }),
      targets: [bo],
    });
  const [first, second] = [await callBack(), await callBack()];
  await first.press("ancient.raise");
  expect(second.text).toContain("They are alive again");
});

test("the engulfed can dig, and act only with a warning on the card", async ({ gm, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const [first, second] = [
    await gm.act("ancient.soak", ada, { engulf: true, soak: false }),
    await gm.act("ancient.soak", ada, { engulf: true, soak: false }),
  ];
  expect(p2.cardFor(await gm.act("ancient.attack", ada)).text).toContain("Engulfed");
  gm.willRoll(hits(1, 1), hits(1, 1));
  await first.press("Dig");
  expect(first.record.steps[1].warnings).toBeUndefined();
  gm.sees(ada, { statuses: ["engulfed"] });
  await second.press("Dig");
  gm.sees(ada, { statuses: [] });
});

test("a Flash outlasts neither a scene nor its turns in a fight that starts after it", async ({ gm }) => {
  const foe = await sorcerer(gm, "Crake");
  await gm.act("ancient.blind", foe);
  await gm.act("ancient.rest", null, { span: "scene" });
  gm.sees(foe, { statuses: [] });

  await gm.act("ancient.blind", foe);
  const fight = await Fight.of(gm, [foe]);
  gm.sees(foe, { statuses: ["blinded"] });
  await fight.nextRound();
  gm.sees(foe, { statuses: [] });
});

test("one blow is applied to one character", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  gm.willRoll(hits(1, 2), hits(2, 2));
  const card = await gm.act("ancient.attack", ada);
  await card.send({ kind: "offer", step: 1, offer: 0, actors: [bo] });
  expect(card.buttons).not.toContain("Apply to…");
});

test("no undo frees Willpower that is still committed", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"], { abilities: { occult: { rating: 5 } } });
  const item = await shaped(gm, ada, "Luck", [6]);
  await gm.act("ancient.precast", ada);
  await gm.act("ancient.recover", ada);
  const released = await gm.act("ancient.release", ada, { item, aspect5: 6 });
  gm.willRoll(hits(0));
  const wasted = await gm.act("ancient.counter", ada);
  await gm.act("ancient.recover", ada);
  await wasted.undo();
  gm.sees(ada, { [WILLPOWER]: 7 });
  await released.undo();
  gm.sees(ada, { [WILLPOWER]: 8 });
});

test("a fatal blow that was healed stays lapsed when they fall again", async ({ gm }) => {
  const bo = await sorcerer(gm, "Bo", "Player2");
  const strike = () => gm.act("ancient.soak", bo, { amount: 9, soak: false });
  const first = await strike();
  await gm.act("ancient.heal", bo);
  const [second, third] = [await strike(), await strike()];
  expect(first.text).toContain("No longer applies");
  for (const card of [second, third]) expect(card.buttons).toContain("Confirm the death");
});
