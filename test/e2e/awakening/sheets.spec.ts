// The buttons and inputs that only a browser can show, and that the evening doesn't click.
import { importer } from "../table/importer.ts";
import { expect, test } from "../table/index.ts";
import { button, DECK, neonate, NERVE, openTable } from "./cast.ts";

test("the table keeps private draws face down, and takes a GM's own prompts @v14", async ({ gm, p1 }) => {
  await gm.act("awakening.draw", null, { kind: "checkpoint", card: "major-0" });
  await p1.act("awakening.draw", null, { card: "major-1", secret: true });
  const [table, theirs] = [await openTable(gm), await openTable(p1)];
  await table.getByRole("button", { name: "The Fool" }).click();
  await gm.dialog.locator("[name=note]").fill("The knight is dead.");
  await gm.confirm();
  await expect(table).toContainText("The knight is dead.");
  await expect(theirs).toContainText("76 cards in the deck");
  await expect(theirs.locator(".card-name")).toHaveText(["The Magician"]);
  expect(await p1.page.locator("body").innerHTML()).not.toMatch(/Fool|major-0|knight is|Checkpoint/);
  expect(await p1.read(DECK, "visible")).toBe(false);
  await table.getByRole("button", { name: "The knight is dead." }).click();
  await gm.choose("Turn it face up");
  await gm.confirm();
  await expect(theirs).toContainText("The knight is dead.");

  await table.getByRole("button", { name: "Request a roll" }).click();
  await gm.dialog.press("Escape");
  await table.getByRole("button", { name: "Prompts and art" }).click();
  const art = "systems/sorceries/tarot/back.svg";
  for (const [label, text] of Object.entries({ "The Fool, upright": "Jump.", "Picture of The Fool": art })) {
    await gm.page.getByLabel(label, { exact: true }).fill(text);
    await gm.page.keyboard.press("Tab");
  }
  const tarot = await gm.run(() => game.items.contents[0].uuid);
  await gm.sees(tarot, { "system.cards.0.img": art });
  await gm.closeWindows();

  const prompts = await importer(gm, tarot, "awakening.prompts");
  await prompts.paste("name,reversed\nThe Magician,Smoke.\nThe Jester,Bells.");
  await expect(prompts.window).toContainText(/Row 3.*The Jester/s);
  await prompts.paste("My deck\nName;Reversed;Title\nking of pentacles;;The Miser\nTHE MAGICIAN;=Smoke.;");
  await expect(prompts.window.locator("tbody tr")).toHaveCount(2);
  await prompts.confirm();
  const csv = await (await importer(gm, tarot, "awakening.prompts")).export();
  expect(csv.trim().split("\r\n")).toHaveLength(79);
  expect(csv).toMatch(/The Fool,Jump\..*The Magician,,"'=Smoke\.",,.*King of Pentacles,,,The Miser,/s);
  await gm.do(() => game.system.api.undo(game.messages.contents.at(-1)));
  await gm.sees(tarot, { "system.cards.0.upright": "Jump.", "system.cards.1.reversed": "" });
});

test("Sleep, Flee from the tracker, an NPC's introduction, and the compendia's pictures @v14", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.exhaust", ada);
  const sheet = await p1.open(ada);
  await expect(sheet.locator(".attribute > button b")).toHaveText(["+1", "+1", "+0", "−1", "+1"]);
  await button(sheet, "sleep").click({ modifiers: ["Shift"] });
  await p1.sees(ada, { [NERVE]: 2, statuses: [] });
  await p1.closeWindows();

  const combatants = [{ actorId: ada.split(".")[1] }];
  const combat = await gm.create("Combat", { active: true, round: 2, turn: 0, combatants });
  const tracker = await p1.sidebar("combat");
  await expect(tracker).toContainText("Between turns");
  await button(tracker, "flee").click({ modifiers: ["Shift"] });
  await gm.sees(combat, { "combatants.size": 0 });

  const canon = await gm.import("awakening-foes", "Canon Merrow");
  await (await gm.open(canon)).getByRole("button", { name: "Known to players" }).click();
  await p1.sees(canon, { limited: true });
  const limited = await p1.open(canon);
  await expect(limited).toContainText("Shepherd of Low Vesper");
  await expect(limited).not.toContainText(/orphanage|Knowledge|drowned bell|Never strikes/);

  const lost = await gm.run(async () => {
    const packs = game.packs.filter(({ collection }) => collection.includes("awakening"));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const paths = documents.flatMap((each) => [each, ...(each.items ?? [])]).flatMap(({ img }) => img ?? []);
    const pictures = await Promise.all([...new Set(paths)].map((img) => fetch(img)));
    return pictures.filter(({ ok }) => !ok).map(({ url }) => url);
  });
  expect(lost).toEqual([]);
});

test("a card's offer goes and comes back with its reason @v14", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const card = gm.cardFor(await gm.act("awakening.die", ada));
  await expect(button(card, "gameEnd")).toBeVisible();
  for (const buttons of [0, 1]) {
    await gm.do((uuid) => foundry.utils.fromUuidSync(uuid).toggleStatusEffect("dead"), ada);
    await expect(button(card, "gameEnd")).toHaveCount(buttons);
  }
});
