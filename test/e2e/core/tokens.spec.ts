// Tokens on a map: what they see, what they show, and their statuses.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sorcerer as ancientSorcerer } from "../ancient/cast.ts";
import { neonate } from "../awakening/cast.ts";
import { person } from "../openquest/cast.ts";
import { button, HP, mage, thug } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";

function useVision(gm: Seat): Promise<void> {
  return gm.do(() => game.scenes.active.update({ tokenVision: true }));
}

async function targetsListed(seat: Seat, actor: string): Promise<string[]> {
  await button(await seat.open(actor), "street.attack").click();
  await seat.dialog.waitFor();
  const listed = await seat.dialog.locator("[data-options=pick] label strong").allInnerTexts();
  await seat.closeWindows();
  return listed.map((name) => name.trim());
}

test("every shipped actor's token is set up like a new one's, and only those that players play can see", async ({
  gm,
}) => {
  const { shipped, usual } = await gm.run(async () => {
    const setUp = ({ prototypeToken: { displayName, displayBars, bar1, bar2, sight } }) => {
      return { displayName, displayBars, bars: [bar1.attribute, bar2.attribute], sight: sight.enabled };
    };
    const types = Actor.TYPES.filter((type) => type !== "base");
    const made = await Actor.implementation.createDocuments(types.map((type) => ({ name: type, type })));
    const packs = await Promise.all(game.packs.filter((p) => p.documentName === "Actor").map((p) => p.getDocuments()));
    return {
      usual: Object.fromEntries(made.map((actor) => [actor.type, setUp(actor)])),
      shipped: packs.flat().map((actor) => [actor.name, actor.type, setUp(actor)]),
    };
  });
  expect(shipped.length).toBeGreaterThan(50);
  for (const [name, type, token] of shipped) expect.soft(token, name).toEqual(usual[type]);
  expect(Object.keys(usual).filter((type) => usual[type].sight)).toEqual(
    expect.arrayContaining(["streetMage", "sorcererSorcerer", "ancientSorcerer", "openquestCharacter"]),
  );
  expect(usual.awakeningSidekick).toMatchObject({ sight: true, displayName: 30, displayBars: 40 });
  expect(usual.sorcererDemon).toEqual({ sight: false, displayName: 20, displayBars: 20, bars: [null, null] });
});

test("a token shows its name and bars, and no one else's secrets @host", async ({ gm, p1, p2 }) => {
  await useVision(gm);
  const ada = await gm.placeToken(await person(gm, "Ada", "Player1", ["Blast"], { secret: true }));
  const bo = await gm.placeToken(await mage(gm, "Bo", "Player2"));
  const foe = await gm.placeToken(await thug(gm));
  await expect((await p1.token(ada)).locator("meter")).toHaveCount(2);
  await expect(await p1.token(bo)).toContainText("Bo");
  await expect(await p2.token(ada)).toContainText("Ada");
  await expect(await p2.token(foe)).not.toContainText("Thug");
  for (const other of [ada, foe]) await expect((await p2.token(other)).locator("meter, input")).toHaveCount(0);
  await expect((await gm.token(foe)).locator("meter")).toHaveCount(2);

  await gm.do(() => game.scenes.active.tokens.contents[0].update({ displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS }));
  await expect((await p2.token(ada)).locator("meter")).toHaveCount(1);
});

test("a player's lists hold only the tokens that they can see @host", async ({ gm, p1 }) => {
  await useVision(gm);
  const ada = await gm.placeToken(await mage(gm, "Ada", "Player1"));
  await gm.placeToken(await thug(gm, "Lookout"));
  await gm.placeToken(await thug(gm, "Mimic"), { disposition: -2 });
  const ghost = await gm.placeToken(await thug(gm, "Ghost"));
  await gm.do((uuid) => foundry.utils.fromUuidSync(uuid).toggleStatusEffect("invisible"), ghost);
  const hasLevels = await gm.run(() => game.release.generation >= 14);
  if (hasLevels) await gm.placeToken(await thug(gm, "Sniper"), { level: "rooftop000000000" });
  await gm.placeToken(await thug(gm, "Runner"));
  await p1.page.waitForFunction(() => game.scenes.active.tokens.getName("Runner"));
  expect(await targetsListed(p1, ada)).toEqual(["Lookout", "Runner"]);

  // With no map there are no lines of sight, but there are still floors.
  await p1.do(() => game.settings.set("core", "noCanvas", true));
  expect(await targetsListed(p1, ada)).toEqual(["Lookout", "Ghost", "Runner"]);
  await p1.do(() => game.settings.set("core", "noCanvas", false));
});

