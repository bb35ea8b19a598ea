import { button, GRIMOIRE, HP, MANA, mage, row } from "../street/cast.ts";
import { d, expect, test } from "../table/index.ts";
import { fitsTablet } from "../table/tablet.ts";

test("typed text survives another edit and a wound, and is saved on closing", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=life]").click();
  await p1.writeIn(sheet.locator("prose-mirror"), "Owes everyone", { save: false });
  await sheet.getByRole("button", { name: "One less: Mana" }).click();
  await sheet.locator("[name='system.looks']").pressSequentially("Tall, and");
  await gm.act("street.damage", ada, { amount: 2 });
  await expect(sheet.locator(`[name="${HP}"]`)).toHaveValue("4");
  await p1.page.keyboard.type(" damp");
  await p1.page.keyboard.press("Escape");
  await p1.closeWindows();
  await gm.sees(ada, { [HP]: 4, [MANA]: 2, "system.looks": "Tall, and damp", "system.notes": "<p>Owes everyone</p>" });
});

test("a bad number is refused by name, even in a German browser, and the stored one stays @v14", async ({
  gm,
  table,
}) => {
  const ada = await mage(gm, "Ada", "Player1");
  const german = await table.join("Player1", { locale: "de-DE" });
  const box = (await german.open(ada)).locator(`[name="${MANA}"]`);
  for (const typed of ["2.5", "2,5", "lots", "-1", "1e2", "1000", ""]) {
    await box.fill(typed);
    await box.press("Tab");
    await expect(german.notices.filter({ hasText: typed ? `“${typed}”` : "empty" })).toContainText("Mana");
    await expect(box).toHaveValue("3");
  }
  await box.fill(" 2 ");
  await box.press("Enter");
  await gm.sees(ada, { [MANA]: 2 });

  await button(german.page.locator(".actor-sheet"), "street.damage").click();
  await german.dialog.locator("[name=amount]").fill("2,5");
  await expect(german.dialog.getByRole("alert")).toContainText("Damage: “2,5” can't be used. It must be a whole");
  await german.page.keyboard.press("Enter");
  await expect(german.dialog.locator("button[type=submit]")).toBeDisabled();
  await gm.sees(ada, { [HP]: 6 });
  await table.leave(german);
});

test("drags reorder, copy a spell from another sheet, and refuse what doesn't belong", async ({ gm }) => {
  const [ada, bo] = [await mage(gm, "Ada"), await mage(gm, "Bo")];
  await gm.create("Item", { name: "Crypt", type: "streetPlace" });
  const sheet = await gm.open(ada);
  const names = sheet.locator("[data-item-id] .item-name > a");
  await row(sheet, "Knock").locator("img").dragTo(row(sheet, "Knock").locator(".item-text"));
  await row(sheet, "Knock").locator("img").dragTo(row(sheet, "Brick"));
  await expect(names).toHaveText(["Knock", "Brick"]);
  await gm.dragFromSidebar("items", "Crypt", sheet);
  await expect(gm.notices).toContainText("Ada can't hold Crypt");

  const other = await gm.open(bo);
  await gm.run((uuid) => void foundry.utils.fromUuidSync(uuid).sheet.setPosition({ left: 0, top: 0 }), bo);
  await row(other, "Brick").locator("img").dragTo(sheet.locator(".seal"));
  await expect(names).toHaveText(["Knock", "Brick", "Brick"]);
  await expect(other.locator("[data-item-id]")).toHaveCount(2);
});

