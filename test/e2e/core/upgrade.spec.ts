import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HP } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";
import {
  comparable,
  named,
  SAVED_WORLDS,
  savedCards,
  savedWorld,
  shouldReadAsSaved,
} from "../../support/saved-worlds.ts";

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

/** Runs in the browser. */
async function openEachSheet(): Promise<void> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => token.actor));
  for (const { sheet } of new Set([...game.actors, ...game.items, ...tokens])) {
    await sheet.render({ force: true });
    await sheet.close({ animate: false });
  }
}

// test/foundry/format-1.test.ts compares each saved world's data, and answers and undoes all of its cards.
for (const file of SAVED_WORLDS.filter((name) => !/in-play|street/.test(name))) {
  test(`${file} opens, with each of its sheets and cards @host @v14`, async ({ ownWorld }) => {
    const world = savedWorld(file);
    const gm = await (await ownWorld({ world })).table.join("Gamemaster");
    await expect(gm.card).toContainText("brought up to format 2");
    await gm.do(() => game.messages.contents.at(-1).delete());
    await gm.run(openEachSheet);
    await expect(gm.page.locator("#chat .card .card-title")).toHaveCount(world.collections.messages.length);
    await gm.card.locator("[data-action=undo]").click();
    await expect(gm.card).toContainText("Undone by");
    await expect(gm.card).not.toContainText("Left as it was");
  });
}

// Street's is the quickest to save on both generations, and OpenQuest's has the most that moves.
for (const file of ["format-1-street-in-play.json", "format-1-openquest-in-play.json"]) {
  test(`${file} is upgraded and saved, and reads as it did @host ${file.includes("street") ? "" : "@v14"}`, async ({
    ownWorld,
  }) => {
    const world = savedWorld(file);
    const { table, saved } = await ownWorld({ world });
    const gm = await table.join("Gamemaster");
    await expect(gm.card).toContainText("brought up to format 2", { timeout: 60_000 });
    await gm.do(() => game.messages.contents.at(-1).delete());
    await gm.reload();

    await gm.run(openEachSheet);
    const texts = await gm.run(() => {
      const cards = [...document.querySelectorAll("#chat .chat-log > [data-message-id]:has(.card-title)")];
      return Object.fromEntries(cards.map((each) => [each.dataset.messageId, each.querySelector(".card").textContent]));
    });
    const before = savedCards(file).Gamemaster;
    expect(Object.keys(texts).toSorted()).toEqual(Object.keys(before).toSorted());
    const actions = await gm.run(() => game.messages.map(({ id, system }) => [id, system.steps?.[0].action]));
    const unchanged = actions.filter(([id, action]) => id in before && shouldReadAsSaved(action, texts[id]));
    expect(unchanged.length).toBeGreaterThan(10);
    for (const [id] of unchanged) expect.soft(comparable(texts[id]), id).toBe(before[id]);

    const last = gm.cardFor(
      await gm.cards
        .filter({ has: gm.page.locator("[data-action=undo]") })
        .last()
        .getAttribute("data-message-id"),
    );
    await last.locator("[data-action=undo]").click();
    await expect(last).toContainText("Undone by");
    await expect(last).not.toContainText("Left as it was");

    const { actors, items, messages } = (await saved()).collections;
    eachSystem([actors, items, messages.filter(({ type }) => type === "card")], (system) => {
      if ("mended" in system) expect(system).toMatchObject({ schemaVersion: 2, mended: [] });
      expect(Object.keys(system)).not.toContain("shared");
    });
  });
}

