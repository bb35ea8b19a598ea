import { d, expect, testsOf } from "../../memory/index.ts";

const test = testsOf("wick");

test("a ward halves blows for a minute", async ({ table, gm, p1 }) => {
  const tansy = await gm.import("wick-witches", "Tansy Rushlight", "Player1");
  const dialog = await p1.open("wick.ward", tansy, { charm: p1.itemOf(tansy, "Gran's Thimble") });
  expect(await dialog.text()).toContain("65%");

  p1.willRoll(d(20, 13));
  expect((await dialog.confirm()).text).toContain("The ward holds");
  await p1.act("wick.damage", tansy, { amount: 3 });
  p1.sees(tansy, { statuses: ["warded"], "system.wax.value": 3 });

  await table.advanceTime(60);
  p1.sees(tansy, { statuses: [] });
});

test("a failed ward burns, and healing stops at the maximum", async ({ gm, p1 }) => {
  const tansy = await gm.import("wick-witches", "Tansy Rushlight", "Player1");
  p1.willRoll(d(20, 14));
  await p1.act("wick.ward", tansy, { charm: p1.itemOf(tansy, "Gran's Thimble") });
  p1.sees(tansy, { statuses: [], "system.wax.value": 2 });

  await p1.act("wick.heal", tansy, { amount: 9 });
  p1.sees(tansy, { "system.wax.value": 4 });
});

test("death waits for the GM, and can be undone", async ({ gm, p1 }) => {
  const tansy = await gm.import("wick-witches", "Tansy Rushlight", "Player1");
  await p1.act("wick.damage", tansy, { amount: 4 });
  p1.sees(tansy, { statuses: [], "system.wax.value": 0 });

  await gm.card.press("Confirm the death", { shift: true });
  p1.sees(tansy, { statuses: ["dead"] });
  await gm.card.undo();
  p1.sees(tansy, { statuses: [], "system.wax.value": 4 });
});