test("an effect changes rolls and odds, and is never baked in", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=effects]").click();
  await sheet.getByRole("button", { name: "Add effect" }).click();
  await p1.close(p1.page.locator(".application:not(.sorceries):has(> .window-header)", { hasText: "New effect" }));
  await p1.run(async (uuid) => {
    const change = { key: "system.abilities.body", value: "4" };
    const isOld = game.release.generation < 14;
    const update = isOld
      ? { changes: [{ ...change, mode: 2 }], duration: { rounds: 3 } }
      : { "system.changes": [{ ...change, type: "add" }], duration: { value: 3, units: "rounds" } };
    await foundry.utils.fromUuidSync(uuid).effects.contents[0].update(update);
  }, ada);
  await expect(sheet.locator(".real")).toHaveText("14");
  await expect(sheet.locator(".item-row", { hasText: "New effect" })).toContainText(/3 rounds\s+Body \+4/i);
  await fitsTablet(p1, sheet, "effect");
  await sheet.locator("[name='system.nickname']").fill("Ox");
  await p1.willRoll(d(20, 14));
  await sheet.getByRole("button", { name: "Body save 70%" }).click({ modifiers: ["Shift"] });
  await expect(gm.card).toContainText("Success");
  await sheet.getByRole("button", { name: "Active" }).click();
  await gm.sees(ada, { "system.abilities.body": 10, "system.nickname": "Ox" });
  await sheet.locator("[data-does=delete]").click();
  await p1.agree();
  await gm.sees(ada, { "effects.size": 0 });
  await sheet.getByRole("button", { name: "Senseless" }).click();
  await gm.sees(ada, { statuses: ["senseless"] });
});

test("Limited rights show the portrait and public text; an Observer can look but not act", async ({ gm, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { looks: "Tall", notes: "<p>Traitor</p>" });
  await gm.update(ada, { "ownership.default": 1 });
  await p2.sees(ada, { limited: true });
  const sheet = await p2.open(ada);
  await expect(sheet).toContainText("Tall");
  expect(await sheet.innerHTML()).not.toMatch(/Traitor|Brick|Mana|Body/);
  await gm.update(ada, { "ownership.default": 2 });
  await expect(sheet).toContainText("Brick");
  await expect(sheet.locator(".limited-page")).toHaveCount(0);
  await expect(sheet).toHaveCSS("width", "780px");
  await expect(button(sheet, "street.cast")).toBeDisabled();
  await expect(sheet.locator(`[name="${HP}"]`)).toBeDisabled();
  await sheet.getByRole("button", { name: "Brick" }).press("Enter");
  await expect(p2.page.locator(".item-sheet [name=name]")).toHaveValue("Brick");
  await gm.update(ada, { "ownership.default": 1 });
  await expect(sheet.locator(".limited-page")).toBeVisible();
  expect(await sheet.innerHTML()).not.toMatch(/Traitor|Brick|Mana|Body/);
  await expect(sheet).toHaveCSS("width", "420px");
});

test("names and notes are never run as HTML or as a formula @v14", async ({ gm, p1 }) => {
  const sly = `<img src=x onerror="window.ran=1">[[1d6]] {name} $&`;
  const ada = await mage(gm, sly, "Player1", { looks: sly, maleficence: { descriptor: sly } });
  const item = await gm.itemOf(ada, "Brick");
  await gm.update(item, { name: sly, "system.overcharge": sly });
  await p1.sees(item, { name: sly });
  await button(await p1.open(ada), "street.cast").click();
  await expect(p1.dialog.locator(".banner")).toHaveText(sly);
  await p1.dialog.locator("[name=targets]").click();
  await p1.confirm();
  await expect(gm.card.locator(".card-title")).toHaveText(sly);
  await p1.act("street.maleficence", ada, { targets: [ada] });
  await p1.act("street.cast", ada, { item: "nothing" });
  await expect(p1.notices).toContainText(sly);
  for (const seat of [gm, p1]) {
    await expect(seat.page.locator("img[src=x], .inline-roll")).toHaveCount(0);
    expect(await seat.run(() => window.ran)).toBeUndefined();
  }
});

