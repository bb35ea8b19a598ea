import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { hits, press, row, sorcerer, WILLPOWER } from "./cast.ts";

test("a simple spell takes three clicks and one dialog @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Telekinesis"]);
  await p1.sees(ada, { "items.size": 1 });
  await p1.sidebar("chat");
  const sheet = await p1.open(ada);
  await expect(sheet.locator(".dial")).toHaveCount(0);
  await p1.willRoll(hits(1));
  await p1.page.evaluate(() => {
    const tally = { clicks: 0, dialogs: new Set() };
    Object.assign(globalThis, { tally });
    document.addEventListener("pointerdown", () => tally.clicks++, true);
    const look = () => document.querySelectorAll(".form-dialog").forEach((each) => tally.dialogs.add(each));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });

  await press(row(sheet, "Telekinesis"), "cast");
  await expect(p1.dialog).toContainText("This takes 1 success");
  await p1.confirm();
  await expect(p1.card).toContainText("That is enough.");
  await press(p1.card, "release");

  await expect(gm.card).toContainText(/Released[^]*Weight \(1 success\)\s*A suitcase/);
  await gm.sees(ada, { [WILLPOWER]: 8 });
  expect(await p1.page.evaluate("[tally.clicks, tally.dialogs.size]")).toEqual([3, 1]);
});

test("a spell that falls short looks right on its card and its sheet @v14", async ({ gm }) => {
  const vane = await gm.import("ancient-characters", "Marisol Vane", "Player1");
  await gm.import("ancient-foes", "Hired Guard");
  const sheet = await gm.open(vane);
  await looksRight(gm, sheet, "ancient-idle");
  await press(row(sheet, "Destruction"), "cast");
  await gm.dialog.locator("[name=aspect1]").selectOption({ label: "6 dice, lethal (3 successes)" });
  await gm.dialog.locator("[name=aspect2]").selectOption({ label: "Across a room (1 success)" });
  await gm.choose("Hired Guard");
  await expect(gm.dialog).toContainText("This takes 4 successes");
  await looksRight(gm, gm.dialog, "ancient-dialog-asked");
  await gm.willRoll(hits(2, Number((await gm.dialog.innerText()).match(/(\d+)d10/i)![1])));
  await gm.confirm();
  await expect(gm.card).toContainText("Successes so far: 2 of 4");
  await looksRight(gm, gm.card, "ancient-card-cast");
  await looksRight(gm, sheet, "ancient-short");
});
