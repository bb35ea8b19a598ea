// Things done twice, revealed late, undone out of order or done to the dead.
import { expect, type Seat, testsOf } from "../../memory/index.ts";
import { BOTCH, CHECKLIST, counterWith, give, giveSet, GONE, HEALTH, hits, shaped, sorcerer } from "./cast.ts";

const test = testsOf("ancient");

const ENDINGS: Record<string, (gm: Seat, ada: string) => Promise<unknown>> = {
  drop: (gm, ada) => gm.act("ancient.end", ada),
  release: (gm, ada) => gm.act("ancient.release", ada),
  "pre-cast": (gm, ada) => gm.act("ancient.precast", ada),
  rest: (gm) => gm.act("ancient.rest", null),
  death: (gm, ada) => gm.act("ancient.die", ada),
  botch: (gm, ada) => (gm.willRoll(BOTCH), gm.act("ancient.shape", ada)),
  counter: async (gm, ada) => counterWith(gm, await sorcerer(gm, "Bo"), gm.itemOf(ada, "Spell"), 1),
};

for (const [name, finish] of Object.entries(ENDINGS)) {
  test(`undoing a ${name} never leaves two spells being shaped`, async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
    const first = await shaped(gm, ada, "Luck", [1]);
    await finish(gm, ada);
    const ending = gm.card;
    const second = await shaped(gm, ada, "Luck", []);
    expect(await ending.undo()).toBeNull();
    await ending.undo({ withLater: true });
    gm.sees(first, { "system.state": "shaping" });
    gm.sees(second, GONE);
  });
}

test("a release can be given other targets, and another caster's undone, after the next spell is begun", async ({
  gm,
}) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bo", "Player2", ["Luck"])];
  const spell = await shaped(gm, ada, "Luck", [1]);
  const released = await gm.act("ancient.release", ada, { aspect5: 1 });
  await shaped(gm, bo, "Luck", [1]);
  const other = await gm.act("ancient.release", bo);
  await shaped(gm, ada, "Luck", []);
  await released.overrule({ targets: [bo] });
  gm.sees(spell, { "system.targets": [bo] });
  expect(await other.undo()).not.toBeNull();
});

test("no undo brings a timed spell back from before the time that has passed", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const item = await shaped(gm, ada, "Luck", [1]);
  await gm.act("ancient.release", ada, { aspect5: 1 });
  const dropped = await gm.act("ancient.end", ada, { item });
  const day = await gm.act("ancient.rest", null);
  expect(await dropped.undo()).toBeNull();
  await day.undo();
  await dropped.undo();
  gm.sees(item, { "system.state": "running" });
});

test("a wound can't be undone without the blow that it made fatal", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const hit = (amount: number) => gm.act("ancient.soak", ada, { amount, soak: false });
  const [scratch, wound] = [await hit(1), await hit(5)];
  await scratch.undo();
  await (await hit(3)).press("ancient.die");
  expect(await wound.undo()).toBeNull();
  await wound.undo({ withLater: true });
  gm.sees(ada, { [HEALTH]: 7, statuses: [] });
});

test("someone with no health left acts with a warning, and a wound wakes nobody", async ({ table, gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  await gm.update(ada, { [HEALTH]: 0 });
  expect((await gm.act("ancient.roll", ada)).text).toContain("Incapacitated");
  await table.world.setStatus(table.world.find(bo), "incapacitated", true);
  await gm.act("ancient.soak", bo, { soak: false });
  gm.sees(bo, { statuses: ["incapacitated"] });
});

test("Resist again gives no roll to one who could never resist, and warns of a weak will", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const guard = await sorcerer(gm, "Guard", undefined, [], { nature: "mundane", willpower: { value: 2, max: 2 } });
  const item = await shaped(gm, ada, "Luck", [1]);
  await gm.act("ancient.release", ada, { aspect5: 1, targets: [guard] });
  const card = await gm.act("ancient.challenge", ada, { item });
  expect(card.record.steps).toHaveLength(1);
  expect(card.text).toContain("Guard can't resist");
  expect(p1.card.text).not.toContain("can't resist");

  await gm.update(item, { system: { daily: true, resist: "anyone" } });
  expect((await gm.act("ancient.challenge", ada, { item })).text).toContain("too weak a will");
  expect(p1.card.text).not.toContain("too weak");
});

