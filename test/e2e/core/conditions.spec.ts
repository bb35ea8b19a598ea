import { button, mage, row, thug } from "../street/cast.ts";
import { d, expect, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { fitsTablet } from "../table/tablet.ts";

async function fightOf(gm: Seat, actors: string[]): Promise<void> {
  await gm.do(async (uuids) => {
    const combat = await CONFIG.Combat.documentClass.create({ active: true });
    const combatants = uuids.map((uuid, place) => {
      const actor = foundry.utils.fromUuidSync(uuid);
      const [token] = actor.token ? [actor.token] : actor.getActiveTokens(true, true);
      return { actorId: actor.id, tokenId: token.id, sceneId: token.parent.id, initiative: 9 - place };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, actors);
}

const nextRound = (gm: Seat) => gm.do(() => game.combat.nextRound());

test("a GM writes a spell that slows for 1d4 rounds, a player casts it, and it counts down and ends", async ({
  gm,
  p1,
}) => {
  const ada = await gm.placeToken(await mage(gm, "Ada", "Player1"));
  const foe = await gm.placeToken(await thug(gm));
  await fightOf(gm, [ada, foe]);

  await (await gm.open(ada)).locator("[data-action=addItem][data-type=streetSpell]").click();
  await gm.page.getByRole("button", { name: "Write your own…" }).click();
  const spell = gm.page.locator(".item-sheet");
  await spell.locator("[name=name]").fill("Treacle");
  await spell.getByRole("button", { name: "Add a condition" }).click();
  await gm.dialog.getByLabel("Name").fill("Slowed");
  await gm.dialog.getByRole("radio", { name: "Snail" }).check();
  await gm.dialog.getByLabel("Change 1", { exact: true }).selectOption({ label: "Body" });
  await gm.dialog.getByRole("button", { name: "One less: Change 1" }).click();
  await gm.dialog.getByLabel("How many").first().fill("1d4");
  await expect(gm.dialog.locator(".preview")).toContainText("1d4 rounds");
  await looksRight(gm, gm.dialog, "condition-editor");
  await fitsTablet(gm, gm.dialog, "condition-editor");
  await gm.confirm();
  await expect(spell.locator("[data-carried]")).toContainText("Body −2");
  await looksRight(gm, spell, "condition-carried");
  await fitsTablet(gm, spell, "condition-carried");
  await gm.closeWindows();

  await p1.target(foe);
  await button(row(await p1.open(ada), "Treacle"), "street.cast").click();
  await expect(p1.dialog).toContainText("1d4 rounds");
  await p1.willRoll(d(20, 1));
  await gm.willRoll(d(4, 2));
  await p1.confirm();
  await expect(p1.card).toContainText("2 rounds");
  await looksRight(p1, p1.card, "condition-card");
  await expect((await p1.token(foe)).getByRole("img", { name: "Slowed" })).toBeVisible();

  const sheet = await gm.open(foe);
  await expect(sheet.locator(".condition")).toContainText(/Slowed\s+2 rounds left\s+Body −2. From Ada, by Treacle/);
  await expect(sheet.locator(".real")).toHaveText("8");
  await expect(sheet.locator("[name='system.abilities.body']")).toHaveValue("10");
  await looksRight(gm, sheet, "condition-sheet");

  await p1.sidebar("combat");
  await nextRound(gm);
  await expect(p1.tracker).toContainText("Slowed 1 round left");
  await expect(sheet.locator(".condition")).toContainText("1 round left");
  await nextRound(gm);
  await expect(gm.card).toContainText("Slowed ends");
  await expect(sheet.locator(".condition, .real")).toHaveCount(0);
  await expect((await p1.token(foe)).getByRole("img", { name: "Slowed" })).toHaveCount(0);
});

test("a GM puts a condition on anyone in two clicks, and a private one is drawn for its bearer alone @v14", async ({
  gm,
  p1,
  p2,
}) => {
  const ada = await gm.placeToken(await mage(gm, "Ada", "Player1"));
  const bo = await gm.placeToken(await mage(gm, "Bo", "Player2"));
  await fightOf(gm, [ada, bo]);
  await gm.setMode("gm");
  await gm.sidebar("combat");
  await gm.tracker.getByRole("button", { name: "Add a condition to Bo" }).click();
  const picker = gm.page.locator(".action-menu");
  await looksRight(gm, picker, "condition-picker");
  await picker.getByRole("button", { name: /^Marked/ }).click();

  await expect(gm.tracker).toContainText("Marked");
  await looksRight(gm, gm.tracker, "condition-tracker");
  await expect((await p2.token(bo)).getByRole("img", { name: "Marked" })).toBeVisible();
  await p1.sees(bo, { "system.conditions.length": 1 });
  await expect((await p1.token(bo)).getByRole("img", { name: "Marked" })).toHaveCount(0);
  await expect(await p1.sidebar("combat")).not.toContainText("Marked");

  const sheet = await p2.open(bo);
  await sheet.getByRole("button", { name: "End Marked" }).click();
  await expect(gm.tracker).not.toContainText("Marked");
});
