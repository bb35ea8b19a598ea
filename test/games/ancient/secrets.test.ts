import { expect, type Seat, testsOf } from "../../memory/index.ts";
import { CHECKLIST, counterWith, give, giveSet, hits, HOUR, shaped, sorcerer } from "./cast.ts";

const test = testsOf("ancient");

const logOf = (seat: Seat) => seat.cards.map(({ text }) => text).join();

test("what is said of a spell's end follows who saw its release", async ({ table, gm, p2 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Crake", undefined, ["Luck"])];
  for (const pass of [() => gm.act("ancient.rest", null, { span: "scene" }), () => table.advanceTime(HOUR)]) {
    gm.setMode("gm");
    for (const caster of [ada, foe]) {
      await shaped(gm, caster, "Luck", [1], { name: "Hush" });
      await gm.act("ancient.release", caster, { aspect5: 1 });
    }
    gm.setMode("public");
    await shaped(gm, foe, "Luck", [1], { name: "Jinx" });
    await gm.act("ancient.release", foe, { aspect5: 1 });
    await pass();
    expect(p2.card.text).toMatch(/Ended: Jinx|Jinx.*is over/);
  }
  expect(logOf(p2)).not.toContain("Hush");
});

test("a hidden watcher isn't given away, but the caster learns what their counter did", async ({ gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const foe = await gm.placeToken(await sorcerer(gm, "Crake"), { hidden: true });
  await shaped(gm, ada, "Luck", [4]);
  const card = await gm.act("ancient.notice", ada, { targets: [foe] });
  expect(p1.card.text).toContain("Nobody in sight");
  expect(await (await p1.open("ancient.release", ada)).text()).not.toContain("noticed");
  gm.willRoll(hits(3));
  await card.press("ancient.counter", { shift: true });
  expect(p1.card.text).toContain("Spell is countered. Successes left: 1");
  expect(logOf(p1)).not.toContain("Crake");
  expect(logOf(p2)).not.toContain("countered");
});

test("an NPC's making, wounds and Workings stay with the GM", async ({ gm, p1 }) => {
  await gm.act("ancient.create", null, { name: "Peg", schools: [gm.entry("ancient-schools", "Luck")] });
  const foe = await sorcerer(gm, "Crake", undefined, [], { health: { value: 6 } });
  await giveSet(gm, foe);
  const item = await give(gm, foe, "workings", "Seal a Building", { checklist: CHECKLIST, progress: 10 });
  for (const verb of ["work", "complete"]) await gm.act(`ancient.${verb}`, foe, { item });
  expect((await gm.act("ancient.heal", foe, { amount: 3 })).text).toContain("healed: 1");
  expect(logOf(p1)).not.toMatch(/Peg|Luck|Seal|healed/);
});

test("a spell that is begun in private stays so until its release", async ({ gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  p1.setMode("gm");
  const item = await shaped(p1, ada, "Luck", [], { name: "Hush" });
  p1.setMode("public");
  p1.willRoll(hits(3));
  await p1.act("ancient.shape", ada);
  await gm.act("ancient.notice", ada, { targets: [] });
  await counterWith(gm, await sorcerer(gm, "Crake"), item, 1);
  await p1.act("ancient.precast", ada);
  expect(p2.cards).toEqual([]);
  await p1.act("ancient.release", ada, { item });
  expect(p2.card.text).toContain("Hush");
});

test("a private ward takes its dice, and is named in no dialog and on no card", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { attributes: { dexterity: 5 } });
  const foe = await sorcerer(gm, "Crake", undefined, ["Summoning and Warding"]);
  await shaped(gm, foe, "Summoning and Warding", [2]);
  gm.setMode("gm");
  await gm.act("ancient.release", foe, { aspect3: 2, targets: [ada] });
  const asksAgainst = async (seat: Seat) =>
    (await seat.open("ancient.roll", ada)).fields.some(({ name }) => name === "against");
  expect([await asksAgainst(gm), await asksAgainst(p1)]).toEqual([true, false]);
  p1.willRoll(hits(0, 3));
  const { text } = await p1.act("ancient.attack", ada, { targets: [foe] });
  expect(text).toMatch(/3d10.*Dexterity 5 − Circumstances 2/);
  expect(text).not.toContain("Ward");
});

test("a caster learns what a private counter did, and not whose it was", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bodkin", "Player2")];
  const spell = await shaped(p1, ada, "Luck", [4]);
  await gm.update(spell, { "system.noticed": [bo] });
  p2.setMode("gm");
  p2.willRoll(hits(3));
  await p2.act("ancient.counter", bo, { spell });
  expect(p1.card.text).toContain("Spell is countered. Successes left: 1");
  expect(logOf(p1)).not.toContain("Bodkin");
});

test.for(["gm", "blind", "self"] as const)(
  "the target of a %s release resists for themselves, and isn't told by whom",
  async (mode, { gm, p1, p2 }) => {
    const foe = await sorcerer(gm, "Crake", undefined, ["Luck"]);
    const bo = await sorcerer(gm, "Bodkin", "Player2");
    gm.setMode(mode);
    await shaped(gm, foe, "Luck", [2]);
    await gm.act("ancient.release", foe, { aspect5: 1, targets: [bo] });
    p2.willRoll(hits(0, 8));
    await p2.card.press("ancient.resist", { shift: true });
    gm.sees(bo, { "system.willpower.value": 7 });
    expect(logOf(p2)).not.toContain("Crake");
    expect(p1.cards).toEqual([]);
  },
);

async function blindRelease(gm: Seat, p1: Seat) {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bodkin", "Player2")];
  p1.setMode("gm");
  await shaped(p1, ada, "Luck", [2]);
  p1.setMode("blind");
  return { bo, card: gm.cardFor(await p1.act("ancient.release", ada, { aspect5: 1, targets: [bo] })) };
}

test("one Reveal shows a blind release at another player's character to everyone", async ({ gm, p1, p2 }) => {
  const { bo, card } = await blindRelease(gm, p1);
  const speaker = () => p2.card.message._source.speaker.alias;
  p2.willRoll(hits(0, 8));
  await p2.card.press("ancient.resist", { shift: true });
  gm.sees(bo, { "system.willpower.value": 7 });
  expect(p2.card.text).toContain("Rolled blind");
  expect(speaker() + p2.card.text).not.toMatch(/Ada|Released/);

  await card.reveal();
  expect([speaker(), p2.card.message._source.whisper]).toEqual(["Ada", []]);
  expect(p2.card.text).toContain("Released");
  expect(card.buttons).not.toContain("Reveal");
});

test("a blind release stays veiled to a player whose character has been deleted", async ({ gm, p1, p2 }) => {
  await gm.delete((await blindRelease(gm, p1)).bo);
  expect(p2.cards).toHaveLength(1);
  expect(p2.card.text).not.toMatch(/Ada|Released/);
});
