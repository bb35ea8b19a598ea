// In each game: a player takes a character, sees the map through its token, drags a spell on, casts it, and is called on.
import { expect, type Seat, test } from "../table/index.ts";

interface Job {
  /** Where the spell comes from: a compendium or, as Awakening ships none, the GM. */
  pack?: string;
  spell: string;
  cast: string;
  bars: number;
  request: string;
  settled?: object;
}

const JOBS: Record<string, Job> = {
  street: { pack: "street-grimoires", spell: "Wet Floor", cast: "street.cast", bars: 2, request: "street.save" },
  sorcerer: { pack: "sorcerer-abilities", spell: "Hint", cast: "sorcerer.use", bars: 1, request: "sorcerer.check" },
  ancient: { pack: "ancient-schools", spell: "Telekinesis", cast: "ancient.cast", bars: 2, request: "ancient.roll" },
  openquest: { pack: "openquest-spells", spell: "Divine", cast: "openquest.cast", bars: 2, request: "openquest.test" },
  awakening: { spell: "Lamplight", cast: "awakening.cast", bars: 2, request: "awakening.roll", settled: { dc: 9 } },
};

async function placeFoe(gm: Seat, id: string): Promise<string> {
  return gm.placeToken(await gm.create("Actor", { name: "Stranger", type: `${id}Npc` }));
}

for (const [id, { pack, spell, cast, bars, request, settled = {} }] of Object.entries(JOBS)) {
  // What differs between the generations is shared by the games, so one of them meets it for all.
  const tags = id === "street" ? "@host" : "@host @v14";
  test(`${id}: from taking a character to casting a spell and being called on ${tags}`, async ({ gm, p1 }) => {
    await gm.do((chosen) => game.settings.set("sorceries", "games", [chosen]), id);
    await gm.do(() => game.scenes.active.update({ tokenVision: true }));
    await p1.page.locator(".picker [data-action=adopt]").first().click();
    await p1.finishTour();
    const hero = await p1.run(() => game.user.character.uuid);
    const sheet = p1.page.locator(".actor-sheet");

    const foe = await placeFoe(gm, id);
    await expect(await p1.token(foe)).toHaveCount(0);
    await gm.placeToken(hero);
    await expect(await p1.token(foe)).toHaveCount(1);
    await expect((await p1.token(hero)).locator("meter")).toHaveCount(bars);
    await expect(await p1.token(hero)).toContainText(await p1.read(hero, "name"));

    expect(await p1.run((name) => game.user.character.items.getName(name), spell)).toBeUndefined();
    if (pack) await p1.dragFromPack(pack, spell, sheet);
    else {
      await gm.create("Item", { name: spell, type: "awakeningSpell" }, { default: 2 });
      await p1.dragFromSidebar("items", spell, sheet);
      await sheet.locator("nav [data-tab=magic]").click();
    }
    await sheet.locator("[data-item-id]").filter({ hasText: spell }).locator(`[data-act="${cast}"]`).first().click();
    await p1.confirm();
    await expect(gm.card).toContainText(spell);
    await expect(p1.card.locator("[data-action=undo]")).toBeInViewport();

    await p1.closeWindows();
    await p1.sidebar("combat");
    await gm.act("core.request", null, { action: request, settled, targets: [hero] });
    await expect(gm.card.locator(".die")).toHaveCount(0);
    await p1.popUps
      .locator("[data-action=answer]")
      .first()
      .click({ modifiers: ["Shift"] });
    await expect(gm.card.locator(".die").first()).toBeVisible();
  });
}
