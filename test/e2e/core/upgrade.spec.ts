import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HP } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";
import { named, SAVED_WORLDS, savedWorld } from "../../support/saved-worlds.ts";

/** A world that has had the repairs of repairs.spec.ts, so that the GM is told only what the test is about. */
function load() {
  const world = savedWorld();
  world.collections.settings.push({ _id: "repairs000000000", key: "sorceries.repairs", value: '["tokens"]' });
  return world;
}
const version = (world: any) => world.collections.settings.find(({ key }) => key === "sorceries.schemaVersion");

/** Calls `visit` on the `system` of every document, embedded ones and tokens' differences included. */
function eachSystem(value: any, visit: (system: any) => void): void {
  if (typeof value !== "object" || value === null) return;
  if (typeof value.system === "object" && value.system) visit(value.system);
  for (const [key, each] of Object.entries(value)) if (key !== "system") eachSystem(each, visit);
}

for (const file of SAVED_WORLDS) {
  test(`${file} opens whole @host ${file.includes("street") ? "" : "@v14"}`, async ({ ownWorld }) => {
    const world = savedWorld(file);
    const gm = await (await ownWorld({ world })).table.join("Gamemaster");
    await expect(gm.card).toContainText("Tokens now show");
    await gm.do(() => game.messages.contents.at(-1).delete());
    for (const { prototypeToken, _stats } of world.collections.actors) {
      for (const repaired of ["displayName", "displayBars", "sight"]) delete prototypeToken[repaired];
      for (const stamped of ["coreVersion", "modifiedTime", "lastModifiedBy"]) delete _stats[stamped];
    }
    const found = await gm.run(async () => {
      const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => token.actor));
      for (const { sheet } of [...game.actors, ...game.items, ...tokens]) {
        await sheet.render({ force: true });
        await sheet.close({ animate: false });
      }
      return Object.fromEntries(
        ["actors", "items", "messages"].map((key) => [key, game[key].map((each) => each.toObject())]),
      );
    });
    for (const [key, documents] of Object.entries(found)) expect(documents).toMatchObject(world.collections[key]);
    await expect(gm.page.locator("#chat .card .card-title")).toHaveCount(world.collections.messages.length);
    await gm.card.locator("[data-action=undo]").click();
    await expect(gm.card).toContainText("Undone by");
    await expect(gm.card).not.toContainText("Left as it was");
  });
}

test("a value that a field can't hold is repaired once, and the GM is told @host", async ({ ownWorld }) => {
  const world = load();
  const noor = named(world.collections.actors, "Noor Haddock");
  noor.system.mana.value = "<b>lots</b>";
  noor.system.level = null;
  named(noor.items, "Loose Masonry").system.effect = "pain";
  world.collections.scenes[0].tokens[0].delta.system.hp.value = "hurt";
  const { table, saved } = await ownWorld({ world });
  const p1 = await table.join("Player1");
  await expect((await p1.open(`Actor.${noor._id}`)).locator(`[name="${HP}"]`)).toHaveValue(`${noor.system.hp.value}`);
  const gm = await table.join("Gamemaster");
  await expect(gm.card.locator(".card p")).toHaveText([
    `Noor Haddock: mana.value held "<b>lots</b>", which can't be stored there. It now holds 3.`,
    "Noor Haddock: level held null, which can't be stored there. It now holds 1.",
    `Loose Masonry: effect held "pain", which can't be stored there. It now holds "other".`,
    `Doorstep Thug: hp.value held "hurt", which can't be stored there. It now holds 4.`,
  ]);
  await expect(p1.card).not.toContainText("held");
  await gm.reload();
  await gm.act("street.save", `Actor.${noor._id}`);
  const after = await saved();
  expect(after.collections.messages).toHaveLength(world.collections.messages.length + 2);
  expect(JSON.stringify(after.collections.actors)).not.toMatch(/lots|"pain"/);
});

/** No format is older than 1, so this makes one up: format 0 called `hp` `health`, and a card's `steps` `rows`. */
const MIGRATIONS = `
const rename = (from, to) => ({ 1(system) { if (from in system) { system[to] = system[from]; delete system[from]; } } });
Hooks.once("init", () => {
  for (const type of ["streetMage", "streetNpc"]) CONFIG.Actor.dataModels[type].migrations = rename("health", "hp");
  CONFIG.Item.dataModels.streetSpell.migrations = rename("formula", "dice");
  CONFIG.ChatMessage.dataModels.card.migrations = rename("rows", "steps");
});`;

test("a migration reaches documents, tokens, cards and world compendia, and can run twice @host", async ({
  ownWorld,
}) => {
  const [current, world] = [load(), load()];
  version(world).value = "0";
  eachSystem(world, (system) => {
    if ("schemaVersion" in system) system.schemaVersion = 0;
    const isSpell = "scales" in system;
    for (const [to, from] of Object.entries({ hp: "health", steps: "rows", ...(isSpell && { dice: "formula" }) })) {
      if (to in system) system[from] = system[to];
      delete system[to];
    }
  });
  const alterSystem = (folder: string) => {
    const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
    writeFileSync(join(folder, "older.js"), MIGRATIONS);
    manifest.esmodules.push("older.js");
    writeFileSync(join(folder, "system.json"), JSON.stringify(manifest));
  };
  const { table, saved } = await ownWorld({ world, alterSystem });
  const gm = await table.join("Gamemaster");
  await expect(gm.card).toContainText("brought up to format 1");
  await gm.do(() => game.settings.set("sorceries", "schemaVersion", 0));
  await gm.reload();
  await gm.page.waitForFunction(() => game.settings.get("sorceries", "schemaVersion") === 1);
  expect(await gm.run(() => game.scenes.active.tokens.map(({ actor }) => actor.system.hp.value))).toEqual([1, 3]);
  expect(await gm.run(() => game.packs.get("world.rogues").locked)).toBe(true);
  table.touched.clear();

  const after = await saved();
  const systems = (value: any) => {
    const found: any[] = [];
    eachSystem(value, (system) => found.push({ shared: [], ...system }));
    return found;
  };
  expect(after.collections.messages.pop().content).toContain("brought up");
  for (const key of ["actors", "items", "messages"]) {
    expect(systems(after.collections[key])).toEqual(systems(current.collections[key]));
  }
  expect(systems(after.packs)).toEqual(systems(current.packs));
});

test("a world from a newer version is left untouched @host", async ({ ownWorld }) => {
  const world = load();
  version(world).value = "2";
  eachSystem(world, (system) => Object.assign(system, { schemaVersion: 2, wings: 2 }));
  const { table, saved } = await ownWorld({ world });
  const gm = await table.join("Gamemaster");
  await expect(gm.notices).toContainText("saved by a newer version of Sorceries");
  const noor = `Actor.${named(world.collections.actors, "Noor Haddock")._id}`;
  expect(await gm.act("street.damage", noor, { amount: 1 })).toBeNull();
  await (await gm.open(noor)).getByRole("button", { name: "One less: Mana" }).click();
  await expect(gm.notices).toHaveCount(3);
  expect(await saved()).toEqual(world);
});
