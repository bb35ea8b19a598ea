import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { fitsTablet } from "../table/tablet.ts";

test("a GM makes a faction and reveals parts of it, and a player sees just those @v14", async ({ gm, p1 }) => {
  const tallow = await gm.import("street-foes", "Mr Tallow");
  await gm.update(tallow, { name: "Rumpelstiltskin", "prototypeToken.name": "A clerk" });
  await gm.create("Item", { name: "The Cabal", type: "faction" });
  await p1.useTool("factions", "gm");
  const panel = p1.page.locator(".factions-panel");

  await gm.useTool("factions", "gm");
  await gm.page.locator("[data-action=addFaction]").click();
  const sheet = gm.page.locator(".faction-sheet");
  const type = async (name: string, text: string) => {
    await sheet.locator(`[name='${name}']`).fill(text);
    await sheet.locator(`[name='${name}']`).press("Tab");
  };
  await type("name", "The Guild");
  await type("system.wants", "The crown");
  await sheet.locator("[name='system.standing']").selectOption("hostile");
  for (const [index, name] of ["A new hall", "Gunpowder"].entries()) {
    await sheet.locator("[data-action=addClock]").click();
    await type(`system.clocks.${index}.name`, name);
  }
  await type("system.clocks.0.size", "4");
  await sheet.locator("[data-action=pickLinks][data-kind=person]").click();
  await gm.choose("Rumpelstiltskin");
  await gm.confirm();
  await gm.dragFromSidebar("items", "The Cabal", sheet.locator(".banner"));
  await type("system.links.1.note", "An old quarrel");
  await expect(panel).toContainText("You know of no factions");

  await sheet.locator("[data-action=reveal]").click();
  await panel.getByRole("button", { name: "The Guild" }).click();
  const seen = p1.page.locator(".faction-sheet");
  await expect(seen.locator(".body")).toHaveText("");
  for (const part of ["Standing with the party", "A new hall", "Rumpelstiltskin", "The Cabal"])
    await sheet.getByLabel(`Revealed: ${part}`).check();
  await expect(seen).toContainText(/Hostile.*A new hall.*A clerk.*The Cabal.*An old quarrel/s);
  await expect(seen.locator(".body :is(a, button, input)")).toHaveCount(0);

  await sheet.locator(".clock-dial path").nth(2).click();
  await expect(seen.locator(".clock-dial")).toHaveText("3/4");
  await sheet.getByLabel("Tick Gunpowder").click();
  await sheet.getByLabel("Tick A new hall").click();
  await expect(p1.card).toContainText(/A new hall.*Full/s);
  await expect(p1.cards).toHaveCount(2);
  for (const part of [seen, panel]) expect(await part.innerHTML()).not.toMatch(/Gunpowder|crown|Rumpel/);
  await looksRight(gm, sheet, "faction-gm");
  await fitsTablet(gm, sheet, "faction-gm");
  await looksRight(p1, seen, "faction-player");
  await p1.close(seen);
  await looksRight(p1, panel, "factions-player");
  await looksRight(p1, p1.card, "faction-card");

  await test.step("a compendium's entry, and a whole folder, are linked with no drag", async () => {
    const folder = (await gm.create("Folder", { name: "Clerks", type: "Actor" })).split(".")[1];
    for (const name of ["Ink", "Quill"]) await gm.create("Actor", { name, type: "streetNpc", folder });
    const menu = gm.page.locator(".action-menu");
    for (const name of ["Paper Bailiff", "Clerks"]) {
      await sheet.getByRole("button", { name: "Add from a compendium or folder…" }).click();
      await menu.getByRole("searchbox").fill(name);
      if (name === "Clerks") await looksRight(gm, menu, "faction-from-packs");
      await menu.getByRole("button", { name }).click();
    }
    const people = sheet.locator("[data-key=person] .item-name a");
    await expect(people).toHaveText(["Rumpelstiltskin", /Paper Bailiff/, "Ink", "Quill"]);
    await expect(people.nth(1)).toHaveAttribute("data-uuid", /^Compendium\./);
  });
});
