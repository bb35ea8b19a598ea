// Playing with tokens on the preview's grid. test/engine/map.test.ts has the rules.
import { join } from "node:path";
import { button, HP, mage, thug } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

const at = (across: number, down: number) => ({ x: across * 100, y: down * 100 });
const floating = (seat: Seat) => seat.page.locator(".token-list .floating");
const names = (seat: Seat) => seat.dialog.locator("[data-options=pick] .option strong");
const ticked = (seat: Seat) => seat.dialog.locator("[data-options=pick] .option:has(:checked) strong");

/** The tokens are to the left of where a dialog opens. */
async function alley(gm: Seat) {
  return {
    ada: await gm.placeToken(await mage(gm, "Ada", "Player1"), at(1, 1)),
    near: await gm.placeToken(await thug(gm, "Near"), at(2, 2)),
    far: await gm.placeToken(await thug(gm, "Far"), at(1, 6)),
    lurker: await gm.placeToken(await thug(gm, "Lurker"), { ...at(3, 2), hidden: true }),
  };
}

async function openBlast(seat: Seat, actor: string): Promise<void> {
  const sheet = await seat.open(actor);
  await button(sheet, "street.maleficence").click();
  await seat.dialog.waitFor();
  await seat.do((uuid) => foundry.utils.fromUuidSync(uuid).sheet.close({ animate: false }), actor);
  await seat.dialog.locator("label:has([name=area][value=true])").click();
  await seat.dialog.locator("[name=targets][type=checkbox]").first().waitFor();
}

