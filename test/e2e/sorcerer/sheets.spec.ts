// What only a browser can show. The rules are tested in test/games/sorcerer.
import { clicksIn } from "../table/clicks.ts";
import { importer } from "../table/importer.ts";
import { expect, test } from "../table/index.ts";
import { inspect } from "../table/looks.ts";
import { ability, button, demon, pool, press, printed, sorcerer, supplements, thug } from "./cast.ts";

test("the tracker shows each user their share of the round @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", {}, [{ name: "Revolver", type: "sorcererWeapon" }]);
  const moth = await demon(gm, "Moth", {}, [ability("hold")]);
  await gm.create("Combat", { active: true, combatants: [ada, moth].map((uuid) => ({ actorId: uuid.split(".")[1] })) });
  await gm.act("sorcerer.declare", moth, { move: "use", targets: [ada] });
  await expect(gm.tracker).toContainText("1 of 2 has declared");
  await expect(gm.tracker).toContainText("Use an ability (hold) against Ada");
  await expect(p1.tracker).toContainText("Use an ability against Ada");
  await gm.act("sorcerer.declare", ada, { move: "attack", item: await gm.itemOf(ada, "Revolver"), targets: [moth] });
  await expect(p1.tracker).toContainText("Attack (Revolver) against Moth");

  await gm.willRoll(pool(3, 9), pool(4, 10));
  await gm.act("sorcerer.lock", null);
  await expect(p1.tracker.locator(".die")).toHaveText(["9", "1", "1"]);
  await expect(p1.tracker).toContainText("Moth is next");

  await gm.act("sorcerer.resolve", moth);
  await p1.do(() => game.settings.set("core", "diceConfiguration", { d10: "manual" }));
  await press(p1.card, "Drop my action");
  await p1.enterDice(10, 9, 2);
  await expect(p1.card).toContainText("2 victories for Ada");
  await expect(p1.tracker).toContainText("Dropped to defend");
  await p1.do(() => game.settings.set("core", "diceConfiguration", {}));

  await press((await gm.sidebar("combat")).locator(".round"), "Next round");
  await expect(p1.tracker).not.toContainText("Revolver");

  await gm.act("core.crowd", await gm.import("sorcerer-foes", "Hired Muscle"), { count: 6 });
  await gm.act("sorcerer.declare", ada, { move: "defend" });
  await gm.act("sorcerer.declare", moth, { move: "defend" });
  await gm.sidebar("chat");
  const before = await gm.cards.count();
  const declaring = await clicksIn(gm, async () => {
    await gm.page.locator("#sidebar nav [data-tab=combat]").click();
    await gm.tracker.locator("[data-together]").first().click();
    await gm.choose("Ada");
    await gm.confirm();
    await expect(gm.tracker).toContainText("8 of 8 have declared");
  });
  await expect(gm.cards).toHaveCount(before + 1);
  await expect(p1.card).toContainText(/Attack \(Baseball Bat\) against Ada: (Hired Muscle \d, ){5}and Hired/);
  const theRest = await clicksIn(gm, async () => {
    await press(gm.tracker, "Lock and roll");
    await press(gm.tracker, "Resolve 6 NPCs");
    await expect(p1.card.getByRole("button", { name: /^Stamina/, includeHidden: true })).toHaveCount(6);
  });
  expect([declaring, theRest]).toEqual([4, 2]);
  await expect(gm.cards).toHaveCount(before + 3);
  // The rows are as wide as Foundry makes them, so its styles do move them.
  await inspect(gm, gm.tracker, "sorcerer-tracker", ["inaccessible", "missingStrings", "spills"]);
});