test("each status is offered once, Blinded cuts vision, and death covers the token @host", async ({ gm, p1, p2 }) => {
  await useVision(gm);
  const ada = await gm.placeToken(await ancientSorcerer(gm, "Ada", "Player1"));
  const bo = await gm.placeToken(await neonate(gm, "Bo", "Player2"));
  const foe = await gm.placeToken(await thug(gm));
  const likeThese = async (seat: Seat, actor: string) =>
    (await seat.statusesOffered(actor)).filter((name) => /Asleep|Blind|Unconscious|Senseless|Incap/.test(name)).sort();
  expect(await likeThese(p1, ada)).toEqual(["Asleep", "Blinded", "Incapacitated"]);
  expect(await likeThese(p2, bo)).toEqual(["Asleep", "Blinded", "Unconscious"]);
  expect(await likeThese(gm, foe)).toEqual(["Asleep", "Blinded", "Senseless"]);

  await expect(await p1.token(foe)).toBeVisible();
  await gm.act("ancient.blind", ada, { turns: 1 });
  await expect(await p1.token(foe)).toHaveCount(0);
  await gm.act("street.die", foe);
  await expect((await p2.token(foe)).locator(".status.overlay")).toHaveCount(1);
});

test("a module may register a status of the same id @host @v14", async ({ ownWorld }) => {
  const alterSystem = (folder: string) => {
    const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
    const status = JSON.stringify({ id: "incapacitated", name: "Out of it", img: "icons/svg/daze.svg" });
    writeFileSync(join(folder, "module.js"), `Hooks.once("init", () => CONFIG.statusEffects.push(${status}));`);
    writeFileSync(
      join(folder, "system.json"),
      JSON.stringify({ ...manifest, esmodules: [...manifest.esmodules, "module.js"] }),
    );
  };
  const { table } = await ownWorld({ alterSystem });
  const gm = await table.join("Gamemaster");
  const ada = await gm.placeToken(await ancientSorcerer(gm, "Ada"));
  await gm.act("ancient.soak", ada, { amount: 7, soak: false });
  await gm.sees(ada, { statuses: ["incapacitated"] });
  expect(await gm.statusesOffered(await gm.placeToken(await thug(gm)))).toContain("Out of it");
  table.touched.clear();
});

test("an effect that has expired reads so, can be started again, and is no obstacle to a status @v14", async ({
  gm,
}) => {
  test.skip(await gm.run(() => game.release.generation < 14), "Nothing expires in v13.");
  const ada = await mage(gm, "Ada");
  await gm.do((uuid) => {
    const duration = { value: 60, units: "seconds" };
    const changes = [{ key: "system.abilities.body", type: "add", value: 2 }];
    return foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [
      { name: "Strong", duration, system: { changes } },
      { name: "Napping", duration: { ...duration }, statuses: ["senseless"] },
    ]);
  }, ada);
  const sheet = await gm.open(ada);
  await sheet.locator("nav [data-tab=effects]").click();
  const strong = sheet.locator(".item-row").filter({ hasText: "Strong" });
  await gm.do(() => game.time.advance(61));
  await gm.sees(ada, { "system.abilities.body": 10, statuses: [] });
  await expect(strong.locator(".switch")).toHaveAttribute("aria-pressed", "false");
  await expect(strong).toContainText("Expired");

  await strong.locator(".switch").click();
  await gm.sees(ada, { "system.abilities.body": 12 });
  await gm.do(() => game.time.advance(30));
  await gm.act("street.damage", ada, { amount: 9 });
  await gm.sees(ada, { [HP]: 0, "system.abilities.body": 12, statuses: ["senseless"] });
});

test("Sense and initiative go by the actor's scene, and a token added later joins no second time", async ({
  gm,
  p1,
}) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  const [near, far] = [await person(gm, "Near"), await person(gm, "Far")];
  await gm.placeToken(far);
  const cellar = await gm.create("Scene", { name: "Cellar" });
  await gm.do(
    async ([scene, ...actors]) => {
      const tokens = await Promise.all(actors.map((uuid) => foundry.utils.fromUuidSync(uuid).getTokenDocument()));
      await foundry.utils.fromUuidSync(scene).createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      );
    },
    [cellar, ada, near],
  );
  await p1.act("openquest.sense", ada, { seek: "life" });
  await expect(gm.card).toContainText("Near");
  await expect(gm.card).not.toContainText("Far");

  const late = await person(gm, "Late");
  await gm.create("Combat", { active: true });
  for (const actor of [ada, late]) await gm.act("openquest.initiative", actor);
  await gm.placeToken(late);
  await gm.do(() => game.scenes.active.tokens.getName("Late").toggleCombatant());
  const fighters = await gm.run(() =>
    game.combat.combatants.map(({ name, token, initiative }) => [name, token?.parent.name, initiative !== null]),
  );
  expect(fighters).toEqual([
    ["Ada", "Cellar", true],
    ["Late", "Scene", true],
  ]);
});
