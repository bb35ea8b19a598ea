import { expect, test } from "../table/index.ts";
import { importer } from "../table/importer.ts";
import { ability, button, d10, demon, pool, press, sorcerer, thug } from "./cast.ts";

const lent = (...effects: string[]) => effects.map((effect) => ability(effect, { conferred: true }));

test("dropping an action, full defence, Fast and first facing a demon @v14", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm, { hardened: false })];
  const moth = await demon(gm, "Moth", {}, [ability("fast")]);
  await gm.create("Combat", { active: true });
  await gm.act("sorcerer.declare", moth, { move: "attack", targets: [ada] });
  await p1.act("sorcerer.declare", ada, { move: "draw" });
  await gm.act("sorcerer.declare", foe, { move: "defend" });
  await gm.willRoll(pool(3, 4), pool(4, 10), pool(3, 9), pool(2), pool(4, 5, 5));
  await gm.act("sorcerer.lock", null);
  await press(gm.card, "Roll Will");
  await gm.sees(foe, { "system.next": 2, "system.hardened": true });
  await expect(p1.tracker.locator(".name")).toHaveText(["Moth", "Ada", "Thug"]);
  await expect(p1.tracker.locator(".die")).toHaveText(["9", "1", "1"]);
  expect(await p1.act("sorcerer.declare", ada, { move: "aim" })).toBeNull();

  await gm.act("sorcerer.resolve", moth);
  await p1.willRoll(pool(3, 8));
  await press(p1.card, "Drop my action");
  await expect(p1.card).toContainText("1 victory for Ada");
  await expect(p1.tracker).toContainText("Dropped to defend");
  expect(await p1.act("sorcerer.resolve", ada)).toBeNull();
  await press(gm.card, "Undo");
  await expect(p1.tracker).toContainText("Moth is next");

  await p1.act("sorcerer.attack", ada, { targets: [foe] });
  await press(gm.card, /^Stamina/);
  await expect(gm.card).toContainText("Stamina 2, −2 Wounds, +2 Full defence");
  await expect(gm.card).toContainText("−2 Next-action penalty");
});

test("a latecomer who rolls highest is the one that the tracker points at @v14", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  await gm.create("Combat", { active: true });
  await gm.act("sorcerer.declare", ada, { move: "draw" });
  await gm.willRoll(pool(3, 5), pool(3, 9));
  await gm.act("sorcerer.lock", null);
  await gm.act("sorcerer.declare", bo, { move: "draw" });
  await button(gm.card, "throw").click({ modifiers: ["Shift"] });
  await expect(gm.tracker.locator(".name")).toHaveText(["Bo", "Ada"]);
  await expect(gm.card.locator(".step.open")).toHaveCount(0);
  await gm.act("sorcerer.rest", ada);
  expect(await gm.run(() => game.combat.combatant.name)).toBe("Bo");
});

test("wounds that empty a pool call for the Will roll, in and out of a fight @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { lasting: 4, next: 2 });
  const force = async (wanted: string, ...dice: number[][]) => {
    await press(p1.card, "Force yourself");
    await p1.dialog.locator("[name=wanted]").fill(wanted);
    await p1.willRoll(...dice);
    await p1.confirm();
  };
  await p1.act("sorcerer.roll", ada, { score: "stamina", against: 1 });
  await force("2", pool(4, 9), pool(2), d10(7, 6), d10(3));
  await expect(p1.card).toContainText("Total victory: 2 victories for Ada");
  await gm.sees(ada, { "system.next": 0, "system.willed": 0, "system.lasting": 4 });

  await gm.create("Combat", { active: true });
  await p1.page.waitForFunction(() => game.combat);
  await p1.act("sorcerer.declare", ada, { move: "aim" });
  await gm.act("sorcerer.lock", null);
  await force("1", pool(4, 9), pool(1), d10(5));
  await expect(p1.tracker.locator(".die")).toHaveText(["5"]);
  await p1.act("sorcerer.resolve", ada);
  await gm.sees(ada, { "system.edge": 1 });
});