test("a character's sheet keeps what is typed, and a demon's keeps its secrets @v14", async ({ gm, p1 }) => {
  await supplements(gm, p1);
  const ada = await sorcerer(gm, "Ada", "Player1", { naive: true });
  const sheet = await p1.open(ada);
  await expect(sheet.locator(".price")).toContainText("Flaw");
  await expect(button(sheet, "pact")).toBeVisible();
  await sheet.locator("nav [data-tab=life]").click();
  await sheet.locator("[name='system.kicker']").fill("The grave is <b>empty");
  await p1.update(ada, { "system.will": 5 });
  await gm.act("sorcerer.harm", ada, { next: 2, lasting: 1 });
  await expect(sheet.locator("[name='system.lasting']")).toHaveValue("1");
  await expect(sheet.locator(".wounds")).toContainText("Wounds: dice lost");
  await gm.update(ada, { "system.tainted": 1 });
  await expect(sheet.locator(".seal .real")).toHaveText("3");
  await expect(sheet).toContainText("Humanity −1 until rest");
  await gm.update(ada, { "system.tainted": 0 });
  await p1.close(sheet);
  await gm.sees(ada, { "system.kicker": "The grave is <b>empty", "system.will": 5, "system.next": 2 });
  await gm.act("sorcerer.harm", ada, { victories: 1, damage: "Special, non-lethal", power: 2 });
  await expect((await p1.open(ada)).locator(".wounds")).toContainText("Wounds 8");
  await expect(sheet.locator(".wounds input")).toHaveCount(0);
  await p1.close(sheet);

  const angel = await demon(gm, "Porter", { origin: "angel", wants: "Nobody to die alone" });
  await gm.update(angel, { "ownership.default": 2 });
  await p1.sees(angel, { limited: false });
  await expect((await p1.open(angel)).locator(".limited-page")).toHaveText("Porter");
  const whole = await gm.open(angel);
  await expect(whole.locator(".scores")).toContainText("Grace");
  await whole.locator("nav [data-tab=life]").click();
  await expect(button(whole, "lend")).toBeVisible();
  await expect(whole.locator(".window-title")).toHaveText("Angel: Porter");
  await press(whole, "Contained");
  await gm.sees(angel, { statuses: ["sorcererContained"] });
  await expect((await gm.open(await thug(gm, { animal: true }))).locator(".scores")).toContainText("Nature");

  await gm.closeWindows();
  await gm.create("Actor", { name: "Spare", type: "sorcererSorcerer" });
  await gm.useTool("panel", "gm");
  await expect(gm.page.locator(".gm-panel .sorcerer .item-text")).toHaveText([/Ada\s+Humanity 4/]);

  // Nor do inline rolls or chat commands read what a demon has left on its victim.
  const description = "<p>[[@next]] [[@lasting]] [[@shaken]] [[@dazed]] [[@will]]</p>";
  const diary = { name: "Diary", type: "sorcererWeapon", system: { description } };
  const cy = await sorcerer(gm, "Cy", "Player1", { next: 1, lasting: 2, veiled: 3, shaken: 5, dazed: 6 }, [diary]);
  const item = await gm.itemOf(cy, "Diary");
  await expect((await gm.open(item)).locator(".rich-text")).toHaveText("1 2 5 6 4");
  await expect((await p1.open(item)).locator(".rich-text")).toHaveText("? ? ? ? 4");
  const keys = await p1.run((uuid) => Object.keys(foundry.utils.fromUuidSync(uuid).getRollData()), cy);
  expect(keys.filter((key) => ["next", "will"].includes(key))).toEqual(["will"]);

  // Nor does paper, even from the GM's printer.
  const big = ability("big", { conferred: true, description: "<p>Adds [[@power]].</p>" });
  const moth = await demon(gm, "Moth", { master: cy, power: 47, will: 53, binding: -31, need: "Wool" }, [big]);
  await gm.closeWindows();
  const paper = await printed(gm, cy);
  expect(paper).toMatch(/Moth.*Need: Wool · Confers big/s);
  expect(paper).toContain("Hurts at 4 and helpless at 7, or later with Big");
  expect(paper).not.toMatch(/47|53|31|Lasting/);
  expect(await printed(gm, moth)).toMatch(/53.*47.*leads its master by 31/s);

  // A master opens their demon with no rights to it, and sees that it is Contained.
  await gm.update(moth, { "ownership.default": 0, "system.origin": "angel", "system.looks": "All wings" });
  await press(await gm.open(moth), "Contained");
  await p1.closeWindows();
  const servant = (await p1.open(cy)).locator(".servant");
  await expect(servant).toContainText("Contained");
  await press(servant, "Moth");
  await expect(p1.page.locator(".limited-page")).toHaveText(/^\s*Moth\s+All wings\s*$/);
  await expect(p1.page.locator(".limited-page img")).toHaveAttribute("src", /angel-wings/);
  await gm.update(moth, { "system.master": "" });
  await expect(p1.page.locator(".limited-page")).toHaveCount(0);
  await press(await gm.open(moth), "Open to Contact");
  await gm.confirm();
  await p1.sees(moth, { limited: true, "system.presence": "beyond" });

  // A rival's Passing demon is only unmasked: it stays in the world, and bound.
  const rival = await gm.create("Actor", { name: "Rival", type: "sorcererSorcerer" });
  const system = { type: "passing", master: rival };
  const valet = await gm.create("Actor", { name: "Valet", type: "sorcererDemon", system });
  await gm.closeWindows();
  const unmasked = await gm.open(valet);
  await press(unmasked, "Open to Contact");
  await expect(gm.dialog).toContainText("Every player can pick it");
  await expect(gm.dialog).not.toContainText("Summoned");
  await gm.confirm();
  await p1.sees(valet, { limited: true, "system.presence": "present", "system.master": rival });
  await expect(button(unmasked, "reveal")).toHaveCount(0);
});

