import { ABILITIES } from "../../../src/games/sorcerer/demons/rules.ts";
import { useAbility } from "../../../src/games/sorcerer/abilities/use.ts";
import { expect } from "../../memory/index.ts";
import { ability, conferred, d10, demon, pool, sorcerer, test, thug } from "./helpers.ts";

test("every effect has one roll", () => {
  expect(useAbility.rolls.map(({ kind }) => kind).toSorted()).toEqual([...ABILITIES, "other"].toSorted());
});

test("conferred abilities do their sums", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm, { stamina: 9 })];
  const passive = conferred("armor", "big", "cloak", "protection");
  const active = conferred("boost", "daze", "psychicForce", "specialDamage", "taint", "vitality");
  const moth = await demon(gm, "Moth", { master: ada, stamina: 6, power: 2 }, [...passive, ...active]);
  const use = (effect: string, choices = {}) =>
    p1.act("sorcerer.use", ada, { item: gm.itemOf(moth, effect), ...choices });
  const strike = async (effect: string, defence: number) => {
    const card = gm.cardFor(await use(effect, { targets: [foe] }));
    gm.willRoll(pool(defence));
    await card.press("sorcerer.oppose");
    expect(card.text).toContain("for Ada");
  };

  await gm.act("sorcerer.harm", ada, { victories: 3, damage: "Large handgun" });
  gm.sees(ada, { "system.next": 4, "system.lasting": 3 });
  expect(gm.card.text).toContain("It hurts");
  await use("vitality");
  gm.sees(ada, { "system.next": 0, "system.lasting": 1 });
  expect(p1.card.text).toContain("Wounds close");
  expect(p1.card.text).not.toContain("Lasting");
  await gm.update(ada, { "system.lasting": 0 });

  gm.willRoll(d10(9, 9));
  await strike("taint", 2);
  gm.willRoll(d10(9, 9));
  await strike("daze", 9);
  gm.willRoll(d10(9, 1));
  await strike("specialDamage", 9);
  expect(p1.card.view.steps.flatMap(({ result }) => result?.text ?? [])).toEqual(["Ada wins"]);
  gm.sees(foe, { "system.tainted": 2, "system.dazed": 2, "system.next": 4, "system.lasting": 3 });
  await gm.update(foe, { "system.next": 0, "system.lasting": 0 });
  await gm.act("sorcerer.roll", foe, { score: "stamina", perceiving: true, targets: [ada] });
  expect(gm.card.text).toContain("Stamina 9, −2 cloak, −2 Dazed");

  p1.willRoll(pool(4, 9, 9, 9));
  await strike("psychicForce", 2);
  gm.sees(foe, { "system.next": 3, "system.lasting": 1 });

  await p1.act("sorcerer.roll", ada, { boost: true, against: 1 });
  gm.sees(ada, { statuses: [] });
  await p1.act("sorcerer.roll", ada, { boost: true, against: 1 });
  expect(gm.card.text).toContain("Will 4, +2 Boost, −1 Fatigue");
  gm.sees(ada, { statuses: ["sorcererConfused"] });
  await p1.act("sorcerer.roll", ada, { against: 1 });
  expect(gm.card.text).toContain("loses this action");

  const rival = await demon(gm, "Vesper", {}, [ability("hold")]);
  gm.willRoll(pool(4, 9), pool(5));
  await gm.act("sorcerer.use", rival, { targets: [ada] });
  await p1.card.press(/^Stamina/);
  expect(gm.card.text).toContain("Stamina 3, +2 protection");
  gm.sees(ada, { "system.held": 1, statuses: [] });
});

test("a conferred ability's card doesn't name its demon to players", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await demon(gm, "Moth", { master: ada }, conferred("travel"));
  await gm.act("sorcerer.use", ada);
  expect(JSON.stringify(gm.card.view.steps[0].chips)).toContain("Moth");
  expect(p1.card.text).toContain("travel");
  expect(p1.card.text).not.toMatch(/Moth|Fatigue/);
});

test("Confuse and Mark put their statuses on", async ({ gm }) => {
  const [foe, moth] = [await thug(gm), await demon(gm, "Moth", {}, [ability("confuse"), ability("mark")])];
  for (const effect of ["confuse", "mark"]) {
    gm.willRoll(pool(4, 9), pool(2));
    await gm.act("sorcerer.use", moth, { item: gm.itemOf(moth, effect), targets: [foe] });
    await gm.card.press("sorcerer.oppose");
  }
  gm.sees(foe, { statuses: ["sorcererConfused", "sorcererMarked"] });
});
