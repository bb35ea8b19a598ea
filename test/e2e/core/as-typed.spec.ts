// Whatever people type reaches dialogs, cards and journals whole, and stays text.
import { CHRONICLE, neonate, openTable } from "../awakening/cast.ts";
import { button, sorcerer } from "../sorcerer/cast.ts";
import { expect, test } from "../table/index.ts";

test("a dialog opens whatever the sheet holds, and names a bad value by its label @v14", async ({ gm, p1 }) => {
  const [telltale, priceIs] = ["A long scar.".repeat(100), "Cold hands.\nColder heart."];
  const ada = await sorcerer(gm, "Ada", "Player1", { telltale, priceIs, kicker: "A letter", price: 1200 });
  await button(await p1.open(ada), "kicker").dispatchEvent("click");
  await expect(p1.dialog.locator("[name=telltale]")).toHaveValue(telltale);
  await expect(p1.dialog.locator("[name=priceIs]")).toHaveValue(priceIs);
  await expect(p1.dialog.locator(".notice.bad")).toContainText("Check “Price”. It must be a whole number");
  await p1.dialog.locator("[name=price]").fill("2");
  await p1.confirm();
  await gm.sees(ada, { "system.telltale": telltale, "system.priceIs": priceIs, "system.price": 2 });
});

test("the chronicle shows notes, readings and the Goal as they were typed @v14", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const sly = `Took [[1d100]] coins from @UUID[${ada}]{Ada} at https://example.invalid [[/act awakening.roll]]`;
  const goal = `${sly}\n\n${"Then home. ".repeat(400)}The end.`;
  // A card that quotes so much is beyond the usual budget.
  await gm.do((card) => game.messages.get(card).delete(), await gm.act("awakening.goal", null, { goal }));
  await gm.act("awakening.draw", ada, { kind: "situation", label: sly });
  const [id] = Object.keys(await gm.read(CHRONICLE, "flags.sorceries.laid"));
  await gm.act("awakening.read", null, { id, note: `First line\n${sly}` });
  const table = await openTable(gm);
  expect(await table.locator(".draws .prompt").innerText()).toContain("First line\nTook");
  await table.locator("[data-act='awakening.goal']").click();
  await expect(gm.dialog.locator("[name=goal]")).toHaveValue(goal);
  await gm.closeWindows();
  await gm.act("awakening.chapterEnd", null, { notes: sly, targets: [] });
  await gm.act("awakening.gameEnd", null, { epilogue: sly });

  const pages = await gm.run(async (uuid) => {
    const shown = document.body.appendChild(document.createElement("div"));
    for (const { text } of foundry.utils.fromUuidSync(uuid).pages)
      shown.innerHTML += await foundry.applications.ux.TextEditor.implementation.enrichHTML(text.content);
    const seen = { text: shown.innerText, links: shown.querySelectorAll("a").length };
    shown.remove();
    return seen;
  }, CHRONICLE);
  expect(pages.links).toBe(0);
  expect(pages.text.split(sly)).toHaveLength(7);
  expect(pages.text).toMatch(/First line\n+Took/);
  await expect(gm.cards.locator(".card a")).toHaveCount(0);
});

/** Runs in the browser. Presses each of a sheet's buttons that has a dialog, and dismisses that. */
async function openEachDialog(sheet: Element) {
  const buttons = [...sheet.querySelectorAll<HTMLElement>("[data-act]:not([data-instant])")];
  const actions = new Map(buttons.toReversed().map((each) => [each.dataset.act, each]));
  const shown = () => document.querySelector<HTMLElement>(".form-dialog .foot [data-action=close], .notification");
  const refused = [];
  for (const [action, each] of actions) {
    each.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (!shown()) await new Promise((resolve) => setTimeout(resolve, 5));
    if (shown()!.matches(".notification")) refused.push(`${action}: ${shown()!.textContent}`);
    shown()!.click();
    while (shown()) await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return { opened: actions.size, refused };
}

test("in each game, every button opens its dialog when every box is filled to the brim @v14", async ({ gm }) => {
  for (const type of ["streetMage", "sorcererSorcerer", "ancientSorcerer", "openquestCharacter", "awakeningNeonate"]) {
    const uuid = await gm.run(async (wanted) => {
      const entry = game.packs.contents.flatMap(({ index }) => index.contents).find((each) => each.type === wanted);
      const actor = await Actor.implementation.create((await foundry.utils.fromUuid(entry.uuid)).toObject());
      for (const held of [actor, ...actor.items]) {
        const { element } = await held.sheet.render({ force: true });
        const boxes = [...element.querySelectorAll("input[type=text][name]:not([data-dice]), textarea[name]")];
        const full = ({ name, dataset }) => [name, "whole" in dataset ? +dataset.max || 999 : "Long. ".repeat(900)];
        await held.update(Object.fromEntries(boxes.filter(({ name }) => !/\.\d+\./.test(name)).map(full)));
        await held.sheet.close({ animate: false });
      }
      return actor.uuid;
    }, type);
    const { opened, refused } = await (await gm.open(uuid)).evaluate(openEachDialog);
    expect(refused).toEqual([]);
    expect(opened).toBeGreaterThan(4);
    await gm.closeWindows();
  }
});
