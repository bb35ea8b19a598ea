import { d, diceOn, expect, giveStick, HP, MP, passHours, person, RUNNING, test, use } from "./play.ts";

test("Bob destroys the Laser Stick, with each of the four results", async ({ gm }) => {
  const bob = await person(gm, "Bob", undefined, ["Sleep"], { healing: 1 });
  const stick = await giveStick(gm, bob);
  const destroy = async (face: number, answer: string, expected: Record<string, unknown>) => {
    gm.willRoll(d(100, face), d(6, 1, 1, 1));
    const card = await use(gm, "destroy", bob, "Stick");
    if (answer) await card.press(answer);
    gm.sees(bob, { "items.size": 3, ...expected });
    return card;
  };
  const undo = async (card) => {
    await card.press("Undo");
    expect(card.text).toContain("Undone");
    gm.sees(bob, { "items.size": 4, [HP]: 10, "system.maxMp": 10 });
  };

  await undo(await destroy(22, "+5 maximum MP", { [MP]: 15, "system.maxMp": 15 }));
  await undo(await destroy(30, "+5 maximum MP", { [MP]: 10, "system.maxMp": 15 }));
  await undo(await destroy(60, "", { [MP]: 10, "system.maxMp": 10 }));
  await gm.update(stick, { "system.charge.value": 1 });
  await undo(await destroy(66, "Take 3", { [MP]: 6, [HP]: 7 }));
  await gm.update(bob, { [MP]: 3 });
  const fizzled = await destroy(66, "", { [MP]: 3 });
  expect(fizzled.text).toContain("fizzles");
  await undo(fizzled);

  await gm.update(bob, { [MP]: 10 });
  await gm.update(stick, { "system.charge.value": 5 });
  await destroy(22, "Learn Blast", { [MP]: 15, "system.maxMp": 10, "items.size": 4 });
  expect(gm.read(gm.itemOf(bob, "Blast"), "system.kind")).toBe("blast");
  for (const [hours, left] of [
    [2, 13],
    [1, 12],
    [9, 10],
  ]) {
    await passHours(gm, hours);
    gm.sees(bob, { [MP]: left });
  }
});

test("Focus helps the test to destroy an item, and is spent on it", async ({ gm }) => {
  const bob = await person(gm, "Bob", undefined, ["Focus"]);
  await giveStick(gm, bob);
  await use(gm, "cast", bob, "Focus", { duration: 43200 });
  gm.willRoll(d(100, 90, 30));
  const card = await use(gm, "destroy", bob, "Stick");
  expect([diceOn(card), card.record.steps[0].verdict]).toEqual([[30, 90], "success"]);
  gm.sees(bob, { [RUNNING]: 0 });
  await card.undo();
  gm.sees(bob, { [RUNNING]: 1 });
});

test("a GM can ask for a magic item to be used, by its name", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1");
  const stick = await giveStick(gm, ada);
  await gm.act("core.request", null, { action: "openquest.cast", settled: { item: "Stick" }, targets: [ada] });
  await p1.card.press("openquest.cast", { shift: true });
  gm.sees(stick, { "system.charge.value": 0 });
});
