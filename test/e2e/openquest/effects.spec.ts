import { d, expect, test } from "../table/index.ts";
import { button, HP, MP, nextRounds, passHours, person, press, RUNNING, startFight, use } from "./cast.ts";

test("Affliction, Pain and Compel take hold and let go @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Affliction", "Pain", "Compel"], { mp: { value: 40 } });
  const [guard, witch] = [await person(gm, "Guard"), await person(gm, "Witch", undefined, ["Blast"])];
  const land = async (spell: string, at: string, more = {}) => {
    await use(gm, "cast", ada, spell, { calm: true, time: 5, at: [at], ...more });
    await press(gm.card, "Let it land");
  };
  await startFight(gm, ada, guard);
  await land("Affliction", guard, { duration: 60 });
  await gm.sees(guard, { statuses: ["openquestIncapacitated"] });
  for (const [face, words] of [
    [80, "keeps its grip"],
    [20, "They throw it off"],
  ] as const) {
    await gm.willRoll(d(100, face));
    await nextRounds(gm);
    await press(gm.card, "Resilience");
    await expect(gm.card).toContainText(words);
  }
  await gm.sees(guard, { statuses: [], [RUNNING]: 0 });

  await gm.willRoll(d(6, 3));
  await land("Pain", guard, { damage: "1d6" });
  await press(gm.card, "Take 3");
  await nextRounds(gm, 5);
  await gm.sees(guard, { [HP]: 7, statuses: ["openquestIncapacitated"] });
  await press(await gm.open(ada), "End Chanting");
  await gm.sees(guard, { [HP]: 7, statuses: [] });

  await land("Compel", guard);
  await gm.sees(guard, { [RUNNING]: 1 });
  await expect(gm.card.locator(".step.open")).toHaveCount(0);
  await land("Compel", witch);
  await gm.willRoll(d(100, 20));
  await press(gm.card, "Resilience");
  await expect(gm.card).toContainText("They throw it off");
  await gm.sees(witch, { [RUNNING]: 0 });
});

test("Focus, Direct, Ward, Heal and Project do their work @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Focus", "Direct", "Ward", "Heal", "Project"]);
  const foe = await person(gm, "Foe", undefined, ["Blast", "Pain"]);
  await use(gm, "cast", ada, "Focus");
  await gm.willRoll(d(100, 90, 40, 45));
  await gm.act("openquest.test", ada, { skill: "dodge", targets: [foe] });
  await expect(gm.card.locator(".die")).toHaveText(["40", "90"]);
  await press(gm.card, "Dodge");
  await expect(gm.card).toContainText("Foe wins");

  await use(gm, "cast", ada, "Direct");
  await gm.willRoll(d(6, 5));
  await use(gm, "attack", ada, "Bow", { difficulty: -50, targets: [foe] });
  await expect(gm.card.locator("[data-action=answer]")).toHaveText(["Take it"]);
  await press(gm.card, "Take it");
  await gm.sees(foe, { [HP]: 5, statuses: ["openquestMajorWound"] });
  await gm.sees(ada, { [RUNNING]: 0 });

  await use(gm, "cast", ada, "Ward", { at: [foe] });
  await gm.willRoll(d(6, 4), d(100, 20, 11, 20, 20));
  await use(gm, "cast", foe, "Blast", { at: [ada] });
  await press(gm.card, "Ward");
  await expect(gm.card).toContainText("The attack is stopped");
  await gm.willRoll(d(100, 11), d(6, 1), d(100, 20, 20));
  await use(gm, "attack", foe, "Club", { targets: [ada] });
  await press(gm.card, "Ward");
  await press(gm.card, "Dodge");
  await gm.sees(ada, { [HP]: 4 });
  await gm.willRoll(d(100, 20));
  await use(gm, "cast", foe, "Pain", { at: [ada] });
  await press(gm.card, "Ward");
  await expect(gm.card).toContainText("The attack is stopped");
  await press(gm.card, "Undo");
  await gm.sees(foe, { [RUNNING]: 0 });

  await use(gm, "cast", ada, "Heal");
  await gm.act("openquest.rest", ada);
  await gm.sees(ada, { [HP]: 8, [MP]: 10, [RUNNING]: 0 });
  await gm.act("openquest.rest", foe, { deprived: true });
  await gm.sees(foe, { [HP]: 7, [MP]: 9 });

  expect(await gm.act("openquest.assail", foe, { targets: [ada] })).toBeNull();
  await use(gm, "cast", ada, "Project", { extra: 6 });
  await button(await gm.open(foe), "assail").click();
  await gm.dialog.locator("[name=amount]").fill("4");
  await gm.choose("Ada");
  await gm.confirm();
  await gm.willRoll(d(100, 80));
  await press(gm.card, "Lose 4 MP");
  await expect(gm.card).toContainText("Confirm the death");
  await gm.sees(foe, { [MP]: 5 });
});

test("someone picked with Apply to… can still ward and dodge @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Ward"]);
  const foe = await person(gm, "Foe", undefined, ["Blast"]);
  const applyToAda = async () => {
    await press(gm.card, "Apply to…");
    await gm.choose("Ada");
    await gm.confirm();
  };
  await use(gm, "cast", ada, "Ward", { at: [foe] });

  await gm.willRoll(d(6, 4), d(100, 20));
  await use(gm, "cast", foe, "Blast");
  await applyToAda();
  await press(gm.card, "Ward");
  await expect(gm.card).toContainText("The attack is stopped");

  await gm.willRoll(d(100, 20), d(6, 3), d(100, 90, 20));
  await use(gm, "attack", foe, "Club");
  await applyToAda();
  await applyToAda();
  await expect(gm.card.locator("[data-action=answer]")).toHaveText([/Ward/]);
  await press(gm.card, "Ward");
  await press(gm.card, "Dodge");
  await expect(gm.card).toContainText("The attack is stopped");
  await gm.sees(ada, { [HP]: 10 });
});

