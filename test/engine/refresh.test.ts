// Bringing older copies of compendium entries up to date. Street stands for every game.
import { test } from "vitest";
import { carriedBy, staleCopies } from "../../src/engine/index.ts";
import { expect, openSaved, type Seat } from "../memory/index.ts";
import { installGame } from "../memory/system.ts";
import { named, savedWorld } from "../support/saved-worlds.ts";

await installGame("street");

const carried = (gm: Seat, uuid: string) => carriedBy(gm.world.find(uuid)).map(({ name }) => name);
const offered = async (gm: Seat) => (await staleCopies(gm.world)).filter(({ changes }) => changes.length > 0);

function open(file = "format-1-street.json") {
  const { gm, p1, world } = openSaved(savedWorld(file));
  return { gm, p1, actor: world.all("Actor")[0].uuid };
}

test("a saved world's spells stay as they were until a GM refreshes them, and keep their holder's state", async () => {
  const { gm, p1, actor } = open();
  const [door, tape] = [gm.itemOf(actor, "Service Door"), gm.itemOf(actor, "That'll Hold")];
  const own = { "system.prepared": true, "system.used": true, "system.grimoire": "Item.TndC0EDpbPEROv6m" };
  await gm.update(door, own);
  expect(await p1.act("core.refresh", null)).toBeNull();
  const dialog = await gm.open("core.refresh", null);
  expect(await dialog.text()).toContain("Service Door, That'll Hold, Wind-Up Torch, and Gang Chalk");
  expect(carried(gm, door)).toEqual([]);

  const card = await dialog.confirm();
  expect([carried(gm, door), await offered(gm), p1.cardFor(card).isVisible]).toEqual([
    ["Door on the latch"],
    [],
    false,
  ]);
  gm.sees(door, own);
  gm.sees(tape, { "system.onThings": true });
  expect(await gm.act("core.refresh", null)).toBeNull();
  await card.undo();
  expect([carried(gm, door), (await offered(gm)).length]).toEqual([[], 4]);
});

for (const edit of [
  { name: "Side Door" },
  { "system.description": "<p>Mine.</p>" },
  { "system.save": "body" },
  { "system.carries": [{ name: "Mine", trigger: "user", unit: "rest" }] },
  { "flags.sorceries.emptied": true },
]) {
  test(`a copy whose ${Object.keys(edit)[0]} was edited is named, and left alone`, async () => {
    const { gm, actor } = open();
    const door = gm.itemOf(actor, "Service Door");
    await gm.update(door, edit);
    const before = gm.world.find(door).toObject();
    const dialog = await gm.open("core.refresh", null);
    expect(await dialog.text()).toMatch(/left alone: S\w+ Door/);
    await dialog.confirm();
    expect(gm.world.find(door).toObject()).toEqual(before);
  });
}

test("it reaches the world's items and a token's own, and cuts no token loose from its actor", async () => {
  const { gm, actor } = open("format-1-street-in-play.json");
  const [hold, men] = ["Please Hold", "Removal Men"].map((name) => gm.world.find(gm.itemOf(actor, name)).toObject());
  const loose = await gm.create("Item", { name: men.name, type: men.type, system: men.system });
  const npc = await gm.create("Actor", { name: "Clerk", type: "streetNpc", items: [hold, men] });
  const clerk = await gm.placeToken(npc);
  await gm.update(gm.itemOf(clerk, "Please Hold"), { "system.used": true });

  await gm.act("core.refresh", null);
  const uuids = [
    loose,
    gm.itemOf(clerk, "Please Hold"),
    gm.itemOf(clerk, "Removal Men"),
    gm.itemOf(actor, "Pound of Flesh"),
  ];
  expect(uuids.flatMap((uuid) => carried(gm, uuid))).toEqual(["Removal men", "On hold", "Removal men", "Paid in kind"]);
  expect(gm.world.find(clerk).token.toObject().delta.items).toMatchObject([
    { name: "Please Hold", system: { used: true } },
  ]);
  expect(await offered(gm)).toEqual([]);
});

test("it reaches the rows of the world's tables, but for those that were edited", async () => {
  const { gm } = open();
  const shipped = (
    await gm.world.load("Compendium.sorceries.street-tables.RollTable.catastDeadAir000")
  ).toObject() as any;
  const results = shipped.results.map(({ flags: _flags, ...row }) => row);
  results[0].description = "<p>Mine.</p>";
  const table = await gm.create("RollTable", { name: "Static", formula: "1d6", results });
  const [mic, surge] = ["Hot Mic", "Power Surge"].map(
    (name) => named(gm.world.find(table).results.contents, name).uuid,
  );

  const dialog = await gm.open("core.refresh", null);
  expect(await dialog.text()).toMatch(/left alone: Hot Mic \(Static\)/);
  const card = await dialog.confirm();
  expect([carried(gm, mic), carried(gm, surge)]).toEqual([[], ["Glowing pink"]]);
  expect(gm.read(surge, "_source.flags.sorceries.damage")).toBe("1d4");
  await card.undo();
  expect((await offered(gm)).filter(({ holder }) => holder === "Static")).toHaveLength(5);
});
