// What must hold for each game, in the longest language, on a small screen and on a tablet.
import { readdirSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, type Seat, test } from "../table/index.ts";
import { inspect as inspectFor } from "../table/looks.ts";
import { LONGEST, pseudoLocale } from "../table/pseudo-locale.ts";
import { fitsTablet } from "../table/tablet.ts";

const SCREEN = { width: 1366, height: 768 };

async function inspect(seat: Seat, part: Locator, name: string): Promise<void> {
  await inspectFor(seat, part, `pseudo-${name}`, ["untranslated", "mouseOnly", "spills", "inaccessible", "tooLarge"]);
  // A narrow dialog is laid out alike either way up, and this screen is as low as a tablet's, so only the first turns.
  const isNarrow = await part.evaluate((each) => each.matches(".form-dialog:not(.wide)"));
  await fitsTablet(seat, part, name, { turn: !isNarrow || name.endsWith("-first-dialog") });
}

/** Clicks the first `button`, if there is one, and tries the window that it opens on a tablet. */
async function openFrom(gm: Seat, button: Locator, opens: string, name: string): Promise<void> {
  if ((await button.count()) === 0) return;
  await button.first().dispatchEvent("click");
  const window = gm.page.locator(`.application${opens}`);
  await fitsTablet(gm, window, name);
  await window.locator(".window-header [data-action=close]").dispatchEvent("click");
  await expect(window).toHaveCount(0);
}

/** Rolls each step and goes on, until the last or one that wants more than dice. */
async function walkWizard(gm: Seat, wizard: Locator, name: string): Promise<void> {
  const [id, steps] = [await wizard.getAttribute("id"), await wizard.locator(".progress button").count()];
  for (let step = 1; step <= steps; step++) {
    // A click couldn't be waited for, since the dice may change nothing.
    await gm.do((key) => {
      const app = foundry.applications.instances.get(key);
      return app.options.actions.randomise.call(app, new PointerEvent("click"));
    }, id);
    await fitsTablet(gm, wizard, `${name}-step-${step}`);
    if (step === steps || (await wizard.locator("[type=submit]").isDisabled())) return;
    await gm.do((key) => foundry.applications.instances.get(key).submit(), id);
  }
}

/** Starts a fight between everyone in the world. */
async function startFight(): Promise<void> {
  const combat = await CONFIG.Combat.documentClass.create({ active: true });
  const fighters = game.actors.filter(({ type }) => type !== "stash");
  await combat.createEmbeddedDocuments(
    "Combatant",
    fighters.map(({ id }, place) => ({ actorId: id, initiative: place })),
  );
  await combat.startCombat();
}

/** Clicks an action's button, and confirms its dialog if the defaults allow it. Gives whether a card came of it. */
async function tryOut(gm: Seat, button: Locator, name: string): Promise<boolean> {
  const before = await gm.cards.count();
  await gm.do(() => ui.notifications.clear());
  await button.dispatchEvent("click");
  const outcome = gm.cards.nth(before).or(gm.notices);
  await gm.dialog.or(outcome).first().waitFor({ state: "attached" });
  if (await gm.dialog.count()) {
    await inspect(gm, gm.dialog, `${name}-dialog`);
    const isBlocked = await gm.dialog.locator("[type=submit]").isDisabled();
    await gm.dialog.locator(isBlocked ? ".foot [data-action=close]" : "[type=submit]").dispatchEvent("click");
    await expect(gm.dialog).toHaveCount(0);
    if (!isBlocked) await outcome.first().waitFor({ state: "attached" });
  }
  return (await gm.cards.count()) > before;
}

