import { mage } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";

test("a fight with two games in it asks whose turns it uses, and everyone gets a turn", async ({ gm, p1 }) => {
  const actors = [
    await mage(gm, "Ada", "Player1"),
    await gm.create("Actor", { name: "Nia", type: "awakeningNeonate" }),
  ];
  await gm.create("Combat", { active: true, combatants: actors.map((uuid) => ({ actorId: uuid.split(".")[1] })) });
  const tracker = await gm.sidebar("combat");
  await tracker.locator("[data-action=startCombat]").click();
  await gm.choose("Sorcerer: Awakening");
  await gm.confirm();
  await expect(tracker.locator("[data-mounted=head]")).toHaveClass(/awakening/);
  await tracker.getByRole("button", { name: "Turns: Sorcerer: Awakening" }).click();
  await gm.choose("Sorcery Street");
  await gm.confirm();
  await expect(tracker.locator("[data-mounted=head]")).toHaveCount(0);
  await tracker.locator("[data-action=rollAll]").click();
  await p1.page.waitForFunction(
    () => game.combat.started && game.combat.turns.every(({ initiative }) => initiative !== null),
  );
  const names = new Set();
  for (let turn = 0; turn < 2; turn++)
    names.add(await gm.run(async () => (await game.combat.nextTurn()).combatant.name));
  expect([...names].toSorted()).toEqual(["Ada", "Nia"]);
});

test("the tracker tells twins apart, and a request keeps hints that are not scores @v14", async ({ gm }) => {
  const thug = await gm.create("Actor", { name: "Thug", type: "openquestNpc" });
  await gm.create("Combat", { active: true });
  await gm.placeToken(thug);
  await gm.placeToken(thug);
  await gm.do(() => {
    const places = game.scenes.active.tokens.map(({ id, actorId, parent }) => ({
      tokenId: id,
      actorId,
      sceneId: parent.id,
    }));
    return game.combat.createEmbeddedDocuments("Combatant", places);
  });
  await expect(gm.tracker.locator("[data-mounted=twin]")).toHaveText(["Number 2"]);

  await gm.useTool("panel", "gm");
  await gm.page.locator(".gm-panel .openquest [data-does=request]").click();
  await expect(gm.dialog.locator("[name=difficulty]")).toContainText("Hard (−50%)");
  await expect(gm.dialog.locator("[name=skill]")).not.toContainText("%");
});
