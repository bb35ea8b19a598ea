import { importer } from "../table/importer.ts";
import { expect, type Seat, test } from "../table/index.ts";

const GONE = "Actor.notInThisWorld00";

/** Import Data, with a document's export from this world or another. */
function importData(gm: Seat, onto: string, from: string, { system = {}, world = "" } = {}) {
  return gm.do(
    ([target, uuid, changes, worldId]) => {
      const source = foundry.utils.mergeObject(foundry.utils.fromUuidSync(uuid).toObject(), { system: changes });
      source._stats.exportSource = { worldId: worldId || game.world.id, uuid };
      return foundry.utils.fromUuidSync(target).importFromJSON(JSON.stringify(source));
    },
    [onto, from, system, world] as const,
  );
}

test("nothing done to a copy of a grimoire reaches the original", async ({ gm }) => {
  const spell = await gm.create("Item", { name: "Burrow", type: "streetSpell", system: { dice: "1d6" } });
  const results = [{ name: "Ants", range: [1, 1] }];
  const catastrophes = await gm.create("RollTable", { name: "Mishaps", formula: "1d1", results });
  const source = { name: "Almanac", type: "streetGrimoire", system: { spells: [spell], catastrophes } };
  const book = await gm.create("Item", source);
  const contents = (uuid: string) =>
    gm.run((id) => {
      const { system } = foundry.utils.fromUuidSync(id);
      const spells = system.spells.map((each) => foundry.utils.fromUuidSync(each).system.dice);
      return [...spells, foundry.utils.fromUuidSync(system.catastrophes).formula];
    }, uuid);

  const imported = await gm.create("Item", { name: "Imported", type: "streetGrimoire" });
  await importData(gm, imported, book, { system: { spells: [spell, "Item.notInThisWorld00"] }, world: "another" });
  const duplicate = await gm.duplicate(book);
  for (const copy of [duplicate, imported]) {
    const [own] = await gm.read(copy, "system.spells");
    await gm.update(own, { "system.dice": "1d8" });
    await gm.sees(own, { "system.grimoire": copy });
    await gm.update(await gm.read(copy, "system.catastrophes"), { formula: "1d4" });
    expect(await contents(copy)).toEqual(["1d8", "1d4"]);
  }
  // These two share the original's spells and table, as does a duplicate in an older world.
  const carrier = await gm.create("Actor", { name: "Ada", type: "streetMage", items: [source] });
  for (const copy of [await gm.itemOf(carrier, "Almanac"), await gm.create("Item", source)]) {
    for (const [id, text] of [
      ["spells", "name,dice\nBurrow,2d8"],
      ["catastrophes", "name\nBees"],
    ] as const) {
      const table = await importer(gm, copy, `street.${id}`);
      await table.paste(text);
      await table.confirm();
    }
    expect(await contents(copy)).toEqual(["2d8", "1d2"]);
  }
  expect(await contents(book)).toEqual(["1d6", "1d1"]);

  await gm.update(carrier, { "system.grimoire": await gm.itemOf(carrier, "Almanac") });
  const twin = await gm.duplicate(carrier);
  await gm.sees(twin, { "system.grimoire": await gm.itemOf(twin, "Almanac") });
});

