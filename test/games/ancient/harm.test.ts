import { expect, Fight, testsOf } from "../../memory/index.ts";
import { give, GONE, HEALTH, hits, shaped, sorcerer } from "./cast.ts";

const test = testsOf("ancient", "street");

test("Destruction is capped, buries one token of two, and leaves death to the GM", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const original = await gm.import("ancient-foes", "Hired Guard");
  const [guard, other] = [await gm.placeToken(original), await gm.placeToken(original)];
  await shaped(gm, ada, "Destruction", [9]);
  gm.willRoll(hits(10), hits(1, 1), hits(1, 1));
  const card = await gm.act("ancient.release", ada, { aspect1: 5, aspect5: true, aspect6: true, targets: [guard] });
  expect(card.text).toContain("7 Aggravated");
  await card.press("ancient.soak");
  gm.sees(guard, { [HEALTH]: 1, statuses: ["engulfed"] });
  expect(card.text).toMatch(/6 more successes to break free Dig: [5-9]\d[.\d]*% to be out within \d+ rolls/);
  await card.press("ancient.resist");
  expect(card.text).toContain("5 more successes to break free");
  for (const spared of [other, original]) gm.sees(spared, { [HEALTH]: 7 });
  await card.undo();
  gm.sees(guard, { [HEALTH]: 7, statuses: [], "system.health.aggravated": 0 });

  const dialog = await gm.open("ancient.soak", guard);
  expect((await dialog.preview()).odds.map(({ chance }) => chance)).toEqual([0.5, 0]);
  await dialog.set({ amount: 8 }).choose("Roll to soak it").confirm();
  gm.sees(guard, { statuses: ["incapacitated"] });
  await gm.card.press("ancient.die");
  gm.sees(guard, { statuses: ["incapacitated", "dead"] });
});

test("Flash blinds for its turns in a mixed fight, and Decay rots gear", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const bo = await sorcerer(gm, "Bo", "Player2", [], { armour: 2 });
  const knife = await give(gm, bo, "gear", "Knife");
  const fight = await Fight.of(gm, [ada, bo, await gm.create("Actor", { name: "Cy", type: "streetMage" })]);
  await shaped(gm, ada, "Destruction", [3]);
  gm.willRoll(hits(1, 2));
  const card = await gm.act("ancient.release", ada, { aspect1: 1, aspect7: true, aspect8: true, targets: [bo] });
  await card.press("Take it all");
  gm.sees(bo, { [HEALTH]: 6, statuses: ["blinded"], "system.conditions.0.until.round": 2 });
  await card.press("ancient.decay");
  gm.sees(knife, GONE);
  gm.sees(bo, { "system.armour": 0 });

  for (const name of ["Bo", "Cy", "Ada"]) {
    await fight.nextTurn();
    expect(fight.combat.combatant.name).toBe(name);
  }
  gm.sees(bo, { statuses: [], "system.conditions": [] });
  await card.undo({ withLater: true });
  gm.sees(knife, { name: "Knife" });
});

test("blindness ends with each fight, though both were to end it in the same round", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (let fights = 0; fights < 2; fights++) {
    const fight = await Fight.of(gm, [], { started: false });
    await gm.act("ancient.initiative", ada);
    await fight.start();
    await gm.act("ancient.blind", ada, { turns: 1 });
    gm.sees(ada, { statuses: ["blinded"] });
    await fight.end();
    gm.sees(ada, { statuses: [], "system.fired": ["blinded"] });
  }
});

test("a second Flash only ever lengthens blindness, and its Undo gives the first one's end back", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await Fight.of(gm, [ada]);
  const rounds = () => gm.read(ada, "system.conditions").map(({ until }) => until.round);
  for (const turns of [2, 2, 1]) {
    await gm.act("ancient.blind", ada, { turns });
    expect(rounds()).toEqual([4]);
  }
  const longer = await gm.act("ancient.blind", ada, { turns: 4 });
  expect(rounds()).toEqual([6]);
  await longer.undo();
  expect(rounds()).toEqual([4]);
  gm.sees(ada, { statuses: ["blinded"] });
});

test("nobody is dug out, given sight, stripped or killed twice", async ({ gm }) => {
  const effects = ["engulfed", "blinded"].map((id) => ({ _id: gm.world.newId(), name: id, statuses: [id] }));
  const foe = await gm.create("Actor", { name: "Crake", type: "ancientNpc", system: { armour: 2 }, effects });
  const asked = await gm.act("core.request", null, { action: "ancient.unearth", targets: [foe] });
  for (const [verb, choices] of [["unearth"], ["blind", { turns: 0 }], ["die"]] as const) {
    expect(await gm.act(`ancient.${verb}`, foe, choices)).not.toBeNull();
    expect(await gm.act(`ancient.${verb}`, foe, choices)).toBeNull();
  }
  expect(gm.notices).toEqual(["They are no longer buried.", "They can see already.", "They are dead."]);
  expect(asked.text).toContain("No longer applies");
  expect((await gm.act("ancient.decay", foe)).text).toContain("have rotted away");
  expect((await gm.act("ancient.decay", foe)).text).toContain("nothing that could rot");
});

test("a Flash that is overruled to nothing gives nobody their sight back", async ({ gm }) => {
  const card = await gm.act("ancient.blind", await sorcerer(gm, "Ada"), { turns: 2 });
  await card.overrule({ verdict: 0 });
  expect(card.text).toContain("Turns of blindness: 0");
});
