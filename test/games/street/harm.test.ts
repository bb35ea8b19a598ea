import fc from "fast-check";
import { formatDice } from "../../../src/dice/formula";
import { MALEFICENCE } from "../../../src/games/street/casting/rules";
import { damageAfterSave, recovery, weaponDice, wound } from "../../../src/games/street/harm/rules";
import { HP, mage, thug } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { between, holds } from "../../support/property";

const test = testsOf("street");

test("weapons deal 1d6, improvised ones 1d4, and Maleficence 2d6", () => {
  expect([weaponDice(false), weaponDice(true), MALEFICENCE.dice].map(formatDice)).toEqual(["1d6", "1d4", "2d6"]);
});

test.each([
  ["exactly all HP leaves you standing", { hp: 4, senseless: false }, 4, false, { lost: 4, fate: "standing" }],
  ["one more makes you senseless", { hp: 4, senseless: false }, 5, false, { lost: 4, fate: "senseless" }],
  ["so does any damage at 0", { hp: 0, senseless: false }, 1, false, { lost: 0, fate: "senseless" }],
  ["the blow that fells never kills", { hp: 1, senseless: false }, 12, true, { lost: 1, fate: "senseless" }],
  ["the senseless survive without intent", { hp: 0, senseless: true }, 12, false, { lost: 0, fate: "down" }],
  ["and die with it", { hp: 0, senseless: true }, 1, true, { lost: 0, fate: "killed" }],
  ["unless there is no damage", { hp: 0, senseless: true }, 0, true, { lost: 0, fate: "down" }],
])("%s", (_rule, body, damage, lethal, result) => {
  expect(wound(body, damage, lethal)).toEqual(result);
});

test("no blow takes more HP than there are, or than it deals", () => {
  holds([between(0, 30), fc.boolean(), between(0, 40), fc.boolean()], (hp, senseless, damage, lethal) => {
    const { lost, fate } = wound({ hp, senseless }, damage, lethal);
    expect(lost === hp || lost === damage).toBe(true);
    expect(lost).toBeLessThanOrEqual(Math.min(hp, damage));
    expect(fate === "killed" && !(senseless && lethal)).toBe(false);
  });
});

test("a save halves damage, rounding down", () => {
  expect([1, 2, 7, 12].map((damage) => damageAfterSave(damage, true))).toEqual([0, 1, 3, 6]);
  expect(damageAfterSave(7, false)).toBe(7);
});

test("recovery never passes the maximum, and never takes anything away", () => {
  holds([between(0, 20), between(0, 20), between(0, 20)], (value, max, amount) => {
    const after = value + recovery({ value, max }, amount);
    expect(after).toBe(value >= max ? value : Math.min(max, value + amount));
    expect(value + recovery({ value, max })).toBe(Math.max(value, max));
  });
});

test("damage with no target named is offered, and lands only on whom the GM picks", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const guard = await gm.placeToken(await thug(gm, "Guard"));
  await gm.placeToken(ada);
  p1.willRoll(d(8, 3));
  await p1.act("street.cast", ada, { item: gm.itemOf(ada, "Brick") });
  await gm.card.press("Apply to…");
  expect(gm.dialog.values.targets).toEqual([]);
  await gm.dialog.choose("Guard").confirm();
  p1.sees(guard, { [HP]: 2 });
  p1.sees(ada, { [HP]: 6 });
});

test("a healing spell stops at the maximum, and a weapon rolls its own die", async ({ gm, p1, p2 }) => {
  const noor = await gm.import("street-mages", "Noor Haddock", "Player1");
  const bo = await mage(gm, "Bo", "Player2", { hp: { value: 4, max: 6 } });
  for (const [name, action, answer, hp] of [
    ["That'll Hold", "street.cast", "Accept", 6],
    ["Crowbar", "street.attack", "Take 5", 1],
  ] as const) {
    const dialog = (await p1.open(action, noor, { item: p1.itemOf(noor, name) })).choose(/^Bo$/);
    expect(await dialog.text()).toContain("1d6");
    p1.willRoll(d(6, 5));
    await dialog.confirm();
    await p2.card.press(answer);
    gm.sees(bo, { [HP]: hp });
  }
});