for (const id of readdirSync(new URL("../../../src/games", import.meta.url))) {
  test(`${id}: a newcomer is led to a spell, and every window is translated, accessible and fits @host @v14`, async ({
    ownWorld,
  }) => {
    const { table } = await ownWorld({ alterSystem: pseudoLocale });
    const gm = await table.join("Gamemaster", { welcome: true, language: LONGEST });
    await gm.page.setViewportSize(SCREEN);
    // Each change of theme or of screen would restyle every card so far. They are inspected together at the end.
    const olderCardsHidden = await gm.page.addStyleTag({
      content: "#chat .message:not(:last-child) { display: none }",
    });
    const chooser = gm.page.locator(".chooser");
    await chooser.locator(`[value=${id}]`).check();
    await inspect(gm, chooser, "chooser");
    await chooser.locator("[type=submit]").click();
    expect((await gm.finishTour()).length).toBeGreaterThan(2);
    await expect(gm.cards.first().locator("a[data-uuid^=JournalEntry]")).toHaveCount(1);
    const spell = await gm.run((key) => game.tours.get(`sorceries.${key}`).steps.at(-1).selector, id);
    const sheet = gm.page.locator(".actor-sheet");
    await expect(sheet.locator(spell).first()).toBeVisible();
    expect(await tryOut(gm, sheet.locator(spell).first(), `${id}-first`), "the tour's last step casts").toBe(true);

    const practice = await gm.run(() => game.actors.find(({ flags }) => flags.sorceries?.practice).uuid);
    await gm.act("core.condition", null, { name: "Soaked to the skin", targets: [practice] });
    await openFrom(gm, sheet.locator("[data-action=itemMenu]"), ".action-menu", `${id}-item-menu`);
    await openFrom(gm, sheet.locator("[data-action=addAny]"), ".action-menu", `${id}-add`);

    const documents = await gm.run(async (prefix) => {
      const [actors, items] = [
        // Trying out a sheet can use up its items, so the tour's practice character comes first.
        [...game.actors.filter(({ flags }) => flags.sorceries?.practice), ...game.actors],
        [...game.items, ...game.actors.contents.flatMap((each) => each.items.contents)],
      ];
      const found = [];
      for (const [kind, among] of [
        [Actor, actors],
        [Item, items],
      ]) {
        for (const type of kind.TYPES.filter((each) => each.match(/^[a-z]+/)[0] === prefix)) {
          const document =
            among.find((each) => each.type === type) ?? (await kind.implementation.create({ name: "Ada", type }));
          found.push([type, document.uuid]);
        }
      }
      return found;
    }, id);
    const tried = new Set<string>();
    for (const [type, uuid] of documents) {
      await gm.closeWindows();
      const window = await gm.open(uuid);
      const tabs = await window.locator("nav [data-tab]").all();
      for (const [index, tab] of (tabs.length > 0 ? tabs : [null]).entries()) {
        await tab?.dispatchEvent("click");
        await inspect(gm, window, `${type}-${index}`);
      }
      await openFrom(gm, window.locator("[data-action=importTable]"), ".importer", `${type}-importer`);
      for (const action of await window
        .locator("[data-act]")
        .evaluateAll((all) => all.map(({ dataset }) => dataset.act!))) {
        const button = window.locator(`[data-act="${action}"]`).first();
        if (!tried.has(action) && (await button.count())) await tryOut(gm, button, action);
        tried.add(action);
      }
    }
    await gm.closeWindows();
    for (const tool of await gm.page.locator("[data-tool]").all()) {
      await gm.do(() => ui.notifications.clear());
      await tool.dispatchEvent("click");
      const [window, name] = [
        gm.page.locator(".application.sorceries"),
        `${id}-${await tool.getAttribute("data-tool")}`,
      ];
      await inspect(gm, window, name);
      if (await window.locator(".wizard-page").count()) {
        await walkWizard(gm, window, name);
        await openFrom(gm, window.locator("[data-action=help]"), ".reference", `${id}-reference`);
      }
      await gm.closeWindows();
    }
    await fitsTablet(gm, await gm.sidebar("actors"), `${id}-sidebar`);
    await gm.sidebar("chat");
    await olderCardsHidden.evaluate((style) => style.remove());
    // Axe can judge the colours only of what is in view.
    await gm.page.setViewportSize({ ...SCREEN, height: 8000 });
    await inspect(gm, gm.page.locator("#chat .chat-log"), `${id}-cards`);
    await gm.page.setViewportSize(SCREEN);
    await gm.do(startFight);
    await (await gm.sidebar("combat")).locator(".tools.foe").first().waitFor();
    await fitsTablet(gm, gm.tracker, `${id}-tracker`);
  });
}
