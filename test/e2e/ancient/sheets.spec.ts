// The buttons and inputs that the evening doesn't click. The rules behind them are tested in test/games/ancient.
import { importer } from "../table/importer.ts";
import { d, expect, test } from "../table/index.ts";
import { give, press, row, sorcerer, WILLPOWER } from "./cast.ts";

const quick = { skipDialog: true };

test("a sheet's buttons hold, use and drop spells, and roll manual dice @v14", async ({ gm }) => {
  const spell = (name: string, system: object) => ({ name, type: "ancientSpell", system });
  const day = { aspect: "Duration", level: 3, effect: "days", amount: 1 };
  const items = [
    spell("Spell", { circle: 1, successes: 14, rolls: 2 }),
    spell("Obey", { state: "running", committed: 1 }),
    spell("Tonic", {
      state: "bottled",
      minutes: 24 * 60,
      passed: 20 * 60,
      rows: [day],
      began: await gm.run(() => game.time.worldTime),
    }),
  ];
  const ada = await gm.create(
    "Actor",
    { name: "Ada", type: "ancientSorcerer", system: { willpower: { value: 6, max: 7 } }, items },
    { Player1: 3 },
  );
  const sheet = await gm.open(ada);

  await gm.do(() => game.settings.set("core", "diceConfiguration", { d10: "manual" }));
  await sheet.locator("nav [data-tab=traits]").click();
  await sheet.locator("[name='system.abilities.law.doubled']").check();
  await gm.sees(ada, { "system.abilities.law.doubled": true });
  await sheet.locator("[data-ability=law]").click({ modifiers: ["Shift"] });
  await gm.enterDice(10, 6);
  await expect(gm.card).toContainText("3 successes");
  expect(await gm.run(() => game.messages.contents[0].rolls[0].successes)).toEqual({ net: 3, botch: false });

  await sheet.locator("nav [data-tab=sorcery]").click();
  await press(sheet, "precast", quick);
  await expect(sheet.locator(".slot.filled")).toContainText(/First Circle\s*Spell\s*14 successes/);
  await press(row(sheet, "Tonic"), "release", quick);
  await gm.sees(await gm.itemOf(ada, "Tonic"), { "system.state": "running" });
  await expect(row(sheet, "Tonic")).toContainText("4 hours");
  await expect(sheet).toContainText("1 committed");
  await press(row(sheet, "Indefinite"), "end", quick);
  await gm.sees(ada, { [WILLPOWER]: 7 });

  for (const [verb, words] of [
    ["counter", "Cancelling at least one"],
    ["soak", "Unhurt"],
    ["unmake", "no such finished Working"],
  ]) {
    await press(sheet, verb);
    await expect(gm.dialog).toContainText(words);
    await gm.close(gm.dialog);
  }
});

test("a Working's sheet shows its exact chance, what a line would add, and its log @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { willpower: { value: 3, max: 8 } });
  const checklist = { workshop: 1, reagents: 2 };
  const item = await give(gm, ada, "workings", "Seal a Building", { checklist });
  const chance = (rolls) =>
    gm.run((n) => game.system.api.dice.odds.extended({ dice: 10, difficulty: 9, goal: 10, rolls: n }), rolls);
  const percent = (share) => `${Number((share * 100).toFixed(2))}%`;
  const sheet = await gm.open(item);
  await expect(sheet.locator(".dial")).toHaveText(percent(await chance(6)));
  await expect(sheet.locator("label", { hasText: "+3 rolls: A resonant helper" })).toContainText(
    percent((await chance(9)) - (await chance(6))),
  );

  await gm.setSetting("ancientPaidRolls", true);
  await gm.update(item, { "system.log": [{ id: "a", roll: 1, net: 9, kept: 6 }] });
  await expect(sheet.locator(".dial")).toHaveText(percent(await chance(3)));
  await expect(sheet.locator(".log")).toContainText("9 rolled, 6 kept");
  await gm.closeWindows();

  const wonder = await gm.open(await give(gm, ada, "workings", "Craft an Artifact", { rating: 4, checklist }));
  await expect(wonder.locator(".standing")).toContainText("0 of 40");
  await expect(wonder.locator("[name='system.goal'], [name='system.difficulty']")).toHaveCount(0);
  await gm.choose("A repair", wonder);
  await expect(wonder.locator(".standing")).toContainText(/Successes so far: 0 of 30\s*Time: A month a roll/);
  await gm.closeWindows();

  const reagent = await give(gm, ada, "gear", "Desert Salt");
  await gm.willRoll(d(100, 50, 74, 90));
  await press(await gm.open(reagent), "concepts", quick);
  await gm.sees(reagent, { "system.choosers": { first: "player", second: "gm", third: "player" } });
});

test("a GM writes a school, imports more of it and exports it @v14", async ({ gm }) => {
  const school = await gm.create("Item", { name: "Rust", type: "ancientSchool" });
  const sheet = await gm.open(school);
  await sheet.locator("[data-action=addRow]").click();
  await sheet.locator("[name='system.rows.0.aspect']").fill("Bite");
  await gm.page.keyboard.press("Tab");
  await gm.sees(school, { "system.rows.0.aspect": "Bite" });
  await sheet.locator("[data-action=addRow]").click();
  await sheet.locator("[name='system.rows.1.effect']").selectOption("damage");
  await gm.sees(school, { "system.rows.1.effect": "damage" });
  await sheet.locator("[data-action=removeRow]").first().click();
  await gm.sees(school, { "system.rows": [{ aspect: "Bite", level: 2, text: "", effect: "damage", amount: 0 }] });

  const table = await importer(gm, school, "ancient.aspects");
  await table.paste("Aspect;Level;Text;Effect;Amount\nbite;2;Five dice;Damage;5\nThunder;1;Deafens;;");
  await expect(table.window).toContainText("New: 1. Changed: 1.");
  await table.confirm();
  expect(await (await importer(gm, school, "ancient.aspects")).export()).toContain("Thunder,1,Deafens,none,0");
});