test("a copy of an actor is bound to nobody, while a backup or a restored one keeps its links", async ({ gm }) => {
  const other = await gm.create("Actor", { name: "Other", type: "sorcererSorcerer" });
  const condition = (kind: string, terms = {}) => {
    return { id: kind, kind, name: "", source: other, secret: false, began: 0, skipped: 0, until: {}, terms };
  };
  const spell = (state: string, committed = 0) => ({
    name: state,
    type: "ancientSpell",
    system: { state, committed, noticed: [other] },
  });
  const cases = [
    {
      type: "sorcererDemon",
      system: { master: other, binding: 2, pact: "A day", contacts: [other], power: 6 },
      copy: { "system.master": "", "system.binding": 0, "system.pact": "", "system.contacts": [], "system.power": 6 },
    },
    {
      type: "sorcererSorcerer",
      system: {
        patron: other,
        failures: ["contact"],
        diagram: [
          { name: "Here", uuid: other },
          { name: "Gone", uuid: GONE },
        ],
      },
      copy: {
        "system.patron": "",
        "system.failures": [],
        "system.diagram.0.uuid": other,
        "system.diagram.1.uuid": "",
        "system.diagram.1.name": "Gone",
      },
    },
    {
      type: "ancientSorcerer",
      system: { willpower: { value: 3, max: 5 }, fired: ["a"], conditions: [condition("blindness")] },
      items: [spell("running", 1), spell("held")],
      copy: {
        "items.size": 1,
        "items.contents.0.system.noticed": [],
        "system.willpower.value": 4,
        "system.fired": [],
        "system.conditions": [],
      },
    },
    {
      type: "openquestCharacter",
      system: {
        conditions: [condition("running", { kind: "pain", against: [] })],
        endedCastings: ["c"],
        protect: { mundane: 2 },
      },
      effects: [
        { name: "Down", statuses: ["openquestIncapacitated"] },
        { name: "Hurt", statuses: ["openquestMajorWound"] },
      ],
      copy: {
        "system.conditions": [],
        "system.endedCastings": [],
        "system.protect.mundane": 0,
        statuses: ["openquestMajorWound"],
      },
    },
    {
      type: "awakeningNeonate",
      system: { conditions: [condition("guard"), condition("grapple")] },
      effects: [{ name: "Held", statuses: ["grappling"] }],
      copy: { "system.conditions": [], statuses: [] },
    },
    {
      type: "streetMage",
      system: { grimoire: "Item.notInThisWorld00" },
      flags: { sorceries: { stamps: ["a"] } },
      copy: { "system.grimoire": "", "flags.sorceries.stamps": null },
    },
  ];
  for (const { copy, ...source } of cases) {
    const original = await gm.create("Actor", { name: "Original", ...source });
    const linked = await gm.read(original, "system");
    expect(linked).toMatchObject(source.system);
    await gm.sees(await gm.duplicate(original), copy);
    const blank = await gm.create("Actor", { name: "Blank", type: source.type });
    await importData(gm, blank, original, { world: "another" });
    await gm.sees(blank, copy);

    await importData(gm, original, original);
    await gm.do(async (uuid) => {
      const actor = foundry.utils.fromUuidSync(uuid);
      await actor.delete();
      await Actor.implementation.create(actor.toObject(), { keepId: true });
    }, original);
    expect(await gm.read(original, "system")).toEqual(linked);
  }
});

test("a ready demon is bound to its ready master however they are imported, but only once @v14", async ({ gm }) => {
  const widow = await gm.import("sorcerer-characters", "The Widow");
  const master = await gm.read(widow, "system.master");
  const name = await gm.run(
    (id) => game.packs.get("sorceries.sorcerer-characters").index.get(id).name,
    master.split(".").at(-1),
  );
  expect(await gm.import("sorcerer-characters", name)).toBe(master);
  await gm.sees(await gm.import("sorcerer-characters", "The Widow"), { "system.master": "", "system.contacts": [] });
});

test("a token that is pasted beside its original is cut loose from it", async ({ gm }) => {
  const imp = await gm.create("Actor", { name: "Imp", type: "sorcererDemon", prototypeToken: { actorLink: false } });
  const master = await gm.create("Actor", { name: "Ada", type: "sorcererSorcerer" });
  const original = await gm.placeToken(imp);
  await gm.update(original, { "system.master": master, "system.notes": "<p>Lame</p>" });
  const pasted = await gm.run(async (uuid) => {
    const { token } = foundry.utils.fromUuidSync(uuid);
    const [made] = await token.parent.createEmbeddedDocuments("Token", [token.toObject()]);
    return made.actor.uuid;
  }, original);
  await gm.sees(pasted, { "system.master": "", "system.notes": "<p>Lame</p>" });
  await gm.sees(original, { "system.master": master });
});

test("a duplicate of the Setting doesn't take its place @v14", async ({ gm }) => {
  const name = await gm.run(() => game.packs.get("sorceries.sorcerer-settings").index.contents[0].name);
  const setting = await gm.import("sorcerer-settings", name);
  const duplicate = await gm.duplicate(setting);
  await gm.sees(duplicate, { "_stats.compendiumSource": null });
  await expect((await gm.open(duplicate)).locator("[data-key=unused]")).toHaveCount(1);
  await expect((await gm.open(setting)).locator("[data-key=unused]")).toHaveCount(0);
});
