// The checks of looks would prove nothing if they couldn't fail.
import { mage } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";
import { faultsIn } from "../table/looks.ts";

test("each fault that is planted in a card is found, though the card has passed before @host @v14", async ({ gm }) => {
  await gm.act("street.save", await mage(gm, "Ada"));
  const checks = ["inaccessible", "missingStrings", "spills", "mouseOnly"] as const;
  expect(await faultsIn(gm, gm.card, "clean", checks)).toEqual([]);

  await gm.card.locator(".card").evaluate((card) => {
    const faint = `<p style="color: #777; background: #888">SORCERIES.lost</p>`;
    card.insertAdjacentHTML("beforeend", `${faint}<button></button><p style="width: 900px" data-action="x">Wide</p>`);
  });
  const found = await faultsIn(gm, gm.card, "faulty", checks);
  expect(new Set(found.map((fault) => fault.split(",")[0]))).toEqual(new Set([...checks, "poorContrast"]));
});
