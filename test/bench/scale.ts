import type { Browser } from "@playwright/test";
import type { Seat } from "../e2e/table/seat.ts";
import { type Figure, median, newWorld, rounded } from "./measure.ts";

/** Runs in the browser. Fills the world with mages, and with copies of a real card. */
async function fill([actors, cards]) {
  const items = [{ name: "Brick", type: "streetSpell", system: { dice: "1d8", effect: "damage" } }];
  const mages = Array.from({ length: actors }, (_, index) => ({ name: `Mage ${index}`, type: "streetMage", items }));
  const [ada, bo] = await Actor.implementation.createDocuments(
    mages.map((each) => ({ ...each, ownership: { default: 3 } })),
  );
  const card = await game.system.api.act("street.cast", ada, { item: ada.items.contents[0], targets: [bo] });
  // A log that is showing is laid out again for each new message.
  document.querySelector("#chat").style.display = "none";
  await ChatMessage.implementation.createDocuments(Array.from({ length: cards - 1 }, () => card.toObject()));
}

async function timed(runs: number, work: () => Promise<unknown>, after = async () => {}): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
    await after();
  }
  return median(times);
}

async function heapInMb({ page }: Seat): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

async function measure(browser: Browser, size: number): Promise<Record<string, number>> {
  const { gm, close } = await newWorld(browser);
  await gm.do(fill, [50 * size, 500 * size]);
  const shut = () => gm.closeWindows();
  const figures = {
    "Joining (ms)": await timed(3, () => gm.reload()),
    "Memory (MB)": await heapInMb(gm),
    "An action (ms)": await timed(9, () =>
      gm.do(() => game.system.api.act("street.save", game.actors.contents[0], {})),
    ),
    "A dialog that lists them (ms)": await timed(
      5,
      () =>
        gm.do(
          () =>
            new Promise((resolve) => {
              Hooks.once("renderFormDialog", () => resolve(document.body.getBoundingClientRect()));
              void game.system.api.act("street.maleficence", game.actors.contents[0]);
            }),
        ),
      shut,
    ),
    "The GM's panel (ms)": await timed(
      5,
      () =>
        gm.do(
          () =>
            new Promise((resolve) => {
              Hooks.once("renderGmPanel", () => resolve(document.body.getBoundingClientRect()));
              document.querySelector("[data-tool=panel]").click();
            }),
        ),
      shut,
    ),
  };
  await close();
  return figures;
}

export async function* scale(browser: Browser): AsyncIterable<Figure> {
  const [usual, large] = [await measure(browser, 1), await measure(browser, 10)];
  for (const [what, small] of Object.entries(usual)) {
    const ratio = large[what]! / small;
    const measured = `${rounded(small)}, then ${rounded(large[what]!)}: ${rounded(ratio)} times`;
    yield {
      what: `${what}, with 50 actors and 500 cards, then ten times that`,
      measured,
      budget: "12 times",
      met: ratio <= 12,
    };
  }
}
