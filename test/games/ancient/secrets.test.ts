import { expect, type Seat, testsOf } from "../../memory/index.ts";
import { CHECKLIST, give, giveSet, hits, HOUR, shaped, sorcerer } from "./cast.ts";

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
  expect(logOf(p1)).not.toMatch(/Luck|Seal|healed/);
});