test("a dead caster isn't asked which levels to keep", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const spell = await shaped(gm, ada, "Luck", [4]);
  await gm.act("ancient.release", ada, { aspect1: 2, aspect5: 2 });
  const card = await counterWith(gm, await sorcerer(gm, "Bo"), spell, 1);
  expect(card.buttons).toContain("Keep these levels");
  await gm.act("ancient.die", ada);
  expect(card.buttons).not.toContain("Keep these levels");
});

test("a spell that is released on a warder says if the ward took no dice from it", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding"]);
  const bo = await sorcerer(gm, "Bo", "Player2", ["Luck"]);
  await shaped(gm, ada, "Summoning and Warding", [1]);
  await gm.act("ancient.release", ada, { aspect3: 1, targets: [bo] });
  const spell = await shaped(gm, bo, "Luck", [1]);
  const offered = async () => (await gm.open("ancient.release", bo, { targets: [ada] })).text();
  expect(await offered()).toContain("Ada has a ward");
  await gm.update(spell, { "system.against": ada });
  expect(await offered()).not.toContain("has a ward");
});

test("a blind roll after the one that passes a gate doesn't waste the Working", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada, 2, { magical: true });
  p1.setMode("blind");
  for (const [rolls, state] of [
    [[1, 0], "open"],
    [[0, 1], "wasted"],
  ] as const) {
    const item = await give(gm, ada, "workings", "Join Two Minds", { checklist: CHECKLIST, progress: 15, stocked: 1 });
    p1.willRoll(...rolls.map((count) => hits(count)));
    const cards = [await p1.act("ancient.work", ada, { item }), await p1.act("ancient.work", ada, { item })];
    await gm.cardFor(cards[rolls.indexOf(1)]).reveal();
    await gm.cardFor(cards[rolls.indexOf(0)]).reveal();
    gm.sees(item, { "system.state": state });
  }
});

test("an unmade Working raises nobody, and a late roll against it does nothing", async ({ gm, p1 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  await giveSet(gm, ada, 2, { magical: true });
  await gm.act("ancient.die", bo);
  const working = await give(gm, ada, "workings", "Resurrection", { progress: 20, opened: 1 });
  const called = await gm.act("ancient.complete", ada, { item: working, targets: [bo] });
  p1.setMode("blind");
  p1.willRoll(hits(1));
  const late = gm.cardFor(await p1.act("ancient.unmake", ada, { working, circle: 3 }));
  gm.willRoll(hits(1));
  await gm.act("ancient.unmake", ada, { working, circle: 3 });
  expect(called.text).toContain("The Working has been unmade");
  await gm.act("ancient.restart", ada, { item: working });
  expect((await late.reveal()).text).toContain("too late");
  gm.sees(working, { "system.state": "open" });
});

test("a spell goes with the upgrade that it needed, and any other above its school warns", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  await giveSet(gm, ada);
  const working = await give(gm, ada, "workings", "Upgrade to the First Circle", { progress: 15 });
  await gm.act("ancient.complete", ada, { item: working });
  const boosted = await shaped(gm, ada, "Luck", [10], { circle: 1 });
  await gm.act("ancient.precast", ada);
  const plain = await shaped(gm, ada, "Luck", []);
  gm.willRoll(hits(1));
  await gm.act("ancient.unmake", ada, { working });
  gm.sees(boosted, GONE);
  gm.sees(plain, { "system.state": "shaping" });
  await shaped(gm, ada, "Luck", [10], { circle: 1 });
  expect((await gm.act("ancient.release", ada)).text).toContain("hasn't been upgraded");
});

test("a second school in a story rests on the first, and goes with a Working that has no note of it", async ({
  gm,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada);
  const gain = async (name: string) => {
    const item = await give(gm, ada, "workings", "Gain a School", { progress: 5 });
    return { item, card: await gm.act("ancient.complete", ada, { item, school: gm.entry("ancient-schools", name) }) };
  };
  const [first, second] = [await gain("Luck"), await gain("Healing")];
  expect(await first.card.undo()).toBeNull();

  await gm.update(second.item, { system: { school: "", schoolName: "" } });
  gm.willRoll(hits(1));
  expect((await gm.act("ancient.unmake", ada, { working: second.item })).text).toContain("Healing goes with it");
});