test("a wizard's draft outlasts its window and a reload, and creation can be undone @v14", async ({ gm, p1 }) => {
  const wizard = p1.page.locator(".sorceries.wizard");
  await p1.useTool("newCharacter", "street");
  await p1.choose("Dead Air", wizard);
  await wizard.getByRole("button", { name: "Next" }).click();
  await p1.willRoll(d(12, 12, 11, 10), d(6, 6));
  await wizard.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(wizard.locator(".rolled strong").first()).toHaveText("18");
  await wizard.getByRole("button", { name: "Back" }).click();
  await p1.close(wizard);
  await p1.reload();
  await p1.useTool("newCharacter", "street");
  await wizard.getByRole("button", { name: "Dice" }).click();
  await expect(wizard.locator(".rolled strong")).toHaveText(["18", "17", "16", "6"]);
  await wizard.locator("[data-action=randomCharacter]").click();
  await expect(p1.page.locator(".actor-sheet [name='system.abilities.body']")).toHaveValue("18");
  await p1.card.locator("[data-action=undo]").click();
  await gm.page.waitForFunction(() => game.messages.size === 1 && game.actors.size === 0);
});

test("a sheet works in a detached window @v14", async ({ gm, p1 }) => {
  test.skip(await gm.run(() => game.release.generation < 14), "Windows detach from v14.");
  const ada = await mage(gm, "Ada", "Player1");
  await p1.open(ada);
  const opened = p1.page.context().waitForEvent("page");
  await p1.do((uuid) => foundry.utils.fromUuidSync(uuid).sheet.detachWindow(), ada);
  const sheet = (await opened).locator(".actor-sheet");
  await sheet.locator(`[name="${HP}"]`).fill("5");
  await sheet.locator("[name='system.nickname']").fill("Far away");
  await gm.sees(ada, { [HP]: 5 });
  await gm.act("street.damage", ada, { amount: 1 });
  await expect(sheet.locator(`[name="${HP}"]`)).toHaveValue("4");
  await button(row(sheet, "Knock"), "street.cast").click({ modifiers: ["Shift"] });
  await gm.sees(ada, { [MANA]: 2, "system.nickname": "Far away" });
  await row(sheet, "Knock").locator("img").dragTo(row(sheet, "Brick"));
  await expect(sheet.locator("[data-item-id] .item-name > a")).toHaveText(["Knock", "Brick"]);
});

test("a text area that began empty follows other people's edits @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=life]").click();
  for (const looks of ["Tall.", "Tall. A scar.", "", "Short."]) {
    await gm.update(ada, { "system.looks": looks });
    await expect(sheet.locator("textarea[name='system.looks']")).toHaveValue(looks);
  }
});

test("line breaks come back as they were typed, however often a sheet is saved", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { notes: "<pre>one\ntwo</pre>", nickname: "Two\nlines" });
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=life]").click();
  const looks = sheet.locator("[name='system.looks']");
  await looks.fill("Tall\n\nand damp");
  await looks.press("Tab");
  await gm.sees(ada, { "system.looks": "Tall\n\nand damp" });
  await p1.close(sheet);
  await (await p1.open(ada)).locator("nav [data-tab=life]").click();
  await expect(looks).toHaveValue("Tall\n\nand damp");
  expect(await sheet.locator("pre").textContent()).toBe("one\ntwo");
  expect(await sheet.locator("prose-mirror").evaluate((editor) => editor.value)).toBe("<pre>one\ntwo</pre>");
  await gm.sees(ada, { "system.nickname": "Two\nlines" });
});

