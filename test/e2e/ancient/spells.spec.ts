import { d, expect, test } from "../table/index.ts";
import { BOTCH, give, HEALTH, hits, overrule, press, row, shaped, sorcerer, undo, WILLPOWER } from "./cast.ts";

const SUCCESSES = "system.successes";
const GONE = { name: null };

test("any roll can be undone or overruled, and never touches another spell @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Illusions"]);
  const spell = await shaped(gm, ada, "Illusions", []);
  await gm.willRoll(hits(2), hits(3), BOTCH);
  const [first, second] = [await gm.act("ancient.shape", ada), await gm.act("ancient.shape", ada)];
  await undo(gm, first);
  await gm.sees(spell, { [SUCCESSES]: 3, "system.rolls": 1 });
  const botch = await gm.act("ancient.shape", ada);
  await gm.sees(spell, GONE);
  await gm.sees(ada, { [WILLPOWER]: 6 });
  await overrule(gm, botch, 1);
  await gm.sees(spell, { [SUCCESSES]: 4, "system.paid": 2 });
  const next = await shaped(gm, ada, "Illusions", [5], { name: "Next" });
  await undo(gm, second);
  await gm.sees(next, { [SUCCESSES]: 5 });
  await gm.sees(ada, { [WILLPOWER]: 6 });
});

test("reagents pay for a roll and earn no refund; a boosted spell waits in its slot @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Healing"], {
    willpower: { value: 5, max: 8 },
    health: { value: 7 },
  });
  const bo = await sorcerer(gm, "Bo", "Player2", [], { health: { value: 3, lethal: 3, aggravated: 1 } });
  const salt = await give(gm, ada, "gear", "Desert Salt", { quantity: 7 });
  const spell = await shaped(gm, ada, "Healing", [], { circle: 1 });
  await gm.willRoll(hits(9), hits(5));
  await gm.act("ancient.shape", ada, { pay: "reagents" });
  expect(await gm.act("ancient.release", ada)).toBeNull();
  await gm.act("ancient.shape", ada, { pay: "reagents" });
  expect(await gm.act("ancient.shape", ada, { pay: "reagents" })).toBeNull();
  const sheet = await gm.open(ada);
  await press(sheet, "precast", { skipDialog: true });
  await expect(sheet.locator(".slot.filled")).toContainText(/First Circle\s*Spell \(14\)/);
  for (const aspect1 of [5, 6]) expect(await gm.act("ancient.release", ada, { item: spell, aspect1 })).toBeNull();
  await expect(gm.notices.filter({ hasText: "no higher than 5" })).toHaveCount(1);
  await gm.act("ancient.release", ada, { item: spell, aspect1: 4, targets: [bo] });
  await press(gm.card, "heal");
  await gm.sees(bo, { [HEALTH]: 6, "system.health.aggravated": 1 });
  await gm.sees(ada, { [WILLPOWER]: 5 });
  await gm.sees(salt, { "system.quantity": 1 });
});