test("Bob destroys the Laser Stick, with each of the four results @v14", async ({ gm }) => {
  const bob = await person(gm, "Bob", undefined, ["Sleep"], { healing: 1 });
  const stick = { kind: "blast", build: { damage: "3d6" }, charge: { value: 5, max: 5 }, recharge: 5, known: true };
  await gm.do(
    ([uuid, system]) =>
      foundry.utils
        .fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [{ name: "Stick", type: "openquestTalisman", system }]),
    [bob, stick],
  );
  const destroy = async (face: number, answer: string, expected: Record<string, unknown>) => {
    await gm.willRoll(d(100, face), d(6, 1, 1, 1));
    const card = gm.cardFor(await use(gm, "destroy", bob, "Stick"));
    if (answer) await press(card, answer);
    await gm.sees(bob, { "items.size": 3, ...expected });
    return card;
  };
  const undo = async (card) => {
    await press(card, "Undo");
    await expect(card).toContainText("Undone");
    await gm.sees(bob, { "items.size": 4, [HP]: 10, "system.maxMp": 10 });
  };
  await undo(await destroy(22, "+5 maximum MP", { [MP]: 15, "system.maxMp": 15 }));
  await undo(await destroy(30, "+5 maximum MP", { [MP]: 10, "system.maxMp": 15 }));
  await undo(await destroy(60, "", { [MP]: 10, "system.maxMp": 10 }));
  await gm.update(await gm.itemOf(bob, "Stick"), { "system.charge.value": 1 });
  await undo(await destroy(66, "Take 3", { [MP]: 6, [HP]: 7 }));
  await gm.update(bob, { [MP]: 3 });
  const fizzled = await destroy(66, "", { [MP]: 3 });
  await expect(fizzled).toContainText("fizzles");
  await undo(fizzled);

  await gm.update(bob, { [MP]: 10 });
  await gm.update(await gm.itemOf(bob, "Stick"), { "system.charge.value": 5 });
  await destroy(22, "Learn Blast", { [MP]: 15, "system.maxMp": 10, "items.size": 4 });
  expect(await gm.read(await gm.itemOf(bob, "Blast"), "system.kind")).toBe("blast");
  for (const [hours, left] of [
    [2, 13],
    [1, 12],
    [9, 10],
  ]) {
    await passHours(gm, hours);
    await gm.sees(bob, { [MP]: left });
  }
});

test("a spell reaches only as many as it rolls, and only the tokens named @v14", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  const original = await gm.import("openquest-foes", "Mudlark");
  const copies = [await gm.placeToken(original), await gm.placeToken(original), await gm.placeToken(original)];
  await p1.target(...copies);
  await p1.willRoll(d(3, 2), d(6, 4));
  await use(p1, "cast", ada, "Blast", { targets: "1d3", favourite: "Spray" });
  await press(gm.card, "Answer for all NPCs");
  await gm.sees(copies[1], { [HP]: 6 });
  expect(await Promise.all([...copies, original, ada].map((uuid) => gm.read(uuid, HP)))).toEqual([6, 6, 10, 10, 10]);

  await press(await p1.open(ada), "Spray");
  await expect(p1.dialog.locator(".total")).toHaveText("2");
  await p1.closeWindows();
  const blast = await p1.itemOf(ada, "Blast");
  const sheet = await p1.open(blast);
  await press(sheet, "Forget Spray");
  await p1.sees(blast, { "system.favourites": [] });
  await press(sheet, "Add favourite");
  await p1.dialog.locator("select[name=damage]").selectOption('"3d6"');
  await expect(p1.dialog).toContainText("5 MP");
  await p1.confirm();
  await p1.sees(blast, { "system.favourites.0.build.damage": "3d6" });
});

test("old cards can be undone after time has passed, and a mixed fight keeps time @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  const undo = (id: string) => gm.do((card) => game.system.api.undo(game.messages.get(card)), id);
  const cast = await use(gm, "cast", ada, "Protect", { duration: 604800 });
  await gm.act("openquest.rest", ada);
  expect(await gm.read(ada, RUNNING)).toBe(1);
  const hit = await gm.act("openquest.damage", ada, { amount: 2 });
  await undo(cast);
  await undo(hit);
  await gm.act("openquest.damage", ada, { amount: 2 });
  await gm.sees(ada, { [RUNNING]: 0, [HP]: 8 });

  const mage = await gm.create("Actor", { name: "Mage", type: "streetMage" });
  await gm.create("Combat", { active: true });
  await gm.act("street.initiative", mage);
  await gm.do(() => game.combat.startCombat().then((combat) => combat.update({ round: 7 })));
  await gm.act("openquest.initiative", ada);
  await gm.page.waitForFunction(() => game.combat.flags.sorceries?.openquestRound === 7);
  await use(gm, "cast", ada, "Protect", { calm: true, time: 15 });
  await nextRounds(gm);
  await expect((await gm.sidebar("combat")).locator(".counting")).toHaveText("Protect: 2 rounds to go");

  await gm.act("core.request", null, {
    action: "openquest.test",
    settled: { skill: "dodge", difficulty: 20 },
    targets: [ada],
  });
  await expect(gm.card.locator(".step.open")).toContainText(/Dodge \+20%[^]*70%/);
});
