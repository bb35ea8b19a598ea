import { mage } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";

const test = testsOf("street");

test("a save's dialog gives its odds, and its card shows the score only to those who know it", async ({
  gm,
  p1,
  p2,
}) => {
  const dialog = await p1.open("street.save", await mage(gm, "Ada", "Player1"), { ability: "intellect" });
  expect(await dialog.text()).toContain("60%");
  p1.willRoll(d(20, 12));
  await dialog.confirm();
  expect(gm.card.text).toMatch(/Success against 12/);

  gm.willRoll(d(20, 12));
  await gm.act("street.save", await mage(gm, "Stranger"), { ability: "intellect" });
  expect(p2.card.text).toContain("Success");
  expect(p2.card.text).not.toContain("against");
});