test("an NPC's spell hides its totals, and only those who noticed may counter it @v14", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const foe = await sorcerer(gm, "Crake", undefined, ["Luck"]);
  const spell = await shaped(gm, foe, "Luck", [4]);
  await p1.sees(spell, { [SUCCESSES]: 4 });
  await expect(p1.cards).toHaveCount(0);
  await gm.card.locator("[data-action=revealCard]").click();
  await expect(p1.card).toContainText("The shaping goes on");
  await expect(p1.card.locator(".die, .result, .rows")).toHaveCount(0);
  expect(await p1.run(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
  await gm.act("ancient.notice", foe, { targets: [ada] });
  expect(await p2.act("ancient.counter", bo, { spell })).toBeNull();
  await expect(p2.cards).toHaveCount(1);
  await press(p1.card, "counter");
  await expect(p1.dialog).toContainText("Cancelling at least one");
  await expect(p1.dialog).not.toContainText("Breaking the spell");
  await p1.willRoll(d(10, 9, 1, 1, 2, 2, 2, 2, 2, 2, 2), hits(0), hits(4));
  await p1.confirm();
  await expect(p1.card).toContainText("isn't broken");
  await p1.sees(ada, { [WILLPOWER]: 8 });
  await p1.act("ancient.counter", ada);
  await p1.sees(ada, { [WILLPOWER]: 7 });
  await p2.sees(ada, { [WILLPOWER]: 7 });
  await expect(p2.cards).toHaveCount(1);
  const breaking = await p1.act("ancient.counter", ada);
  await gm.sees(spell, GONE);
  await gm.sees(foe, { [WILLPOWER]: 7 });
  await undo(p1, breaking);
  await gm.sees(spell, { [SUCCESSES]: 4 });
  await gm.act("ancient.notice", foe, { targets: [] });
  expect(await p1.act("ancient.counter", ada, { spell })).toBeNull();
});

test("a blind roll shows its roller nothing until it is revealed @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const spell = await shaped(p1, ada, "Luck", []);
  await p1.setMode("blind");
  await p1.willRoll(hits(3));
  const card = await p1.act("ancient.shape", ada);
  await expect(p1.cardFor(card)).toContainText("Rolled blind");
  await p1.sees(spell, { [SUCCESSES]: 0 });
  await gm.cardFor(card).locator("[data-action=revealCard]").click();
  await p1.sees(spell, { [SUCCESSES]: 3 });
  await p1.sees(ada, { [WILLPOWER]: 7 });
});

test("indefinite control commits Willpower, and a strong will resists each day @v14", async ({ gm, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Mind Control"], { abilities: { occult: { rating: 5 } } });
  const bo = await sorcerer(gm, "Bo", "Player2", [], { willpower: { value: 9, max: 9 } });
  const spell = await shaped(gm, ada, "Mind Control", [7]);
  await gm.act("ancient.release", ada, { aspect1: 1, aspect4: 6, targets: [bo] });
  await p2.card.getByRole("button", { name: "Give in" }).click();
  await gm.do(() => game.time.advance(24 * 3600));
  await expect(p2.card).toContainText("Resist again");
  await gm.act("ancient.rest", null);
  await expect(p2.card).toContainText("A day");
  await gm.sees(ada, { [WILLPOWER]: 7 });
  // Difficulty 10 takes one success from each roll.
  await p2.willRoll(hits(8, 9), hits(2, 9));
  await press(p2.card, "resist");
  await expect(p2.card).toContainText("1 more to break free");
  await press(p2.card, "resist");
  await gm.sees(spell, { "system.targets": [] });
  await gm.sees(bo, { [WILLPOWER]: 7 });
  const sheet = await gm.open(ada);
  await expect(sheet).toContainText("1 committed");
  await press(row(sheet, "Indefinite"), "end", { skipDialog: true });
  await gm.sees(ada, { [WILLPOWER]: 8 });
});

test("a ward takes dice, a circle is resisted, and a potion keeps its clock @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding", "Alteration"]);
  const hound = await gm.import("ancient-foes", "Gutter Hound");
  const ward = await shaped(gm, ada, "Summoning and Warding", [4]);
  await gm.act("ancient.release", ada, { aspect3: 3, aspect6: true, targets: [hound] });
  await gm.willRoll(hits(5, 5), hits(0, 4));
  await press(gm.card, "resist");
  await expect(gm.card).toContainText(/Willpower 4 \+ Essence 1.*Breaks free/s);
  await gm.act("ancient.roll", hound, { attribute: "dexterity", against: ada });
  await expect(gm.card).toContainText(/1d10\s*Dexterity 4 − Ward 3/);
  await gm.act("ancient.attack", hound, { targets: [ada] });
  await expect(gm.card).toContainText(/4d10\s*Dexterity 4 \+ Brawl 3 − Ward 3/);

  const potion = await shaped(gm, ada, "Alteration", [5], { name: "Tonic" });
  await gm.act("ancient.release", ada, { aspect1: 1, aspect5: 3, aspect6: true });
  await gm.do(() => game.time.advance(20 * 3600));
  await gm.sees(ward, GONE);
  const sheet = await gm.open(ada);
  await press(row(sheet, "Tonic"), "release", { skipDialog: true });
  await gm.sees(potion, { "system.state": "running" });
  await expect(row(sheet, "Tonic")).toContainText("4 hours");
  await gm.act("ancient.rest", null, { span: "scene", hours: 4 });
  await gm.sees(potion, GONE);
});

