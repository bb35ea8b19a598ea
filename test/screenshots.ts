// Takes the README's pictures: each game's first ready character, who has just cast a spell.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChrome } from "../tools/chrome.ts";
import { projectRoot } from "../tools/shared/files.ts";
import { gamesIn } from "../tools/shared/games.ts";
import { Table } from "./e2e/table/table.ts";
import { hostRelease } from "./e2e/table/venue.ts";

const SCREEN = { width: 1620, height: 800 };
const SIDEBAR = 310;
const browser = await chromium.launch({ executablePath: findChrome() });

/** Runs in the browser. The tour's character and their demons stand in for those that they were copied from. */
async function playThePracticeCharacter() {
  for (const copy of game.actors.filter(({ name }) => name.endsWith(" (practice)"))) {
    const name = copy.name.replace(" (practice)", "");
    await game.actors.getName(name).delete();
    const owners = copy.type.endsWith("Demon") ? {} : { [game.users.getName("Player1").id]: 3 };
    await copy.update({ name, ownership: owners });
  }
}

for (const id of gamesIn(projectRoot, "src/games")) {
  const table = new Table(browser, await hostRelease(14, { record: false }));
  const gm = await table.join("Gamemaster", { welcome: true });
  await gm.page.setViewportSize(SCREEN);
  await gm.setTheme(id === "openquest" ? "light" : "dark");
  await gm.page.locator(`.chooser [value=${id}]`).check();
  await gm.page.locator(".chooser [type=submit]").click();
  await gm.finishTour();
  await gm.do(() => game.messages.contents[0].delete());
  await gm.do(playThePracticeCharacter);
  const selector = await gm.run((key) => game.tours.get(`sorceries.${key}`).steps.at(-1).selector, id);
  const cast = gm.page.locator(".actor-sheet").locator(selector).first();
  await cast.click();
  await gm.dialog.waitFor();
  const dialog = await gm.dialog.evaluate(({ outerHTML }) => outerHTML);
  await gm.confirm();
  await gm.card.locator("[data-action=undo]").waitFor();
  // The dialog is put back beside the card that it led to, where there is room for it.
  const width = await gm.run(
    ([html, room]) => {
      document.body.insertAdjacentHTML("beforeend", html);
      const [sheet, copy] = [document.querySelector(".actor-sheet"), document.body.lastElementChild];
      foundry.applications.instances.get(sheet.id).setPosition({ left: 12, top: 56 });
      Object.assign(copy.style, { left: `${room - copy.offsetWidth - 12}px`, top: "56px" });
      if (sheet.offsetWidth + copy.offsetWidth + 30 <= room) return room;
      copy.remove();
      return sheet.offsetWidth + 24;
    },
    [dialog, SCREEN.width - SIDEBAR] as const,
  );
  await gm.page.setViewportSize({ ...SCREEN, width: width + SIDEBAR });
  await gm.page.mouse.move(0, 0);
  await gm.page.waitForLoadState("networkidle");
  await gm.page.screenshot({ path: join(projectRoot, "docs", "images", `${id}.jpg`), quality: 88 });
  await table.close();
}
await browser.close();
