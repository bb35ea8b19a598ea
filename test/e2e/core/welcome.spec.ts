import { savedWorld } from "../../support/saved-worlds.ts";
import { button, mage, thug } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

const picker = (seat: Seat) => seat.page.locator(".picker");
const assigned = (seat: Seat) => () => seat.run(() => game.user.character?.name ?? null);
const offer = (gm: Seat, ...ids: string[]) => gm.do((games) => game.settings.set("sorceries", "games", games), ids);

async function press(gm: Seat, id: string, label: string): Promise<void> {
  await gm.useTool("panel", "gm");
  await gm.do(() => ui.notifications.clear());
  await gm.page.locator(`.gm-panel .${id}`).getByRole("button", { name: label }).click();
}

/** Gives how many documents it added. */
async function loadStarter(gm: Seat, id: string): Promise<number> {
  await press(gm, id, "Load the starter");
  await gm.notices.waitFor({ timeout: 60_000 });
  return Number(/\d+/.exec(await gm.notices.innerText()));
}

test("the GM picks a game, and only it is offered; a player takes a ready character", async ({ gm, p1, p2 }) => {
  const offered = () =>
    gm.run(() => ({
      packs: [
        ...new Set([...document.querySelectorAll("[data-pack]")].map(({ dataset }) => dataset.pack.split("-")[0])),
      ],
      tools: [...document.querySelectorAll("[data-tool=newCharacter]")].length,
      statuses: CONFIG.statusEffects.filter(({ hud, name }) => hud && name.startsWith("SORCERIES")).map(({ id }) => id),
    }));
  await gm.sidebar("compendium");
  await gm.useTool("panel", "gm");
  const before = await offered();
  expect(before.packs.length).toBeGreaterThan(4);
  await gm.page.getByRole("button", { name: "Choose games" }).click();
  const chooser = gm.page.locator(".chooser");
  await gm.choose("Sorcery Street", chooser);
  await gm.choose("Load the starter", chooser);
  if (test.info().project.name !== "v13") await looksRight(gm, chooser, "core-chooser");
  await chooser.getByRole("button", { name: "Start playing" }).click();
  await expect.poll(offered).toEqual({ packs: ["sorceries.street"], tools: 1, statuses: ["senseless"] });
  expect(await gm.run(() => Object.keys(CONFIG.Actor.dataModels))).toContain("ancientSorcerer");
  await gm.closeWindows();
  expect(await gm.typesOffered("actors")).toEqual(["stash", "streetMage", "streetNpc"]);

  if (test.info().project.name !== "v13") await looksRight(p1, picker(p1), "core-picker");
  const noor = picker(p1).getByRole("button", { name: "Noor Haddock" });
  const character = await noor.getAttribute("data-character");
  await noor.click();
  expect(await p1.finishTour()).toHaveLength(4);
  await expect.poll(assigned(p1)).toBe("Noor Haddock");
  await expect(button(p1.page.locator(".actor-sheet"), "street.cast")).toBeEnabled();
  await expect(picker(p2).locator("[data-action=adopt]")).toHaveCount(3);
  await p2.act("core.adopt", null, { game: "street", character, user: await p2.run(() => game.user.id) });
  await expect(p2.notices).toContainText("Someone else has taken");
  await picker(p2).getByRole("button", { name: "Make my own" }).click();
  await expect(p2.page.locator(".wizard")).toBeVisible();
  await p1.closeWindows();
  await gm.card.locator("[data-action=undo]").click();
  await expect(picker(p1).locator("[data-action=adopt]")).toHaveCount(4);
  await expect.poll(assigned(p1)).toBeNull();
});

test("loading a starter again overwrites nothing, and brings back what is missing @v14", async ({ gm }) => {
  const noor = await gm.import("street-mages", "Noor Haddock");
  await gm.update(noor, { name: "Nora" });
  expect(await loadStarter(gm, "street")).toBe(3 + 9 + 7 + 5 + 1);
  const here = () => foundry.utils.fromUuidSync(game.settings.get("sorceries", "streetPlace")).name;
  expect(await gm.run(here)).toBe("The Lucky Eel");
  await gm.do(() => game.actors.getName("Mr Tallow").delete());
  expect(await loadStarter(gm, "street")).toBe(1);
  const story = await gm.run(() => game.journal.contents[0].pages.map(({ text }) => text.content).join(""));
  expect(story).toContain("@UUID[Actor.");
  expect(story).not.toContain("street-foes");
  expect(await gm.run(() => ["Nora", "Noor Haddock"].map((name) => !!game.actors.getName(name)))).toEqual([
    true,
    false,
  ]);
});

