import { HP, MANA, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, testsOf } from "../memory/index.ts";

const test = testsOf("street");

test("a GM overrules an outcome, a cost and the targets, and the dice stay", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const original = await thug(gm);
  const [one, two] = [await gm.placeToken(original), await gm.placeToken(original)];
  p1.willRoll(d(8, 3), d(20, 19), d(6, 4));
  await p1.act("street.cast", ada, { item: gm.itemOf(ada, "Brick"), careful: false, targets: [one] });
  expect(p1.card.buttons).not.toContain("Overrule");
  await gm.card.press("Take 3");
  gm.sees(one, { [HP]: 2 });

  await gm.card.press("Overrule");
  await gm.dialog.choose(/^Success$/).confirm();
  expect(p1.card.text).toMatch(/19 Success/);
  expect(p1.card.text).toContain("The GM overruled the outcome");
  expect(p1.card.text).not.toContain("Locked Out");

  await gm.card.press("Overrule");
  await gm.dialog.choose("Brick").set({ cost: 0, verdict: 1 }).choose("Thug (2)").confirm();
  await gm.card.press("Take 1");
  for (const each of [one, two]) p1.sees(each, { [HP]: 4 });
  p1.sees(ada, { [MANA]: 3 });
  expect(p1.card.view.steps[0].dice).toMatchObject([{ face: 3 }]);

  await p1.card.press("Undo");
  for (const each of [one, two]) gm.sees(each, { [HP]: 5 });
  gm.sees(ada, { [MANA]: 3 });
});

test("an overrule leaves alone the rows that it doesn't change", async ({ gm, p1 }) => {
  const [ada, bo, cy] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2"), await mage(gm, "Cy")];
  await gm.update(ada, { [HP]: 2 });
  const rest = await gm.act("street.partyDowntime", null, { targets: [ada] });
  gm.willRoll(d(6, 2, 2));
  const blast = await gm.act("street.maleficence", cy, { area: true, targets: [ada, cy] });
  p1.willRoll(d(20, 1));
  await p1.cardFor(blast).press(/^Save/);
  expect(blast.text).toContain("Halved to 2");
  await blast.press("Skip");
  await p1.act("street.damage", ada, { amount: 9 });

  for (const card of [rest, blast]) {
    await card.press("Overrule");
    if (card === blast) gm.dialog.set({ step: 0 });
    await gm.dialog.choose(/^Bo$/).confirm();
    expect(card.view.steps.map(({ name }) => name)).toContain("Bo");
  }
  expect(blast.text).toMatch(/Halved to 2.*Skipped/);
  gm.sees(ada, { [HP]: 0, statuses: ["senseless"] });
  gm.sees(bo, { [HP]: 6 });
});

test("damage applied from an offer lands once, and follows an overrule and an undo", async ({ gm, p1 }) => {
  const [ada, guard] = [await mage(gm, "Ada", "Player1"), await thug(gm, "Guard")];
  p1.willRoll(d(8, 3));
  const card = await p1.act("street.cast", ada, { item: gm.itemOf(ada, "Brick") });
  for (let click = 0; click < 2; click++) {
    await gm.card.press("Apply to…");
    await gm.dialog.choose("Guard").confirm();
    gm.sees(guard, { [HP]: 2 });
  }
  await p1.act("street.downtime", ada);
  for (const [verdict, hp] of [
    [0, 5],
    [1, 4],
  ]) {
    await gm.cardFor(card).press("Overrule");
    await gm.dialog.set({ verdict, cost: 0 }).confirm();
    gm.sees(guard, { [HP]: hp });
  }
  gm.sees(ada, { [MANA]: 3 });
  await card.press("Undo");
  gm.sees(guard, { [HP]: 5 });
});
