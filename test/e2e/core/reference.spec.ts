import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

test("a button says what it does, and its dialog's ? opens the rule", async ({ gm }) => {
  const sheet = await gm.open(await gm.import("street-mages", "Noor Haddock"));
  await looksRight(gm, sheet, "core-rows");
  await sheet.locator("[data-act][data-tooltip$='.hint']:visible").first().hover();
  await expect(gm.page.locator("#tooltip")).toHaveText(/\w+ .*\.$/);
  await gm.closeWindows();

  await gm.useTool("panel", "gm");
  await expect(
    gm.page.locator(".gm-panel .buttons button:not([data-tooltip]), [data-tool]:not([data-tooltip])"),
  ).toHaveCount(0);
  await gm.page.locator(".gm-panel .sorcerer").getByRole("button", { name: "Request a roll" }).click();
  await looksRight(gm, gm.dialog, "core-help");
  await gm.dialog.getByRole("button", { name: "What is the rule?" }).click();
  const reference = gm.page.locator(".application.reference");
  await expect(reference).toContainText("Pick the roll and who must make it.");
  await looksRight(gm, reference, "core-reference");
  await reference.getByText("In every game").click();
  await reference.getByText("Harm from another game", { exact: true }).click();
  await expect(reference.getByText("can't be dodged or parried")).toBeVisible();
  await looksRight(gm, reference, "core-reference-all");
});

test("a double click on the hotbar opens one dialog", async ({ gm }) => {
  const actor = await gm.import("street-mages", "Noor Haddock");
  await gm.run(async (uuid) => {
    const press = async () => game.system.api.act("street.save", await fromUuid(uuid), {}, { ask: true });
    Object.assign(window, { second: (void press(), press()) });
  }, actor);
  expect(await gm.run(() => window.second)).toBeNull();
  await expect(gm.dialog).toHaveCount(1);
});
