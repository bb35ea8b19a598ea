// Nothing typed or clicked on a sheet is lost when each save takes a while to land.
import type { Locator } from "@playwright/test";
import { sorcerer as ancient } from "../ancient/cast.ts";
import { sorcerer } from "../sorcerer/cast.ts";
import { button, currentPlace, HP, MANA, mage, row } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";

// Slower than a real line, so that a busy machine's clicks still come before the answers.
const slowDown = (seat: Seat) => seat.run(() => previewHost.setLatency(120, 150, 1));
const click = (control: Locator) => control.click({ force: true });
const column = async (seat: Seat, uuid: string, list: string, key = "name") =>
  (await seat.read(uuid, `system.${list}`)).map((each) => each[key]);

test.afterEach(async ({ table }) => {
  for (const seat of table.seats) await seat.run(() => previewHost.setLatency(0, 0, 1));
});

test("a diagram keeps every name, move and drop @host @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=diagram]").click();
  await slowDown(p1);
  const [add, names] = [sheet.locator("[data-action=addEntry]"), sheet.locator(".entry input")];
  await click(add);
  for (const [index, name] of ["Mother", "The mill", "A key"].entries()) {
    await names.nth(index).fill(name);
    await click(add);
  }
  await expect.poll(() => column(gm, ada, "diagram")).toEqual(["Mother", "The mill", "A key", ""]);

  await names.nth(3).fill("Father");
  const node = sheet.locator("[data-node]").last();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await node.press(key);
  await expect.poll(() => column(gm, ada, "diagram", "y")).toEqual([22, 31, 13, 52]);
  const picture = sheet.locator(".diagram");
  const { width, height } = (await picture.boundingBox())!;
  const to = (x: number) => ({ force: true, targetPosition: { x: width * x, y: height * 0.8 } });
  await node.dragTo(picture, to(0.2));
  await sheet.locator("[data-node]").nth(2).dragTo(picture, to(0.8));
  await p1.dragFromSidebar("actors", "Ada", picture);
  await expect.poll(() => column(gm, ada, "diagram")).toEqual(["Mother", "The mill", "A key", "Father", "Ada"]);
  expect(await column(gm, ada, "diagram", "x")).toEqual([50, 50, 80, 20, 50]);
});

test("rows are edited and removed by which they are, not where they stood @host @v14", async ({ gm, p1 }) => {
  const bangs = ["A", "B", "C", "D", "", ""].map((name) => ({ name, used: false }));
  const page = await gm.create("Item", { name: "Page", type: "sorcererSetting", system: { bangs } }, { Player1: 3 });
  const sheet = await gm.open(page);
  await sheet.locator("nav [data-tab=bangs]").click();
  await slowDown(gm);
  const rows = await sheet.locator(".tab[data-tab=bangs] .entry").elementHandles();
  const part = async (index: number, selector: string) => (await rows[index]!.$(selector))!;
  await (await part(3, "textarea")).fill("D, changed");
  await (await part(2, "input")).click({ force: true });
  for (const index of [0, 1, 4]) await (await part(index, "button")).dispatchEvent("click");
  await (await part(5, "textarea")).fill("Last");
  await expect.poll(() => column(p1, page, "bangs")).toEqual(["C", "D, changed", ""]);
  await expect(sheet.locator(".tab[data-tab=bangs] .entry")).toHaveCount(3);

  // Someone else takes out a row above the one that is being typed in.
  await p1.update(page, { "system.bangs": (await p1.read(page, "system.bangs")).toSpliced(1, 1) });
  await expect(sheet.locator(".tab[data-tab=bangs] .entry")).toHaveCount(2);
  await gm.page.keyboard.type(" of all");
  await gm.close(sheet);
  await p1.sees(page, {
    "system.bangs": [
      { name: "C", used: true },
      { name: "Last of all", used: false },
    ],
  });
});

test("every step and tick counts, and an action sees what was just typed @host @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await slowDown(p1);
  for (const way of ["less", "more", "less", "less", "more", "less"])
    await click(sheet.getByRole("button", { name: `One ${way}: Mana` }));
  for (let times = 0; times < 3; times++) await click(sheet.getByRole("button", { name: /One less: H/ }));
  const prepare = row(sheet, "Knock").locator("[data-action=togglePrepared]");
  for (const toggle of [prepare, sheet.getByRole("button", { name: "Senseless" })]) {
    await toggle.dispatchEvent("click");
    await toggle.dispatchEvent("click");
  }
  await sheet.locator("[name='system.abilities.body']").fill("17");
  await click(button(sheet, "street.save"));
  // The dialog's first drawing already has it.
  await p1.dialog.waitFor();
  expect(await p1.dialog.textContent()).toContain("85%");
  await gm.sees(ada, { [HP]: 3, [MANA]: 1, statuses: [] });
  await gm.sees(await gm.itemOf(ada, "Knock"), { "system.prepared": false });
  await p1.page.keyboard.press("Escape");

  await sheet.locator(`[name="${MANA}"]`).fill("3");
  await button(row(sheet, "Knock"), "street.cast").click({ force: true, modifiers: ["Shift"] });
  await expect(gm.card).toContainText("3 → 2");
});

test("a Working's ticks and table, and a place's pool, land in order @host @v14", async ({ gm, p1 }) => {
  const ada = await ancient(gm, "Ada", "Player1");
  const [working, school] = await gm.run(async (uuid) => {
    const sources = ["ancientWorking", "ancientSchool"].map((type) => ({ name: "Thing", type }));
    const made = await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", sources);
    return made.map((item) => item.uuid);
  }, ada);
  const ticks = (await p1.open(working)).locator("[name='system.checklist.others']");
  await slowDown(p1);
  for (const index of [0, 1, 2, 1]) await ticks.nth(index).evaluate((box) => box.click());
  const values = await ticks.evaluateAll((all) => all.map(({ value }) => JSON.parse(value)));
  await p1.closeWindows();
  const table = await p1.open(school);
  for (let times = 0; times < 3; times++) await table.locator("[data-action=addRow]").dispatchEvent("click");
  await expect.poll(() => column(gm, school, "rows", "level")).toEqual([1, 2, 3]);
  await gm.sees(working, { "system.checklist.others": [values[0], values[2]] });

  const crypt = await currentPlace(gm, 6);
  await gm.useTool("places", "street");
  await slowDown(gm);
  const panel = gm.page.locator(".places-panel");
  await panel.locator("[name='system.pool.value']").fill("2");
  await click(panel.locator("[data-action=refill]"));
  await p1.sees(crypt, { "system.pool.value": 2 });
  await p1.sees(crypt, { "system.pool.value": 6 });
});

test("a button opens its dialog again while the last answer is still on its way @host @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await p1.run(() => previewHost.setLatency(500, 500, 1));
  for (let casts = 0; casts < 2; casts++) {
    await click(button(row(sheet, "Knock"), "street.cast"));
    await p1.confirm();
  }
  await gm.sees(ada, { [MANA]: 1 });
  await expect(p1.cards).toHaveCount(2);
});
