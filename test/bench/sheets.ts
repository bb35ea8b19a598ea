import type { Browser } from "@playwright/test";
import { type Figure, median, newWorld, rounded } from "./measure.ts";

/** Each game's character, and the item that a long list of theirs would hold. */
const SHEETS = {
  streetMage: "streetSpell",
  sorcererDemon: "sorcererAbility",
  ancientSorcerer: "ancientReagent",
  openquestCharacter: "openquestSpell",
  awakeningNeonate: "awakeningSpell",
};

/** Runs in the browser. Times opening a sheet, and rendering its template into the same window by hand. Both end with layout. */
async function openAndRender([type, itemType, count]) {
  const system = {
    description: "<p>A piece of the ceiling <em>lets go</em>, and lands on somebody who had it coming.</p>",
  };
  const items = Array.from({ length: count }, (_, index) => ({ name: `Item ${index}`, type: itemType, system }));
  const { sheet } = await Actor.implementation.create({ name: "Ada", type, items });
  const times = { open: [], bare: [] };
  for (let run = 0; run < (count > 100 ? 7 : 21); run++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    let start = performance.now();
    await sheet.render({ force: true });
    sheet.element.getBoundingClientRect();
    times.open.push(performance.now() - start);

    const context = await sheet._prepareContext({});
    const content = sheet.element.querySelector(".window-content");
    content.replaceChildren();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    start = performance.now();
    content.innerHTML = await foundry.applications.handlebars.renderTemplate(
      sheet.constructor.PARTS.sheet.template,
      context,
    );
    content.getBoundingClientRect();
    times.bare.push(performance.now() - start);
    if (content.querySelectorAll("[data-item-id]").length < count)
      throw new Error(`${type} doesn't list its ${itemType}.`);
    await sheet.close({ animate: false });
  }
  return times;
}

export async function* sheets(browser: Browser): AsyncIterable<Figure> {
  const { gm, close } = await newWorld(browser);
  for (const [type, itemType] of Object.entries(SHEETS)) {
    const usual = await gm.run(openAndRender, [type, itemType, 50]);
    const [open, bare] = [median(usual.open), median(usual.bare)];
    const measured = `${rounded(open)} ms, ${rounded(open / bare)} times the bare render`;
    yield { what: `Opening \`${type}\` with 50 items`, measured, budget: "2 times", met: open <= 2 * bare };
    const large = median((await gm.run(openAndRender, [type, itemType, 500])).open);
    yield {
      what: "The same with 500",
      measured: `${rounded(large / open)} times as long`,
      budget: "12 times",
      met: large <= 12 * open,
    };
  }
  await close();
}
