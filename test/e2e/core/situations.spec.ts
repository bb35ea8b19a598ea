import { projectRoot } from "../../../tools/shared/files.ts";
import { readManifest } from "../../../tools/shared/manifest.ts";
import { expect, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

const GAMES = readManifest(projectRoot).packs.flatMap(({ name }) => /^(\w+)-situations$/.exec(name)?.[1] ?? []);

async function offered(gm: Seat, id: string) {
  await gm.closeWindows();
  await gm.useTool("panel", "gm");
  await gm.page.locator(`.gm-panel .${id}`).getByRole("button", { name: "Situations" }).click();
  await gm.page.locator(".action-menu").waitFor();
  return gm.page.locator(".action-menu [data-action=choose]");
}

const scenes = (gm: Seat) =>
  gm.run(() =>
    game.scenes
      .filter((scene) => scene.toObject()._stats.compendiumSource)
      .map(({ uuid, active, tokens }) => ({
        uuid,
        active,
        alive: tokens.size > 0 && !tokens.some(({ actor }) => !actor),
      })),
  );

/** Leaves no scene active. What it gives lists each scene that has been shown to the players since, however briefly. */
async function watchShown(gm: Seat) {
  await gm.do(async () => {
    await game.scenes.active.update({ active: false });
    const shown = (globalThis.shownScenes = []);
    for (const hook of ["createScene", "updateScene"])
      Hooks.on(hook, ({ active, name, tokens }) => {
        if (active) shown.push([name, tokens.size]);
      });
  });
  return () => gm.run(() => globalThis.shownScenes);
}

test("one click loads a situation, unseen and with live links, and overwrites nothing", async ({ gm }) => {
  const shown = await watchShown(gm);
  for (const id of GAMES) {
    const first = (await offered(gm, id)).first();
    if (id === GAMES[0]) await looksRight(gm, gm.page.locator(".action-menu"), "core-situations");
    await first.click();
    const links = gm.page.locator(".application a.content-link[data-uuid^='Scene.']");
    await expect(links.first()).toBeAttached({ timeout: 60_000 });
    await expect(gm.page.locator(".application a.content-link.broken")).toHaveCount(0);
  }
  const loaded = await scenes(gm);
  expect(loaded).toMatchObject(GAMES.map(() => ({ active: false, alive: true })));
  expect(await shown()).toEqual([["Empty scene", 0]]);

  const journal = await gm.run(() => game.journal.find((each) => each.flags.sorceries?.situation).uuid);
  const sizes = () => gm.run(() => [game.actors.size, game.journal.size, game.scenes.size, game.folders.size]);
  const before = await sizes();
  await gm.update(journal, { name: "Mine" });
  for (const { uuid } of loaded) await gm.do(async (each) => (await fromUuid(each)).delete(), uuid);
  for (const [place, id] of GAMES.entries()) {
    await (await offered(gm, id)).first().click();
    await expect.poll(() => scenes(gm)).toHaveLength(place + 1);
  }
  expect(await sizes()).toEqual(before);
  await gm.sees(journal, { name: "Mine" });
});

test("a scene that is imported by hand arrives unseen, and brings its tokens' actors", async ({ gm }) => {
  const shown = await watchShown(gm);
  const pack = `${GAMES[0]}-scenes`;
  await gm.import(pack, await gm.run((key) => game.packs.get(`sorceries.${key}`).index.contents[0].name, pack));
  expect(await scenes(gm)).toMatchObject([{ alive: true }]);
  expect(await shown()).toEqual([["Empty scene", 0]]);
});
