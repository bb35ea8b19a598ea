// What a table keeps: the chronicle, and sheets on paper. test/engine/chronicle.test.ts has the rules.
import { join } from "node:path";
import type { Page } from "@playwright/test";
import axeCore from "axe-core";
import { button, mage, thug } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

const messages = (seat: Seat) => () => seat.run(() => game.messages.map(({ id }) => id));

test("the evening is written up, its secrets stay with the GM, and clearing the chat keeps what is pending", async ({
  gm,
  p1,
}) => {
  const looks = test.info().project.name === "v13" ? async () => {} : looksRight;
  const [ada, bo, foe] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo"), await thug(gm)];
  await gm.setSetting("games", ["street"]);
  await gm.act("core.endEvening", null, { title: "Before", notes: "Long ago.\n\n".repeat(60) });
  const things = ["Rope", "A key to the boiler room", "Poison"].map((name) => ({ name, type: "streetGear" }));
  await gm.do(([uuid, items]) => foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", items), [bo, things]);
  for (const { name } of things.slice(0, 2))
    await gm.act("core.give", bo, { item: await gm.itemOf(bo, name), to: ada });
  await gm.setMode("gm");
  await gm.act("core.give", bo, { item: await gm.itemOf(bo, "Poison"), to: foe });
  await gm.setMode("public");
  const pending = await gm.act("street.maleficence", foe, { targets: [ada] });

  await gm.useTool("panel", "gm");
  const panel = gm.page.locator(".gm-panel");
  await looks(gm, panel, "record-panel");
  await button(panel, "core.endEvening").click();
  await gm.dialog.getByLabel("Title").fill("The wet night");
  await gm.dialog.getByLabel("Your notes").fill("It rained <b>all</b> night.");
  await gm.dialog.getByLabel("Secret notes").fill("Bo is the informer.");
  await expect(gm.dialog).toContainText("Bo gave Rope to Ada");
  await looks(gm, gm.dialog, "record-dialog");
  await gm.confirm();
  await expect(p1.card).toContainText("The wet night");
  await looks(gm, gm.card, "record-card");

  await p1.card.getByRole("button", { name: "Read the chronicle" }).click();
  const journal = p1.page.locator(".journal-sheet");
  await expect(journal.getByText("Bo gave Rope to Ada")).toBeInViewport();
  await expect(journal).toContainText("It rained <b>all</b> night.");
  await expect(journal).not.toContainText(/informer|Poison/);
  if (process.env.SHOTS) await journal.screenshot({ path: join(process.env.SHOTS, "record-page.png") });
  await expect((await p1.sidebar("journal")).locator("[data-entry-id]")).toHaveText(["Chronicle"]);
  const secrets = await gm.open("JournalEntry.sorceriesSecrets");
  await expect(secrets).toContainText(/Bo is the informer.*Bo gave Poison to Thug/s);
  await gm.close(secrets);

  await panel.getByRole("button", { name: "Clear the chat" }).click();
  await expect(gm.dialog).toContainText("1 card stays");
  await looks(gm, gm.dialog, "record-clear");
  await gm.confirm();
  await expect.poll(messages(p1)).toEqual([pending]);

  const clearAll = () => gm.do(() => ChatMessage.implementation.deleteDocuments([], { deleteAll: true }));
  await gm.create("ChatMessage", { content: "Good night" });
  await clearAll();
  await expect(gm.notices).toContainText("1 card was kept");
  expect(await messages(gm)()).toEqual([pending]);
  await panel.getByRole("button", { name: "Skip" }).click();
  await expect(panel).toContainText("Nobody is holding things up");
  await gm.act("core.give", ada, { item: await gm.itemOf(ada, "Rope"), to: bo });
  await clearAll();
  await expect.poll(messages(p1)).toEqual([]);
  await button(panel, "core.endEvening").click();
  await expect(gm.dialog).toContainText("Ada gave Rope to Bo");
});

/** Prints a sheet from its window's menu, and gives the page that goes to the printer, with its words. */
async function print(seat: Seat, actor: string): Promise<{ html: string; text: string }> {
  const sheet = await seat.open(actor);
  // The browser's own dialog would stop the test.
  await seat.do(() => {
    globalThis.printed = undefined;
    const standIn = ({ target }) => {
      if (target.id === "sorceries-print") target.contentWindow.print = () => (globalThis.printed = target.srcdoc);
    };
    document.addEventListener("load", standIn, { capture: true });
  });
  await seat.useHeaderControl(sheet, "Print");
  const html = await (await seat.page.waitForFunction(() => globalThis.printed)).jsonValue();
  await seat.close(sheet);
  const text = await seat.run((source) => {
    const { body } = new DOMParser().parseFromString(source, "text/html");
    body.querySelector("header .game")!.remove();
    return body.textContent;
  }, html);
  return { html, text };
}

/** How many pages it makes as a PDF on A4. */
async function pagesOf(paper: Page, html: string, name: string): Promise<number> {
  await paper.setContent(html);
  await expect(paper.locator("main")).toHaveCSS("column-count", "2");
  const pdf = await paper.pdf({ format: "A4", path: process.env.SHOTS && join(process.env.SHOTS, `${name}.pdf`) });
  expect(await paper.evaluate(async () => (await axe.run()).violations.map(({ id }) => id)), name).toEqual([]);
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)!.length;
}