test("a list folds, searches, measures and takes an area, and follows the map @host @v14", async ({ gm, p1 }) => {
  const { ada, near, far, lurker } = await alley(gm);
  for (const name of ["Bo", "Cy", "Dee", "Gus"]) await mage(gm, name, "Player2");
  await gm.create("Combat", { active: true });
  for (const each of [near, ada]) await gm.useHud(each, "combat");
  await p1.page.waitForFunction(() => game.combat?.combatants.size === 2);
  await openBlast(p1, ada);
  await expect(names(p1)).toHaveText(["Near", "Ada", "Far"]);

  const search = p1.dialog.getByRole("searchbox");
  await search.pressSequentially("de");
  await expect(names(p1)).toHaveText(["Near", "Far", "Dee"]);
  await gm.update(ada, { [HP]: 5 });
  await expect(floating(p1)).toHaveText("−1");
  await expect(search).toBeFocused();
  await expect(search).toHaveValue("de");
  await search.press("Enter");
  await expect(ticked(p1)).toHaveText(["Near", "Far", "Dee"]);
  await expect(search).toHaveValue("");
  await p1.choose("Gus");
  await expect(names(p1)).toHaveCount(7);
  await p1.dialog.getByRole("button", { name: "Only those in the fight" }).press("Enter");
  await expect(names(p1)).toHaveText(["Near", "Ada", "Far", "Dee", "Gus"]);

  await p1.dialog.getByRole("button", { name: "Area" }).press("Enter");
  const reach = p1.dialog.getByLabel("Radius");
  await expect(reach).toBeFocused();
  await reach.fill("far");
  await expect(p1.dialog.getByRole("alert")).toContainText("must be a number");
  await reach.fill("2,5");
  await expect(ticked(p1)).toHaveText(["Near", "Ada"]);
  await expect(p1.dialog).not.toContainText("Lurker");
  await looksRight(p1, p1.dialog, "map-list");
  await p1.dialog.getByLabel("Centre").selectOption({ label: "Far" });
  await expect(ticked(p1)).toHaveText(["Far"]);

  const [row, token] = [p1.dialog.locator(".option").filter({ hasText: "Far" }), await p1.token(far)];
  await expect(row).toContainText("10 m");
  await (await p1.token(ada)).dragTo(p1.page.locator(".token-list .grid"), { targetPosition: { x: 108, y: 324 } });
  await expect(row).toContainText("4 m");
  await p1.page.keyboard.press("ArrowUp");
  await expect(row).toContainText("6 m");
  await row.hover();
  await expect(token).toHaveClass(/hover/);
  await (await p1.token(near)).hover();
  await expect(token).not.toHaveClass(/hover/);
  await gm.target(ada);
  await p1.page.keyboard.press("t");
  await expect(ticked(p1)).toHaveText(["Near", "Far"]);
  await p1.confirm();
  await expect(p1.card.locator(".step-title strong")).toHaveText(["Far", "Near"]);

  await gm.useHud(near, "hide");
  await expect(await p1.token(near)).toHaveCount(0);
  await (await gm.token(lurker)).click();
  await expect((await gm.token(lurker)).getByRole("button", { name: "Hide" })).toHaveAttribute("aria-pressed", "true");
  await gm.card.locator(".step-title strong").first().hover();
  await expect(await gm.token(far)).toHaveClass(/hover/);
  expect(await gm.run(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Lurker"]);
  for (const theme of process.env.SHOTS ? (["dark", "light"] as const) : []) {
    await gm.setTheme(theme);
    await gm.page.screenshot({ path: join(process.env.SHOTS!, `map-${theme}.png`) });
  }
});

test("things are dropped on tokens, harm floats, and a broken canvas stops nothing @host @v14", async ({
  gm,
  p1,
  table,
}) => {
  const { ada, near } = await alley(gm);
  await gm.create("Item", { name: "Crowbar", type: "streetWeapon" }, { Player1: 2 });
  await p1.dragFromSidebar("items", "Crowbar", await p1.token(near));
  await p1.dragFromSidebar("items", "Crowbar", await p1.token(ada));
  for (const notice of ["You don't own Near", "Ada now has Crowbar."])
    await expect(p1.notices.filter({ hasText: notice })).toBeVisible();
  expect([await gm.read(near, "items.size"), await p1.read(ada, "items.size")]).toEqual([2, 3]);
  await gm.dragFromSidebar("actors", "Far", gm.page.locator(".token-list .grid"));
  await p1.page.waitForFunction(() => game.scenes.active.tokens.contents[4]?.x === 700);

  // Each client counts what it floats, since the text is soon gone.
  for (const seat of [gm, p1]) {
    await seat.do(() => {
      const seen = (globalThis.floated = []);
      const note = (records) =>
        records.flatMap((each) => [...each.addedNodes]).map((node) => seen.push(node.textContent));
      new MutationObserver(note).observe(document.querySelector(".token-list .grid"), { childList: true });
    });
  }
  const unseen = await gm.placeToken(await mage(gm, "Bo", "Player2"), { hidden: true });
  await gm.act("street.damage", near, { amount: 2 });
  await gm.act("street.damage", unseen, { amount: 1 });
  await gm.act("street.damage", ada, { amount: 4 });
  await p1.typeInBar(ada, 1, "+3");
  await expect.poll(() => gm.run(() => globalThis.floated)).toEqual(["−2", "−1", "−4", "+3"]);
  await expect.poll(() => p1.run(() => globalThis.floated)).toEqual(["−4", "+3"]);

  await gm.do(() => {
    const fail = (name) => () => {
      throw new Error(`Broken ${name}`);
    };
    const token = game.scenes.active.tokens.getName("Near").object;
    Object.assign(token, { _onHoverIn: fail("hover in"), _onHoverOut: fail("hover out") });
    globalThis.floatText = canvas.interface.createScrollingText;
    canvas.interface.createScrollingText = fail("text");
    Object.defineProperty(canvas.tokens, "controlled", { get: fail("selection"), configurable: true });
  });
  await p1.act("street.maleficence", ada, { targets: [near] });
  await gm.card.locator(".step-title strong").hover();
  await gm.card.locator(".card-title").hover();
  expect(await gm.act("street.damage", ada, { amount: 1 })).not.toBeNull();
  await p1.sees(ada, { [HP]: 4 });
  await gm.act("street.cast", ada, { item: (await gm.itemOf(ada, "Brick")).split(".").at(-1) });
  await gm.card.getByRole("button", { name: /Apply/ }).click();
  await gm.choose("Near");
  await gm.confirm();
  await expect(gm.card.locator(".step-title strong")).toContainText(["Near"]);
  await gm.do(() => {
    canvas.interface.createScrollingText = globalThis.floatText;
    delete canvas.tokens.controlled;
  });
  const failures = table.problems.splice(0).map((problem) => /Broken ([a-z ]+)/.exec(problem)?.[1]);
  expect(new Set(failures)).toEqual(new Set(["hover in", "hover out", "text", "selection"]));
});