test("conferred abilities do their sums @v14", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm, { stamina: 9 })];
  const effects = [
    "armor",
    "big",
    "boost",
    "cloak",
    "daze",
    "protection",
    "psychicForce",
    "specialDamage",
    "taint",
    "vitality",
  ];
  const moth = await demon(gm, "Moth", { master: ada, stamina: 6, power: 2 }, lent(...effects));
  const use = async (effect: string, choices = {}) =>
    p1.act("sorcerer.use", ada, { item: await gm.itemOf(moth, effect), ...choices });
  const strike = async (effect: string, defence: number) => {
    const card = gm.cardFor(await use(effect, { targets: [foe] }));
    await gm.willRoll(pool(defence));
    await card.locator("[data-action=answer]").first().click();
    await expect(card.locator(".result")).toContainText("for Ada");
  };

  await gm.act("sorcerer.harm", ada, { victories: 3, damage: "Large handgun" });
  await gm.sees(ada, { "system.next": 4, "system.lasting": 3 });
  await expect(gm.card).toContainText("It hurts");
  await use("vitality");
  await gm.sees(ada, { "system.next": 0, "system.lasting": 1 });
  await expect(p1.card).toContainText("Wounds close");
  await expect(p1.card).not.toContainText("Lasting");
  await gm.update(ada, { "system.lasting": 0 });

  await gm.willRoll(d10(9, 9));
  await strike("taint", 2);
  await gm.willRoll(d10(9, 9));
  await strike("daze", 9);
  await gm.willRoll(d10(9, 1));
  await strike("specialDamage", 9);
  await expect(p1.card.locator(".result")).toHaveText("Ada wins");
  await gm.sees(foe, { "system.tainted": 2, "system.dazed": 2, "system.next": 4, "system.lasting": 3 });
  await gm.update(foe, { "system.next": 0, "system.lasting": 0 });
  await gm.act("sorcerer.roll", foe, { score: "stamina", perceiving: true, targets: [ada] });
  await expect(gm.card).toContainText("Stamina 9, −2 cloak, −2 Dazed");
  await p1.willRoll(pool(4, 9, 9, 9));
  await strike("psychicForce", 2);
  await gm.sees(foe, { "system.next": 3, "system.lasting": 1 });

  await p1.act("sorcerer.roll", ada, { boost: true, against: 1 });
  await gm.sees(ada, { statuses: [] });
  await p1.act("sorcerer.roll", ada, { boost: true, against: 1 });
  await expect(gm.card).toContainText("Will 4, +2 Boost, −1 Fatigue");
  await gm.sees(ada, { statuses: ["sorcererConfused"] });
  await p1.act("sorcerer.roll", ada, { against: 1 });
  await expect(gm.card).toContainText("loses this action");

  const rival = await demon(gm, "Vesper", {}, [ability("hold")]);
  await gm.willRoll(pool(4, 9), pool(5));
  await gm.act("sorcerer.use", rival, { targets: [ada] });
  await press(p1.card, /^Stamina/);
  await expect(gm.card).toContainText("Stamina 3, +2 protection");
  await gm.sees(ada, { "system.held": 1, statuses: [] });
});

test("in a mixed fight everyone gets a turn, whoever's turns it uses @v14", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const mage = await gm.create("Actor", { name: "Wren", type: "streetMage" });
  const combatants = [ada, foe, mage].map((uuid) => ({
    actorId: uuid.split(".")[1],
    initiative: uuid === mage ? 17 : null,
  }));
  const fight = await gm.create("Combat", { active: true, combatants });
  const rollFor = (index: number) =>
    gm.do((at) => game.combat.rollInitiative(game.combat.combatants.contents[at].id), index);
  await rollFor(0);
  await press(gm.card, "Declare");
  await gm.dialog.locator("[name=move]").selectOption({ label: "Aim" });
  await gm.confirm();
  await expect(gm.tracker).toContainText("1 of 2 have declared");
  await gm.act("sorcerer.lock", null, { together: false });
  await rollFor(0);
  await expect(gm.tracker.locator(".name")).toHaveText(["Ada", "Thug", "Wren"]);
  await gm.act("sorcerer.resolve", ada);
  await gm.sees(fight, { "combatant.name": "Wren", "combatant.initiative": 17 });

  await gm.update(fight, { "flags.sorceries.game": "street", round: 2 });
  await expect(gm.tracker.locator(".declaration")).toHaveCount(0);
  await gm.willRoll(d10(3, 8, 5));
  await rollFor(0);
  await gm.sees(fight, { "combatants.contents.0.initiative": 8 });
  await gm.willRoll(pool(4, 9), pool(2));
  await gm.act("sorcerer.attack", ada, { targets: [foe] });
  await press(gm.card, /^Stamina/);
  await gm.sees(foe, { "system.next": 1, "system.lasting": 1 });
});

test("a hidden demon's victim isn't told its name @v14", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  await gm.placeToken(moth, { hidden: true });
  await gm.act("sorcerer.attack", moth, { targets: [ada] });
  await expect(p1.card).toContainText("faces Something unseen");
  await press(p1.card, /^Stamina/);
  await expect(p1.card).toContainText("rolls against it");
  await expect(p1.card).not.toContainText("Moth");
});

