import { importer } from "../table/importer.ts";
import { expect, test } from "../table/index.ts";
import { button, d10, demon, pool, press, sorcerer, supplements, thug } from "./cast.ts";

test("Sorcerer & Sword @v14", async ({ gm, p1 }) => {
  const dagger = { name: "Dirk", type: "sorcererWeapon", system: { damage: "Edged", style: "dagger" } };
  const ada = await sorcerer(gm, "Ada", "Player1", { naive: true }, [
    dagger,
    { name: "Corsair", type: "sorcererPast" },
  ]);
  const [moth, foe] = [await demon(gm, "Moth", { origin: "immanent" }), await thug(gm, { stamina: 1, animal: true })];
  expect(await p1.act("sorcerer.pact", ada, { targets: [moth] })).toBeNull();
  await supplements(gm, p1);
  expect(await p1.act("sorcerer.banish", ada, { targets: [moth] })).toBeNull();
  const sheet = await p1.open(ada);
  await expect(sheet.locator(".price")).toContainText("Flaw");

  await button(sheet, "pact").click();
  await p1.choose("Moth");
  await p1.dialog.locator("[name=term]").selectOption({ label: "One moon" });
  await p1.willRoll(pool(4, 9));
  await gm.willRoll(pool(6));
  await p1.confirm();
  await expect(gm.card).toContainText("Will 4, +2 One moon");
  await gm.sees(moth, { "system.master": ada, "system.pact": "One moon, One named deed" });

  await p1.willRoll(pool(3, 9, 9), pool(2));
  await p1.act("sorcerer.trap", ada, { against: 2 });
  await expect(p1.card).toContainText("Humanity check (against 2 dice)");
  await p1.willRoll(pool(3));
  await gm.willRoll(pool(4, 9));
  await p1.act("sorcerer.trap", ada, { targets: [moth] });
  await expect(p1.card).toContainText("Humanity check (against Moth)");
  await p1.willRoll(pool(2, 9), pool(1));
  await p1.act("sorcerer.prime", ada, { item: await p1.itemOf(ada, "Corsair"), against: 1 });
  await p1.willRoll(pool(8, 9, 9, 9));
  const [item, token] = [await p1.itemOf(ada, "Dirk"), await p1.itemOf(ada, "Token")];
  const attack = { targets: [foe], item, token, worsen: true, situation: "thrown", trade: 2 };
  const card = gm.cardFor(await p1.act("sorcerer.attack", ada, attack));
  await expect(card).toContainText("Stamina 3, +1 Edge, +2 Token, +2 Worsen your Price");
  await gm.willRoll(d10(2));
  await press(card, /^Stamina/);
  await gm.sees(foe, { "system.next": 2, "system.lasting": 1 });
  await gm.sees(ada, { "system.price": 2, "system.victories.0.dice": 2 });

  await p1.act("sorcerer.hypnotise", ada, { targets: [foe] });
  await expect(gm.card).toContainText("faces Ada: Hypnotise");
  await expect((await gm.open(foe)).locator(".scores")).toContainText("Nature");
});

test("The Sorcerer's Soul @v14", async ({ gm, p1 }) => {
  await supplements(gm, p1);
  const ada = await sorcerer(gm, "Ada", "Player1", { humanity: 0 });
  const angel = await demon(gm, "Porter", { origin: "angel", will: 2 });
  const sheet = await gm.open(angel);
  await expect(sheet.locator(".scores")).toContainText("Grace");
  await button(sheet, "lend").click();
  await gm.choose("Ada");
  await gm.confirm();
  await p1.sees(ada, { "system.patron": angel });
  await gm.willRoll(pool(4, 9), pool(2), pool(2, 9), pool(2));
  await p1.act("sorcerer.subsist", ada);
  await expect(p1.card).toContainText("on borrowed Grace");
  await p1.act("sorcerer.redeem", ada);
  await gm.sees(ada, { "system.humanity": 1 });
  await gm.sees(angel, { "system.will": 3 });
  await p1.act("sorcerer.check", ada, { grace: true });
  await expect(gm.card).toContainText("Humanity 1, +3 Grace");

  await gm.act("sorcerer.transform", angel, { type: "object" });
  await gm.sees(angel, { "system.type": "object" });
  await gm.act("sorcerer.transform", angel, { type: "human" });
  await gm.act("sorcerer.transform", ada, { type: "passing" });
  const all = await gm.run(() => game.actors.map(({ name, type }) => `${name} ${type}`).sort());
  expect(all).toEqual(["Ada sorcererDemon", "Ada sorcererSorcerer", "Porter sorcererDemon", "Porter sorcererSorcerer"]);

  await gm.closeWindows();
  const page = await gm.open(await gm.import("sorcerer-settings", "The Last Ward"));
  await page.locator("nav [data-tab=map]").click();
  await press(page, /Tie$/);
  await page.locator("[name='system.ties.4.from']").selectOption({ label: "Mina" });
  await expect(page.locator("[name='system.ties.4.from'] [selected]")).toHaveText("Mina");
  await page.locator("[name='system.ties.4.to']").selectOption({ label: "Mrs Garland" });
  await expect(page.locator(".diagram .tie")).toHaveCount(5);
});

test("every document in the compendia loads, and creation can be undone @v14", async ({ gm, p1 }) => {
  const sizes = await gm.run(async () => {
    const packs = game.packs.filter(({ metadata }) => metadata.name.startsWith("sorcerer-"));
    const load = async (pack) => [
      pack.metadata.name,
      (await pack.getDocuments()).filter((each) => !each.system?.mended?.length).length,
    ];
    return Object.fromEntries(await Promise.all(packs.map(load)));
  });
  expect(sizes).toMatchObject({
    "sorcerer-abilities": 32,
    "sorcerer-characters": 8,
    "sorcerer-foes": 8,
    "sorcerer-tables": 12,
  });
  await p1.act("sorcerer.create", null, { name: "Ada" });
  await press(p1.card, "Undo");
  await expect.poll(() => gm.run(() => game.actors.size)).toBe(0);
});

test("a GM imports a Pact's terms, and Undo takes them back @v14", async ({ gm }) => {
  await supplements(gm);
  const setting = await gm.create("Item", { name: "Ours", type: "sorcererSetting" });
  const before = await gm.read(setting, "system.pacts");
  const pacts = await importer(gm, setting, "sorcerer.pacts");
  await pacts.paste("Name\tKind\tDice\none night\tTerm\t4\nGuard the gate\ttask\t2");
  await pacts.confirm();
  await gm.sees(setting, {
    "system.pacts.0.dice": 4,
    "system.pacts.6": { name: "Guard the gate", kind: "task", dice: 2 },
  });
  await gm.closeWindows();
  await press(gm.card, "Undo");
  await gm.sees(setting, { "system.pacts": before });
});
