import { importer } from "../table/importer.ts";
import { expect, test } from "../table/index.ts";
import { give, HEALTH, hits, press, shaped, sorcerer, undo } from "./cast.ts";

test("a GM imports aspect levels, casts with them, exports them and undoes it @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const school = await gm.itemOf(ada, "Destruction");
  const table = await importer(gm, school, "ancient.aspects");
  await table.paste("Aspect;Level;Text;Effect;Amount\ndamage;2;Five dice;Damage;5\nThunder;1;Deafens;;");
  await expect(table.window).toContainText("New: 1. Changed: 1.");
  await table.confirm();
  const card = await gm.card.getAttribute("data-message-id");
  await shaped(gm, ada, "Destruction", [2]);
  await gm.willRoll(hits(5, 5));
  await gm.act("ancient.release", ada);
  await expect(gm.card).toContainText(/Five dice.*5 Lethal/s);
  expect(await (await importer(gm, school, "ancient.aspects")).export()).toContain("Thunder,1,Deafens,none,0");
  await undo(gm, card);
  await gm.sees(school, { "system.rows.1.amount": 4, "system.rows.length": 33 });
});

test("Flash blinds for its turns in a mixed fight, and Decay rots gear @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const bo = await sorcerer(gm, "Bo", "Player2", [], { armour: 2 });
  const knife = await give(gm, bo, "gear", "Knife");
  const mage = await gm.create("Actor", { name: "Cy", type: "streetMage" });
  const combatants = [ada, bo, mage].map((uuid, at) => ({ actorId: uuid.split(".")[1], initiative: 9 - at }));
  await gm.create("Combat", { active: true, combatants, flags: { sorceries: { game: "ancient" } } });
  await gm.do(() => game.combat.startCombat());
  await shaped(gm, ada, "Destruction", [3]);
  await gm.willRoll(hits(1, 2));
  const card = await gm.act("ancient.release", ada, { aspect1: 1, aspect7: true, aspect8: true, targets: [bo] });
  await gm.card.getByRole("button", { name: "Take it all" }).click();
  await gm.sees(bo, { [HEALTH]: 6, statuses: ["blinded"], "system.blindUntil": 2 });
  await press(gm.card, "decay");
  await gm.sees(knife, { name: null });
  await gm.sees(bo, { "system.armour": 0 });
  for (const name of ["Bo", "Cy", "Ada"]) {
    expect(await gm.run(async () => (await game.combat.nextTurn()).combatant.name)).toBe(name);
  }
  await gm.sees(bo, { statuses: [] });
  await undo(gm, card);
  await gm.sees(knife, { name: "Knife" });
});

test("a token doesn't share its original's spell, which ages once and hides who is magical @v14", async ({
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const foe = await sorcerer(gm, "Crake", undefined, ["Luck"]);
  const token = await gm.placeToken(foe);
  const curse = await shaped(gm, foe, "Luck", [4]);
  expect(await gm.act("ancient.shape", token)).toBeNull();
  await gm.act("ancient.release", foe, { aspect5: 3, targets: [ada] });
  const struggle = gm.cardFor(await gm.card.getAttribute("data-message-id"));
  await gm.act("ancient.rest", null, { span: "scene", hours: 13 });
  await gm.do(() => game.time.advance(60));
  await gm.sees(curse, { "system.passed": 13 * 60 });
  await gm.sees(await gm.itemOf(token, "Spell"), { "system.passed": 13 * 60 });

  await gm.act("ancient.notice", foe, { item: curse, targets: [ada] });
  await gm.willRoll(hits(3), hits(2, 8));
  await gm.act("ancient.counter", ada);
  await press(struggle, "resist");
  await gm.sees(curse, { "system.successes": 1, "system.targets": [] });

  await shaped(gm, ada, "Luck", [1]);
  await gm.act("ancient.release", ada, { targets: [token] });
  await expect(gm.card).toContainText("Resisting");
  await expect(p1.card).toContainText("Released");
  await expect(p1.card).not.toContainText("Resisting");
});

test("a card says that a spell overreached, an undone ending stays undone, and sleep loses a half-shaped spell @v14", async ({
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const targets = [await sorcerer(gm, "Bo"), await sorcerer(gm, "Cy")];
  await shaped(p1, ada, "Luck", [4]);
  await p1.act("ancient.release", ada, { targets });
  await expect(gm.card).toContainText("These count as 2 targets, and the spell has 1");

  const running = { name: "Charm", type: "ancientSpell", system: { state: "running", minutes: 1 } };
  const charm = await gm.run(
    async ([uuid, source]) => {
      source.system.began = game.time.worldTime;
      return (await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [source]))[0].uuid;
    },
    [ada, running],
  );
  const pass = (seconds: number) => gm.do((by) => game.time.advance(by), seconds);
  await pass(60);
  await gm.sees(charm, { name: null });
  await undo(gm, await gm.card.getAttribute("data-message-id"));
  await pass(5);
  await pass(-30);
  await gm.sees(ada, { "system.fired": [] });
  await gm.sees(charm, { name: "Charm" });
  await pass(30);
  await gm.sees(charm, { name: null });

  const half = await shaped(p1, ada, "Luck", [1], { name: "Half" });
  await gm.useTool("rest", "ancient");
  await expect(gm.dialog).toContainText("Half will be lost");
  await gm.confirm();
  await gm.sees(half, { name: null });
});

test("blindness ends with each fight, though both were to end it in the same round @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (let fights = 0; fights < 2; fights++) {
    await gm.create("Combat", { active: true });
    await gm.act("ancient.initiative", ada);
    await gm.do(() => game.combat.startCombat());
    await gm.act("ancient.blind", ada, { turns: 1 });
    await gm.sees(ada, { statuses: ["blinded"] });
    await gm.do(() => game.combat.delete());
    await gm.sees(ada, { statuses: [], "system.fired": ["blinded"] });
  }
});