test("a ready character of each game prints on a page or two, with only what its viewer may see @v14", async ({
  gm,
  p1,
  p2,
}) => {
  const notes = `<p>Owes the landlord.</p><section class="secret"><p>Burned the lease.</p></section>`;
  const growthLog = [{ id: "grown", at: 1_700_000_000_000, text: "Learned to swim" }];
  const paper = await p1.page.context().newPage();
  await paper.goto(new URL("systems/sorceries/system.json", p1.page.url()).href);
  await paper.evaluate(axeCore.source);
  for (const type of ["streetMage", "sorcererSorcerer", "ancientSorcerer", "openquestCharacter", "awakeningNeonate"]) {
    const source = await gm.run(async (wanted) => {
      const entry = game.packs.contents.flatMap(({ index }) => index.contents).find((each) => each.type === wanted);
      return (await foundry.utils.fromUuid(entry.uuid)).toObject();
    }, type);
    const actor = await gm.create(
      "Actor",
      { ...source, system: { ...source.system, notes, growthLog } },
      { Player1: 3, Player2: 1 },
    );
    const own = await print(p1, actor);
    expect(await pagesOf(paper, own.html, type), type).toBeLessThanOrEqual(2);
    expect(own.text).not.toMatch(/SORCERIES\.|undefined|\[object|@UUID|\[\[/);
    for (const words of [source.name, "Owes the landlord.", "Burned the lease.", "Learned to swim"])
      expect(own.text).toContain(words);
    const printedItems = source.items.map(({ name }) => name).filter((name) => own.text.includes(name));
    expect(printedItems.length, type).toBeGreaterThan(0);

    const onScreen = (await (await p2.open(actor)).locator(".limited-page").textContent())!;
    const limited = await print(p2, actor);
    const squeezed = (text: string) => text.replaceAll(/\s/g, "");
    expect(squeezed(limited.text)).toBe(squeezed(onScreen));

    if (type !== "streetMage") continue;
    const description = `<p>Burns for [[/r 1d6]] hours.</p><section class="secret"><p>It is cursed.</p></section>`;
    const lamp = { name: "Lamp", type: "streetGear", system: { description } };
    await gm.do(
      ([uuid, item]) => foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]),
      [actor, lamp],
    );
    await gm.update(actor, { [`ownership.${await p2.run(() => game.user.id)}`]: 2 });
    await p2.sees(actor, { limited: false });
    const { text } = await print(p2, actor);
    expect(text).toMatch(/Burns for 1d6 hours\..*Owes the landlord/s);
    expect(text).not.toMatch(/cursed|Burned the lease/);
    expect((await print(p1, actor)).text).toContain("Burns for 1d6 hours. It is cursed.");
    const sheet = await p1.open(actor);
    await sheet.locator("nav [data-tab=life]").click();
    await expect(sheet.locator(".growth-log")).toContainText("Learned to swim");
    await looksRight(p1, sheet, "record-growth");
    await p1.close(sheet);
  }
  await paper.close();
});