test("past twice Stamina, a bound demon is gone and an unbound one banished @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [master, presence] of [
    [ada, "gone"],
    ["", "beyond"],
  ]) {
    const moth = await demon(gm, "Moth", { master });
    await gm.act("sorcerer.harm", moth, { lasting: 6 });
    await expect(gm.card).not.toContainText("A mortal wound");
    await gm.act("sorcerer.harm", moth, { lasting: 1 });
    await press(gm.card, "Confirm it");
    await gm.sees(moth, { "system.presence": presence, "system.master": "" });
  }
});

test("the GM's own damage table is the one that counts, on an unlinked token @v14", async ({ gm }) => {
  const original = await thug(gm);
  const [first, second] = [await gm.placeToken(original), await gm.placeToken(original)];
  await gm.useTool("setting", "sorcerer");
  const page = gm.page.locator(".item-sheet");
  await page.locator("nav [data-tab=tables]").click();
  await page.getByLabel("Edged: Lasting, flat").fill("2");
  await page.locator("nav [data-tab=bangs]").click();
  await press(page, /Bang$/);
  await expect(page.locator("[name='system.bangs.0.name']")).toBeVisible();
  await gm.act("sorcerer.harm", second, { victories: 1, damage: "Edged" });
  await gm.sees(second, { "system.next": 1, "system.lasting": 3 });
  for (const other of [first, original]) await gm.sees(other, { "system.lasting": 0 });

  const setting = await gm.run(() => game.items.contents[0].uuid);
  const damage = await importer(gm, setting, "sorcerer.damage");
  await damage.paste("Name;Kind;Next;Lasting\nedged;Edged;4;1\nFlamethrower;other;3;2");
  await damage.confirm();
  const imported = gm.cardFor(await gm.run(() => game.messages.contents.at(-1).id));
  await gm.act("sorcerer.harm", first, { victories: 1, damage: "Flamethrower" });
  await gm.sees(first, { "system.next": 3, "system.lasting": 2 });
  const exported = await (await importer(gm, setting, "sorcerer.damage")).export();
  expect(exported).toMatch(/edged,edged,4,0,0,1,2,0[^]*Flamethrower,other,3,0,0,2,0,0/i);
  await gm.closeWindows();
  await press(imported, "Undo");
  await gm.sees(setting, { "system.damage.length": 7, "system.damage.1.next": 1 });
});

test("a declaration starts armed, names its weapon, and is offered again next round @v14", async ({ gm, p1 }) => {
  const gun = { name: "Revolver", type: "sorcererWeapon" };
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", {}, [gun]), await thug(gm)];
  const moth = await demon(gm, "Moth", {}, [ability("hold")]);
  await gm.create("Combat", { active: true });
  await button(await p1.open(ada), "declare").click();
  await p1.dialog.locator("[name=move]").selectOption('"attack"');
  await p1.choose("Thug");
  await p1.dialog.locator("[name=bonus]").fill("2");
  await p1.confirm();
  await gm.act("sorcerer.declare", moth, { move: "use", targets: [foe] });
  await expect(gm.tracker).toContainText("Use an ability (hold) against Thug");
  await expect(p1.tracker).toContainText("Attack (Revolver) against Thug");
  await expect(p1.tracker).toContainText("Use an ability against Thug");
  await expect(p1.card).not.toContainText("hold");

  await gm.do(() => game.combat.update({ round: 2 }));
  await expect(p1.tracker).not.toContainText("Revolver");
  await button(await p1.open(ada), "declare").click();
  await expect(p1.dialog.locator("[name=bonus]")).toHaveValue("0");
  await p1.confirm();
  await expect(p1.tracker).toContainText("Attack (Revolver) against Thug");
});

test("the tracker points at whoever rolled highest, whoever led the round before @v14", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  await gm.create("Combat", { active: true });
  for (const [leader, tops] of Object.entries({ Ada: [9, 2], Bo: [2, 9] })) {
    for (const each of [ada, bo]) await gm.act("sorcerer.declare", each, { move: "draw" });
    await gm.willRoll(...tops.map((top) => pool(3, top)));
    await gm.act("sorcerer.lock", null);
    expect(await gm.run(() => game.combat.combatant.name)).toBe(leader);
    await gm.do(() => game.combat.nextRound());
  }
});

test("a conferred ability's card doesn't name its demon to players @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await demon(gm, "Moth", { master: ada }, lent("travel"));
  await gm.act("sorcerer.use", ada);
  await expect(gm.card.locator(".chips")).toContainText("Moth");
  await expect(p1.card).toContainText("travel");
  await expect(p1.card).not.toContainText(/Moth|Fatigue/);
});