test("an open editor keeps its text and focus as the page changes around it", async ({ gm, p1 }) => {
  const ada = await gm.create("Actor", { name: "Ada", type: "streetMage" }, { Player1: 3 });
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=life]").click();
  await p1.writeIn(sheet.locator("prose-mirror"), "Owes", { save: false });
  // A mage with a grimoire loses the invitation above the tabs, and one with none gets it back.
  for (const [grimoire, offers] of [
    [GRIMOIRE, 1],
    ["", 2],
  ]) {
    await gm.update(ada, { "system.grimoire": grimoire });
    await expect(sheet.locator("[data-action=openWizard]")).toHaveCount(offers);
    await p1.page.keyboard.type(", owes");
  }
  await expect(sheet.locator(".ProseMirror")).toHaveText("Owes, owes, owes");
  await p1.close(sheet);
  await gm.sees(ada, { "system.notes": "<p>Owes, owes, owes</p>" });

  // One that is closed unchanged catches up with what it missed.
  await (await p1.open(ada)).locator("nav [data-tab=life]").click();
  await p1.writeIn(sheet.locator("prose-mirror"), "", { save: false });
  await gm.update(ada, { "system.notes": "<p>Paid up</p>", name: "Adah" });
  await expect(sheet.locator("[name=name]")).toHaveValue("Adah");
  await sheet.locator("prose-mirror [data-action=save]").click();
  await expect(sheet.locator("prose-mirror")).toHaveText("Paid up");

  // This editor leaves for another tab.
  const guard = await gm.create("Actor", { name: "Guard", type: "ancientSorcerer", system: { nature: "mundane" } });
  await gm.writeIn((await gm.open(guard)).locator("prose-mirror"), "Bribed", { save: false });
  await gm.update(guard, { "system.nature": "sorcerer" });
  await gm.sees(guard, { "system.notes": "<p>Bribed</p>" });
});

test("inline rolls read the actor's scores, for those who may know them @v14", async ({ gm, p1, p2 }) => {
  const text = "<p>[[@abilities.body + 100]]</p>";
  const ada = await mage(gm, "Ada", "Player1", { abilities: { body: 13 }, notes: text });
  const knock = await gm.itemOf(ada, "Knock");
  await gm.update(knock, { "system.description": text });
  await gm.update(ada, { "ownership.default": 1 });
  await p1.sees(ada, { "ownership.default": 1 });
  const [sheet, spell] = [await p1.open(ada), await p1.open(knock)];
  for (const each of [sheet, spell]) await expect(each.locator(".inline-roll")).toHaveText("113");
  await expect(sheet.locator("[data-item-id]").filter({ hasText: "Knock" })).toContainText("13 + 100");
  await p1.act("street.cast", ada, { item: knock });
  await expect(p1.card.locator(".about")).toHaveText("113");
  await expect(p2.card.locator(".about")).toHaveText("?");
  await expect((await p2.open(knock)).locator(".rich-text")).toHaveText("?");
  await gm.update(ada, { "system.abilities.body": 14 });
  for (const each of [sheet, spell]) await expect(each.locator(".inline-roll")).toHaveText("114");

  // Rights to a demon's sheet don't show its scores.
  const items = [{ name: "Hint", type: "sorcererAbility", system: { description: "<p>[[@power]]</p>" } }];
  const imp = await gm.create("Actor", { name: "Imp", type: "sorcererDemon", items }, { Player1: 3 });
  const hint = await gm.itemOf(imp, "Hint");
  await expect((await gm.open(hint)).locator(".rich-text")).toHaveText("4");
  await expect((await p1.open(hint)).locator(".rich-text")).toHaveText("?");
});

test("a token with the default picture follows the portrait @v14", async ({ gm }) => {
  const TOKEN = "prototypeToken.texture.src";
  const [key, gem] = ["awakening/pendant-key", "openquest/gem-pendant"].map((n) => `systems/sorceries/icons/${n}.svg`);
  const ada = await mage(gm, "Ada");
  await (await gm.open(ada)).locator("img[data-edit=img]").click();
  await gm.pickFile(key);
  await gm.sees(ada, { img: key, [TOKEN]: key });
  await gm.update(ada, { img: gem });
  await gm.sees(ada, { img: gem, [TOKEN]: key });
  const bo = await mage(gm, "Bo");
  await gm.update(bo, { img: key, [TOKEN]: gem });
  await gm.sees(bo, { img: key, [TOKEN]: gem });
});

test("a sheet shows what changed while it was opening @v14", async ({ gm }) => {
  await gm.do(
    ([uuid, path]) => {
      const actor = foundry.utils.fromUuidSync(uuid);
      actor.sheet._preFirstRender = () => actor.update({ [path]: 1 });
      return actor.sheet.render({ force: true });
    },
    [await mage(gm, "Ada", "Player1"), HP],
  );
  await expect(gm.page.locator(`.actor-sheet [name="${HP}"]`)).toHaveValue("1");
});