test("Foundry asks for a character at login only when there is nothing better to offer", async ({ gm, p1 }) => {
  await gm.update(await thug(gm), { "ownership.default": 3 });
  await p1.reload({ welcome: true });
  await expect(p1.userConfig).toBeVisible();
  await gm.do(() => game.actors.contents[0].delete());

  await offer(gm, "street");
  await p1.reload({ welcome: true });
  await expect(picker(p1)).toBeVisible();
  await expect(p1.userConfig).toHaveCount(0);

  const ada = await mage(gm, "Ada");
  await gm.update(ada, { [`ownership.${await p1.run(() => game.user.id)}`]: 3 });
  await expect.poll(assigned(p1)).toBe("Ada");
  await expect(picker(p1)).toHaveCount(0);

  await gm.do(() => game.actors.getName("Ada").delete());
  await expect(picker(p1)).toBeVisible();
  await mage(gm, "Bo", "Player1");
  await p1.reload({ welcome: true });
  await expect.poll(assigned(p1)).toBe("Bo");
  await expect(p1.userConfig).toHaveCount(0);
});

test("with no GM, a player's new character is assigned to them, until Undo", async ({ table, gm, p1 }) => {
  const [ada] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player1")];
  await p1.sees(ada, { isOwner: true });
  await p1.do(() => game.user.update({ character: null }));
  await table.leave(gm);
  const card = await p1.act("street.create", ada);
  expect(await assigned(p1)()).toBe("Ada");
  await p1.do((id) => game.system.api.undo(game.messages.get(id)), card);
  expect(await assigned(p1)()).toBeNull();
});

test("the picker shows ready characters as the GM has left them @v14", async ({ table, gm, p1 }) => {
  await offer(gm, "street");
  await loadStarter(gm, "street");
  const ready = picker(p1).locator("[data-action=adopt]");
  const [gone, renamed] = await ready.evaluateAll((all) => all.map(({ dataset }) => dataset.character));
  await gm.do((id) => game.actors.get(id).delete(), gone.split(".").at(-1));
  await gm.update(`Actor.${renamed.split(".").at(-1)}`, { name: "<b>Nora</b>", "system.looks": "Soot." });
  await expect(ready).toHaveCount(3);
  const user = await p1.run(() => game.user.id);
  expect(await p1.act("core.adopt", null, { game: "street", character: gone, user })).toBeNull();
  await expect(p1.notices).toContainText("removed");
  await picker(p1).getByRole("button", { name: "<b>Nora</b> Soot." }).click();
  await expect(gm.card).toContainText("Player1 plays <b>Nora</b>");
  await p1.finishTour();
  expect(await gm.run(() => game.actors.filter(({ type }) => type === "streetMage").length)).toBe(3);

  await gm.do(() => Actor.deleteDocuments([...game.actors.keys()]));
  await expect(picker(p1)).toBeVisible();
  await expect(ready).toHaveCount(0);
  await table.leave(gm);
  await expect(picker(p1)).toContainText("No GM is online");
  if (process.env.SHOTS) await looksRight(p1, picker(p1), "core-picker-no-gm");
});

test("two GMs choose at once, and a player takes a character while the starters load @host @v14", async ({
  ownWorld,
}) => {
  const { table } = await ownWorld();
  const gms = [await table.join("Gamemaster", { welcome: true }), await table.join("Assistant", { welcome: true })];
  const p1 = await table.join("Player1");
  const [first, second] = gms.map(({ page }) => page.locator(".chooser"));
  await first.locator("[value=street]").check();
  await second.locator("[value=sorcerer]").check();
  for (const gm of gms) await gm.do(() => previewHost.setLatency(100, 100));
  await second.locator("[type=submit]").click();
  await picker(p1).locator("[data-action=adopt]").first().click();
  await first.locator("[type=submit]").click();
  for (const gm of gms) await gm.page.locator(".tour").waitFor({ timeout: 60_000 });
  expect(await p1.run(() => game.settings.get("sorceries", "games"))).toEqual(["street", "sorcerer"]);
  expect(await assigned(p1)()).toBe("Dolores Vance");
  const names = await p1.run(() =>
    [...game.folders, ...game.actors].map(({ documentName, type, name }) => `${documentName} ${type} ${name}`),
  );
  expect(names).toEqual([...new Set(names)]);
  await expect(gms[1].page.locator(".actor-sheet")).toBeVisible();
});