test("Destruction is capped, buries one token of two, and leaves death to the GM @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const original = await gm.import("ancient-foes", "Hired Guard");
  const [guard, other] = [await gm.placeToken(original), await gm.placeToken(original)];
  await shaped(gm, ada, "Destruction", [9]);
  await gm.willRoll(hits(10), hits(1, 1), hits(1, 1));
  const card = await gm.act("ancient.release", ada, { aspect1: 5, aspect5: true, aspect6: true, targets: [guard] });
  await expect(gm.card).toContainText("7 Aggravated");
  await press(gm.card, "soak");
  await gm.sees(guard, { [HEALTH]: 1, statuses: ["engulfed"] });
  await expect(gm.card).toContainText("6 more to break free");
  await press(gm.card, "resist");
  await expect(gm.card).toContainText("5 more to break free");
  for (const spared of [other, original]) await gm.sees(spared, { [HEALTH]: 7 });
  await undo(gm, card);
  await gm.sees(guard, { [HEALTH]: 7, statuses: [], "system.health.aggravated": 0 });
  await press(await gm.open(guard), "soak");
  await expect(gm.dialog.locator(".odds strong")).toHaveText(["50%", "0%"]);
  await gm.dialog.locator("[name=amount]").fill("8");
  await gm.choose("Roll soak");
  await gm.confirm();
  await gm.closeWindows();
  await gm.sees(guard, { statuses: ["incapacitated"] });
  await press(gm.card, "die");
  await gm.sees(guard, { statuses: ["incapacitated", "dead"] });
});

test("cancelling is free, manual dice count, and too many dice are refused @v14", async ({ gm }) => {
  const ada = await gm.create("Actor", { name: "Ada", type: "ancientSorcerer" }, { Player1: 3 });
  const sheet = await gm.open(ada);
  await press(sheet, "counter");
  await gm.close(gm.dialog);
  await gm.sees(ada, { [WILLPOWER]: 7 });
  expect(await gm.act("ancient.counter", ada, { bonus: 99 })).toBeNull();
  await expect(gm.notices).toContainText("more than 100 dice");
  await expect(gm.cards).toHaveCount(0);
  await gm.do(() => game.settings.set("core", "diceConfiguration", { d10: "manual" }));
  await sheet.locator("nav [data-tab=traits]").click();
  await sheet.locator("[name='system.abilities.law.doubled']").check();
  await gm.sees(ada, { "system.abilities.law.doubled": true });
  await sheet.locator("[data-ability=law]").click({ modifiers: ["Shift"] });
  await gm.enterDice(10, 6);
  await expect(gm.card).toContainText("3 successes");
  expect(await gm.run(() => game.messages.contents[0].rolls[0].successes)).toEqual({ net: 3, botch: false });
});

test("a release warns of a battle group out of scope and of a missing link @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  await gm.import("ancient-foes", "The Drowned Shift");
  await shaped(gm, ada, "Luck", [3]);
  await press(gm.card, "release");
  await gm.choose("The Drowned Shift");
  await gm.dialog.locator("[name=link]").selectOption({ label: "Out of sight, no link" });
  await expect(gm.dialog.locator(".notice")).toHaveText([
    /count as 2 targets/,
    /beyond this spell's Circle/,
    /mystic link/,
  ]);
  await gm.dialog.locator("[name=aspect4]").fill("2");
  await expect(gm.dialog.locator(".notice")).toHaveCount(2);
});