test("a value that a field can't hold is repaired once, and the GM is told @host @v14", async ({ ownWorld }) => {
  const world = load();
  const noor = named(world.collections.actors, "Noor Haddock");
  noor.system.mana.value = "<b>lots</b>";
  noor.system.level = null;
  named(noor.items, "Loose Masonry").system.effect = "pain";
  world.collections.scenes[0].tokens[0].delta.system.hp.value = "hurt";
  const { table, saved } = await ownWorld({ world });
  const p1 = await table.join("Player1");
  await expect((await p1.open(`Actor.${noor._id}`)).locator(`[name="${HP}"]`)).toHaveValue(`${noor.system.hp.value}`);
  await expect(p1.page.locator("#chat .card-title")).toHaveCount(world.collections.messages.length);
  expect(await p1.act("street.save", `Actor.${noor._id}`)).toBeNull();
  const gm = await table.join("Gamemaster");
  await expect(gm.card.locator(".card p")).toHaveText([
    /brought up to format 2/,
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

/** Format 2 moved none of Sorcery Street's data, so this pretends that format 1 called `hp` `health`, and `dice` `formula`. */
const MIGRATIONS = `
const rename = (from, to) => ({ 2(system) { if (from in system) { system[to] = system[from]; delete system[from]; } } });
Hooks.once("init", () => {
  for (const type of ["streetMage", "streetNpc"]) CONFIG.Actor.dataModels[type].migrations = rename("health", "hp");
  CONFIG.Item.dataModels.streetSpell.migrations = rename("formula", "dice");
  CONFIG.ChatMessage.dataModels.card.migrations = rename("rows", "steps");
});`;

test("a migration reaches documents, tokens, cards and world compendia, and can run twice @host", async ({
  ownWorld,
}) => {
  const [current, world] = [load(), load()];
  eachSystem(world, (system) => {
    const isSpell = "scales" in system;
    for (const [to, from] of Object.entries({ hp: "health", ...(isSpell && { dice: "formula" }) })) {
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
  await expect(gm.card).toContainText("brought up to format 2");
  await gm.do(() => game.settings.set("sorceries", "schemaVersion", 1));
  await gm.reload();
  await gm.page.waitForFunction(() => game.settings.get("sorceries", "schemaVersion") === 2);
  expect(await gm.run(() => game.scenes.active.tokens.map(({ actor }) => actor.system.hp.value))).toEqual([1, 3]);
  expect(await gm.run(() => game.packs.get("world.rogues").locked)).toBe(true);
  table.touched.clear();

  const after = await saved();
  const systems = (value: any) => {
    const found: any[] = [];
    eachSystem(value, (system) => found.push({ ...system, schemaVersion: 2 }));
    return found;
  };
  expect(after.collections.messages.pop().content).toContain("brought up");
  expect(after.collections.messages).toHaveLength(current.collections.messages.length);
  for (const key of ["actors", "items"]) {
    expect(systems(after.collections[key])).toMatchObject(systems(current.collections[key]));
  }
  expect(systems(after.packs)).toMatchObject(systems(current.packs));
  const { scenes, ...whole } = after.collections;
  expect(JSON.stringify([whole, after.packs])).not.toMatch(/"schemaVersion":1|"health":/);
});

test("a world from a newer version is left untouched @host @v14", async ({ ownWorld }) => {
  const world = load();
  version(world).value = "3";
  eachSystem(world, (system) => Object.assign(system, { schemaVersion: 3, wings: 2 }));
  const { table, saved } = await ownWorld({ world });
  const gm = await table.join("Gamemaster");
  await expect(gm.notices).toContainText("saved by a newer version of Sorceries");
  const noor = `Actor.${named(world.collections.actors, "Noor Haddock")._id}`;
  expect(await gm.act("street.damage", noor, { amount: 1 })).toBeNull();
  await (await gm.open(noor)).getByRole("button", { name: "One less: Mana" }).click();
  await expect(gm.notices).toHaveCount(3);
  expect(await saved()).toEqual(world);
});

test("what was exported in format 1 is migrated as it is imported", async ({ gm }) => {
  const { actors, scenes } = savedWorld("format-1-openquest-in-play.json").collections;
  const caster = actors.find(({ system }) => system.running?.length);
  const copy = await gm.create("Actor", { name: "Blank", type: caster.type });
  await gm.do(([uuid, json]) => foundry.utils.fromUuidSync(uuid).importFromJSON(json), [copy, JSON.stringify(caster)]);
  await gm.sees(copy, { name: caster.name, "system.conditions": [], "system.schemaVersion": 2 });

  const token = scenes[0].tokens.find(({ actorLink, delta }) => !actorLink && delta.system.running?.length);
  const { system, type } = actors.find(({ _id }) => _id === token.actorId);
  await gm.do((source) => Actor.implementation.create(source, { keepId: true }), {
    _id: token.actorId,
    name: "Guard",
    type,
    system,
  });
  const scene = await gm.create("Scene", {
    name: "Old",
    tokens: [{ actorId: token.actorId, delta: { system: token.delta.system } }],
  });
  await gm.sees(scene, {
    "tokens.contents.0.actor.system.conditions.length": token.delta.system.running.length,
    "tokens.contents.0.flags.sorceries.format": 2,
  });
});
