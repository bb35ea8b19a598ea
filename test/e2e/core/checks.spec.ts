// The checks of looks would prove nothing if they couldn't fail.
import { mage } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";
import { faultsIn } from "../table/looks.ts";
import { tabletFaultsIn } from "../table/tablet.ts";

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

test("each fault that is planted in a sheet on a tablet is found @host @v14", async ({ gm }) => {
  const sheet = await gm.open(await mage(gm, "Ada"));
  expect(await tabletFaultsIn(gm, sheet, "clean")).toEqual([]);

  await sheet.locator(".rail").evaluate((rail) => {
    const button = `<button type="button" style="position: absolute">Twin</button>`;
    rail.insertAdjacentHTML("beforeend", `<a>Small</a>${button}${button}<p style="width: 2000px">Wide</p>`);
    const bin = `<button type="button" aria-label="Delete"><i class="fa-trash"></i></button>`;
    rail.insertAdjacentHTML("beforeend", `<div>${bin}<button type="button">Cast</button></div>`);
    rail.closest<HTMLElement>(".application")!.style.setProperty("min-width", "900px", "important");
  });
  const found = (await tabletFaultsIn(gm, sheet, "faulty")).join("\n");
  for (const fault of [
    /portrait, offScreen/,
    /hardToHit: \d+ by .*Small/,
    /Twin.* under /,
    /scrolls sideways/,
    /spills/,
    /deleteBeside.*Cast/,
  ])
    expect(found).toMatch(fault);
});
