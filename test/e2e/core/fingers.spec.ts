// What a mouse does by dragging or hovering, done by touch.
import { button, mage, row } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { fitsTablet, setTouch } from "../table/tablet.ts";

test("an item is added from a list of what its user could drag @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gm.create("Item", { name: "Zed's Épée", type: "streetWeapon" }, { default: 2 });
  await gm.create("Item", { name: "Zed's Secret", type: "streetWeapon" });
  await gm.create("Actor", { name: "Bo", type: "streetNpc", items: [{ name: "Zed's Hex", type: "streetSpell" }] });
  const sheet = await p1.open(ada);
  const [menu, offered] = [".action-menu", ".action-menu button:has(img)"].map((each) => p1.page.locator(each));

  await sheet.getByRole("button", { name: "Add weapon" }).click();
  await looksRight(p1, menu, "add-from-list");
  await menu.getByRole("searchbox").fill("zed's epee");
  await expect(offered).toHaveText(["Zed's Épée In this world"]);
  await offered.click();
  await expect(row(sheet, "Zed's Épée")).toBeVisible();

  await p1.useHeaderControl(sheet, "Add from a list…");
  await menu.getByRole("searchbox").fill("zed");
  await expect(offered).toHaveText([/Zed's Épée/]);
  await menu.getByRole("searchbox").fill("no such thing");
  await expect(menu).toContainText("Nothing on the list has that name.");
  await menu.getByRole("searchbox").fill("Wet Floor");
  await offered.click();
  await expect(row(sheet, "Wet Floor")).toBeVisible();

  // She only observes Cy, and has no rights to Bo.
  const items = [{ name: "Zed's Knack", type: "streetSpell" }];
  const cy = await gm.create("Actor", { name: "Cy", type: "streetMage", items }, { Player1: 2 });
  await p1.sees(cy, { name: "Cy", isOwner: false });
  await sheet.getByRole("button", { name: "Add spell" }).click();
  await menu.getByRole("searchbox").fill("zed");
  await expect(offered).toHaveText(["Zed's Knack On the sheet of Cy"]);
  await offered.click();
  await expect(row(sheet, "Zed's Knack")).toBeVisible();
  await gm.sees(cy, { "items.size": 1 });

  await (await gm.open(ada)).getByRole("button", { name: "Add spell" }).click();
  await gm.page.getByRole("button", { name: "Zed's Hex On the sheet of Bo" }).click();
  await expect(row(sheet, "Zed's Hex")).toBeVisible();
});

test("an item or an action goes from a menu to the hotbar's first free slot @v14", async ({ gm, p1 }) => {
  const sheet = await p1.open(await mage(gm, "Ada", "Player1"));
  const menu = p1.page.locator(".action-menu");
  await sheet.getByRole("button", { name: "More for Knock" }).click();
  await menu.getByRole("button", { name: "Put on the hotbar" }).click();
  await expect(p1.notices).toContainText(["Knock is on the hotbar: page 1, slot 1."]);
  await p1.useHeaderControl(sheet, "Put an action on the hotbar…");
  await fitsTablet(p1, menu, "hotbar-list");
  await menu.getByRole("button", { name: "Psyche save" }).click();
  await expect(p1.notices.filter({ hasText: "Psyche save" })).toContainText("slot 2.");
  await p1.close(sheet);
  for (const [index, title] of ["Knock", "Psyche save"].entries()) {
    await p1.hotbar(index + 1).click();
    await p1.confirm();
    await expect(gm.card.locator(".card-title")).toHaveText(title);
  }
});

test("a finger held on a button shows its tooltip, and only a tap presses it @host @v14", async ({ gm }) => {
  const sheet = await gm.open(await mage(gm, "Ada"));
  const screen = await setTouch(gm, true);
  const more = row(sheet, "Knock").locator("[data-action=itemMenu]");
  const touch = async (whileDown = async () => {}) => {
    const { x, y } = (await more.boundingBox())!;
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
    await whileDown();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  try {
    await touch(() => expect(gm.notices).toContainText(["Show in chat, put on the hotbar, move or delete"]));
    await button(sheet, "street.save").press("Enter");
    await gm.close(gm.dialog);
    await expect(gm.page.locator(".action-menu")).toHaveCount(0);
    await touch();
    await expect(gm.page.locator(".action-menu")).toBeVisible();
  } finally {
    await setTouch(gm, false);
  }
});
