import { mage, thug } from "../e2e/street/cast.ts";
import { expect, testsOf } from "../memory/index.ts";

const test = testsOf("street");

test("a request of the dead says why it has lapsed, can't be answered, and comes back on Undo", async ({
  gm,
  p1,
  p2,
}) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const card = p2.cardFor(await p1.act("street.oppose", ada, { targets: [bo] }));
  const death = await gm.act("street.die", bo);

  expect(card.text).toContain("No longer applies. They are dead.");
  expect(card.buttons).toEqual([]);
  expect(await card.send({ kind: "answer", step: 1, choices: {}, faces: [[1]] })).toBeNull();
  expect(p2.notices).toEqual(["No longer applies. They are dead."]);

  await death.undo();
  expect(await card.answer(1)).not.toBeNull();
});

test("a request of someone who has been deleted has lapsed", async ({ gm, p1 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  const card = await p1.act("street.oppose", ada, { targets: [foe] });
  await gm.delete(foe);
  expect(card.text).toContain("No longer applies");
});

test("the dead act only with a warning, which everyone reads on the card", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gm.act("street.die", ada);
  expect((await (await p1.open("street.attack", ada)).preview()).warnings).toContain("In no state to act: Dead.");
  await p1.act("street.attack", ada);
  expect(p2.card.text).toContain("In no state to act: Dead.");
});