test("a GM's tour leaves the ready characters as they were @v14", async ({ gm }) => {
  const ready = () =>
    gm.run(() => game.actors.filter(({ _stats }) => _stats.compendiumSource).map((a) => a.toObject()));
  await loadStarter(gm, "street");
  const before = await ready();
  await gm.open(`Actor.${before[0]._id}`);
  await gm.do(() => game.tours.get("sorceries.street").start());
  await gm.finishTour();
  await button(gm.page.locator(".actor-sheet", { hasText: "(practice)" }), "street.cast").click({
    modifiers: ["Shift"],
  });
  await expect(gm.card).toContainText("Mana");
  expect(await ready()).toEqual(before);

  await gm.closeWindows();
  for (let tour = 0; tour < 2; tour++) {
    await press(gm, "sorcerer", "Take the tour");
    await gm.finishTour();
    await expect(gm.page.locator(".actor-sheet .servant")).toContainText("Deputy (practice)");
    await gm.closeWindows();
  }
  expect(await gm.run(() => game.actors.size)).toBe(before.length + 3);
});

for (const [held, missing] of [
  ["awakening", "ancient"],
  ["ancient", "awakening"],
]) {
  test(`a released world with ${held}'s Wren keeps her, and gets ${missing}'s @host @v14`, async ({ ownWorld }) => {
    const OLD = "pcWrenHalloway00";
    const oldUuid = (id: string) => `Compendium.sorceries.${id}-characters.Actor.${OLD}`;
    const types = { ancient: "ancientSorcerer", awakening: "awakeningNeonate" };
    const gm = await (await ownWorld()).table.join("Gamemaster");
    const source = savedWorld("format-1-awakening.json").collections.actors.find(
      ({ name }) => name === "Wren Halloway",
    );
    const wren = held === "awakening" ? source : { name: source.name, type: types.ancient };
    await gm.do((data) => Actor.implementation.create(data, { keepId: true }), {
      ...wren,
      _id: OLD,
      folder: null,
      _stats: { compendiumSource: oldUuid(held) },
    });
    for (const id of [held, missing]) await loadStarter(gm, id);
    for (const id of [held, missing]) expect(await loadStarter(gm, id)).toBe(0);
    const wrens = await gm.run(() =>
      game.actors.filter(({ _stats }) => _stats.compendiumSource?.includes(".pcWrenHalloway")).map((a) => a.type),
    );
    expect(wrens).toEqual([types[held], types[missing]]);
    const typeAt = (uuid: string) => gm.run(async (each) => (await foundry.utils.fromUuid(each))?.type, uuid);
    expect(await typeAt(`Actor.${OLD}`)).toBe(types[held]);
    for (const id of [held, missing]) expect(await typeAt(oldUuid(id))).toBe(types[id]);
  });
}

test("in a released world, the picker offers the Wren who never loaded, and nobody who was deleted @v14", async ({
  gm,
  p1,
}) => {
  await loadStarter(gm, "ancient");
  await loadStarter(gm, "awakening");
  await gm.do(async () => {
    const [other] = game.actors.filter(({ type, name }) => type === "awakeningNeonate" && name !== "Emmot Belyeter");
    await other.delete();
    await game.actors.find(({ type, name }) => type === "awakeningNeonate" && name === "Emmot Belyeter").delete();
    await game.settings.set("sorceries", "copied", []);
  });
  await offer(gm, "awakening");
  await expect(picker(p1).locator("[data-action=adopt]")).toHaveCount(3);
  const before = await gm.run(() => game.actors.size);
  await picker(p1).getByRole("button", { name: "Emmot Belyeter" }).click();
  await p1.finishTour();
  expect(await p1.run(() => [game.user.character.type, game.actors.size])).toEqual(["awakeningNeonate", before + 1]);
});
