import { HP, mage } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";

test("the tracker marks those who can't act, and passes over them", async ({ gm, p1 }) => {
  const actors = [await mage(gm, "Ada"), await mage(gm, "Bo", "Player1"), await mage(gm, "Cy"), await mage(gm, "Di")];
  const combatants = actors.map((uuid, place) => ({ actorId: uuid.split(".")[1], initiative: 9 - place }));
  const fight = await gm.create("Combat", { active: true, combatants });
  const [tracker, theirs] = [await gm.sidebar("combat"), await p1.sidebar("combat")];
  await gm.act("street.damage", actors[0], { amount: 7 });
  await tracker.locator("[data-action=startCombat]").click();
  await p1.sees(fight, { round: 1, turn: 1 });
  await gm.act("street.die", actors[2]);
  const whole = "2 quick or 1 full";
  await expect(theirs.locator("[data-mounted=mark]")).toHaveText([
    "Can't act: Senseless",
    whole,
    "Can't act: Dead",
    whole,
  ]);
  await expect(theirs.locator(".defeated .name")).toHaveText("Cy");

  await theirs.locator("[data-action=nextTurn]").click();
  await gm.sees(fight, { round: 1, turn: 3 });
  await gm.act("street.die", actors[3]);
  for (const [button, round] of [
    ["nextRound", 2],
    ["nextTurn", 3],
  ] as const) {
    await tracker.locator(`[data-action=${button}]`).click();
    await gm.sees(fight, { round, turn: 1 });
  }
  await gm.act("street.die", actors[1]);
  await tracker.locator("[data-action=nextTurn]").click();
  await gm.sees(fight, { round: 3, turn: 2 });
});

test("a link asks for a spell by name or passes time once, and a bad card spoils nothing @v14", async ({
  table,
  gm,
  p1,
  p2,
}) => {
  for (const name of ["Una", "Vic"]) await gm.create("Actor", { name, type: "openquestCharacter" }, { Player1: 3 });
  const ada = await mage(gm, "Ada", "Player1");
  const content = `<p>[[/request street.cast item="Knock"]]{Ask} [[/act openquest.passTime hours=2]]{Wait}</p>`;
  const page = await gm.open(
    await gm.create("JournalEntry", { name: "Trap", pages: [{ name: "Trap", text: { content } }] }),
  );
  await page.getByRole("button", { name: "Wait" }).click();
  await gm.confirm();
  await page.getByRole("button", { name: "Ask" }).click();
  await gm.confirm();
  await expect(gm.card.locator("[data-act='street.cast']")).toBeVisible();
  expect(await gm.run(() => game.messages.size)).toBe(2);
  await gm.close(page);

  await gm.act("street.damage", ada, { amount: 2 });
  await gm.do(() => {
    const card = game.messages.contents.at(-1);
    const steps = [
      ...card.system.steps,
      { ...card.system.steps[0], parent: 0, action: "street.gone", state: "open", changes: [] },
    ];
    return card.update({ system: { steps } });
  });
  await expect(gm.card).toContainText("can't be shown");
  await gm.useTool("panel", "gm");
  await expect(gm.page.locator(".gm-panel [data-action=settle]").first()).toBeVisible();
  await gm.close(gm.page.locator(".gm-panel"));
  await gm.card.getByRole("button", { name: "Undo" }).click();
  await gm.sees(ada, { [HP]: 6 });
  await expect(gm.card.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await gm.do(() => game.messages.contents.at(-1).delete());
  // The players' tabs complain of it too, for as long as they have it.
  for (const seat of [p1, p2]) await expect.poll(() => seat.run(() => game.messages.size)).toBe(2);
  for (const problem of table.problems.splice(0)) expect(problem).toContain("street.gone");
});
