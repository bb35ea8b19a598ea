import { HP, MANA, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, testsOf } from "../memory/index.ts";

const test = testsOf("street");

test("a player answers the GM's card once; the GM answers for a player, or for all NPCs", async ({ gm, p1, p2 }) => {
  const [ada, bo, boss] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2"), await thug(gm, "Boss")];
  const minions = [await gm.placeToken(boss), await gm.placeToken(boss)];
  const savesOffered = (seat) => seat.card.buttons.filter((label) => label.startsWith("Save")).length;
  gm.willRoll(d(6, 2, 2), d(20, 20, 20, 20));
  await gm.act("street.maleficence", boss, { area: true, targets: [ada, bo, ...minions] });

  expect(savesOffered(p1)).toBe(1);
  p1.willRoll(d(20, 1));
  await Promise.all([p1.card.press(/^Save/), p1.card.press(/^Save/)]);
  for (const seat of [gm, p1, p2]) expect(seat.card.text).toContain("Halved to 2");

  await gm.card.press("Answer for all NPCs");
  for (const minion of minions) gm.sees(minion, { [HP]: 1 });
  expect(savesOffered(gm)).toBe(1);
  await gm.card.press(/^Save/);
  p2.sees(bo, { [HP]: 2 });
  p2.sees(ada, { [HP]: 4 });
});

test("of three unlinked copies, only the one that casts pays, and only the one that is hit is hurt", async ({ gm }) => {
  const original = await thug(gm);
  const [first, second, third] = [
    await gm.placeToken(original),
    await gm.placeToken(original),
    await gm.placeToken(original),
  ];
  gm.willRoll(d(8, 3));
  await (await gm.open("street.cast", second, { item: gm.itemOf(second, "Brick") })).choose("Thug (2)").confirm();
  await gm.card.press("Take 3");
  gm.sees(second, { [HP]: 2, [MANA]: 1 });
  for (const other of [original, first, third]) gm.sees(other, { [HP]: 5, [MANA]: 2 });
});

test("an attack is never aimed at its own attacker by default", async ({ gm }) => {
  const ada = await gm.placeToken(await mage(gm, "Ada", "Player1"));
  gm.target(ada);
  const { view } = await gm.act("street.attack", ada);
  expect(view.steps).toMatchObject([{ offers: [{ label: "Apply to…" }] }]);
});