test("the Setting page edits its tables, its Bangs and its map @v14", async ({ gm }) => {
  await supplements(gm);
  const setting = await gm.import("sorcerer-settings", "The Last Ward");
  const bangs = await gm.read(setting, "system.bangs.length");
  await gm.useTool("setting", "sorcerer");
  const page = gm.page.locator(".item-sheet");
  await page.locator("nav [data-tab=tables]").click();
  await page.getByLabel("Edged: Lasting, flat").fill("2");
  await page.locator("nav [data-tab=bangs]").click();
  await press(page, /Bang$/);
  await expect(page.locator(`[name='system.bangs.${bangs}.name']`)).toBeVisible();

  await page.locator("nav [data-tab=map]").click();
  await press(page, "Add a tie");
  await page.locator("[name='system.ties.4.from']").selectOption({ label: "Mina" });
  await expect(page.locator("[name='system.ties.4.from'] [selected]")).toHaveText("Mina");
  await page.locator("[name='system.ties.4.to']").selectOption({ label: "Mrs Garland" });
  await expect(page.locator(".diagram .tie")).toHaveCount(5);
  await gm.create("JournalEntry", { name: "The Old Mill" });
  await press(page, "Add from a list…");
  await gm.page.locator(".action-menu").getByRole("button", { name: "The Old Mill" }).click();
  await expect(page.locator(".node.place", { hasText: "The Old Mill" })).toBeVisible();
  const folder = (await gm.create("Folder", { name: "Haunts", type: "JournalEntry" })).split(".")[1];
  await gm.create("JournalEntry", { name: "The Weir", folder });
  for (const [name, entry] of [
    ["Haunts", "The Weir"],
    ["Tailor's Chalk", "Tailor's Chalk"],
  ]) {
    await press(page, "Add from a list…");
    await gm.page.locator(".action-menu").getByRole("button", { name }).click();
    await expect(page.locator(".node", { hasText: entry })).toBeVisible();
  }

  const damage = await importer(gm, setting, "sorcerer.damage");
  await damage.paste("Name;Kind;Next;Lasting\nedged;Edged;4;1\nFlamethrower;other;3;2");
  await damage.confirm();
  const exported = await (await importer(gm, setting, "sorcerer.damage")).export();
  expect(exported).toMatch(/edged,edged,4,0,0,1,2,0[^]*Flamethrower,other,3,0,0,2,0,0/i);
});
