import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { CarriedCondition } from "../../src/engine/data/written-condition.ts";

const ROOT = new URL("../../packs/street/", import.meta.url);
const ABILITIES = ["body", "intellect", "psyche"];
const MOTIVES = ["wants", "fights", "quits"];
const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

function read(pack, { folders = false } = {}) {
  return readdirSync(new URL(pack, ROOT))
    .filter((file) => file.endsWith(".yml") && (file === "_folders.yml") === folders)
    .flatMap((file) => parse(readFileSync(new URL(`${pack}/${file}`, ROOT), "utf8")));
}

const PACK_TYPES = {
  grimoires: "Item",
  gear: "Item",
  places: "Item",
  factions: "Item",
  tables: "RollTable",
  mages: "Actor",
  foes: "Actor",
  starter: "JournalEntry",
  bestiary: "Actor",
  situations: "JournalEntry",
  scenes: "Scene",
};
const packs = Object.fromEntries(Object.keys(PACK_TYPES).map((pack) => [pack, read(pack)]));
const byUuid = new Map(
  Object.entries(PACK_TYPES).flatMap(([pack, type]) =>
    packs[pack].map((doc) => [`Compendium.sorceries.street-${pack}.${type}.${doc._id}`, doc]),
  ),
);

const ofType = (docs, type) => docs.filter((doc) => doc.type === type);
const named = (docs) => docs.map((doc) => [doc.name, doc]);
const words = (html) =>
  html
    .replace(/<[^>]+>/g, " ")
    .trim()
    .split(/\s+/).length;
const expectKeys = (object, keys) => expect(Object.keys(object).sort()).toEqual([...keys].sort());

function expectBetween(value, low, high) {
  expect(value).toBeGreaterThanOrEqual(low);
  expect(value).toBeLessThanOrEqual(high);
}

/** An actor's items as the build writes them, with each `from` copied in. */
function itemsOf(actor) {
  return actor.items.map((item) => {
    if (!item.from) return item;
    const source = byUuid.get(item.from);
    expect(source, item.from).toBeDefined();
    return { ...source, system: { ...source.system, ...item.system } };
  });
}

const documents = Object.values(packs).flat();
const foes = [...packs.foes, ...packs.bestiary];
const actors = [...packs.mages, ...foes];
const embedded = actors.flatMap((actor) => actor.items);
const items = [...packs.grimoires, ...packs.gear, ...packs.places, ...embedded.filter((item) => !item.from)];
const grimoires = ofType(packs.grimoires, "streetGrimoire");
const spells = ofType(packs.grimoires, "streetSpell");
const results = packs.tables.flatMap((table) => table.results);
const pages = packs.starter.flatMap((journal) => journal.pages);

describe("every document", () => {
  it("has its own id of 16 letters and digits", () => {
    const folders = Object.keys(packs).flatMap((pack) => read(pack, { folders: true }));
    const ids = [...documents, ...embedded, ...results, ...pages, ...folders].map((doc) => doc._id);
    for (const id of ids) expect(id).toMatch(/^[A-Za-z0-9]{16}$/);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  });

  it("has its own icon, which game-icons holds", () => {
    const names = [...items, ...actors, ...packs.tables, ...packs.factions].map(
      ({ img }) => /^systems\/sorceries\/icons\/street\/(.+)\.svg$/.exec(img)?.[1] ?? img,
    );
    expect(names.filter((name, index) => !(name in icons) || names.indexOf(name) !== index)).toEqual([]);
  });

  it("is in a folder of its own pack, if in any", () => {
    for (const [pack, docs] of Object.entries(packs)) {
      const folders = read(pack, { folders: true });
      for (const folder of folders) expectKeys(folder, ["_id", "name", "color"]);
      for (const doc of docs) expect([undefined, ...folders.map(({ _id }) => _id)], doc.name).toContain(doc.folder);
    }
  });

  it("keeps markup out of plain fields", () => {
    const plain = [
      ...[...documents, ...results].map(({ name }) => name),
      ...spells.map(({ system }) => system.overcharge),
      ...actors.flatMap(({ system }) => [system.nickname, system.looks, system.maleficence.descriptor]),
    ];
    for (const text of plain) expect(text).not.toMatch(/[<>]/);
  });
});

// Foundry drops an unknown key without a word, so a misspelt one would ship as a default.
describe("keys", () => {
  const ITEM_FIELDS = {
    streetSpell: ["grimoire", "dice", "effect", "save", "scales", "overcharge", "prepared"],
    streetGrimoire: ["spells", "catastrophes"],
    streetWeapon: ["improvised", "ranged"],
    streetGear: ["quantity"],
    streetPlace: ["pool"],
  };
  const ACTOR_FIELDS = ["abilities", "hp", "mana", "level", "maleficence", "nickname", "looks", "notes", "grimoire"];

  it("of items are those of their type", () => {
    for (const item of items) {
      expectKeys(item, ["_id", "name", "type", "img", "system", ...(item.folder ? ["folder"] : [])]);
      const optional = ["carries", "onThings", "usedUp", ...(item.type === "streetWeapon" ? ["dice"] : [])].filter(
        (key) => key in item.system,
      );
      expectKeys(item.system, ["description", ...ITEM_FIELDS[item.type], ...optional]);
    }
  });

  it("of copied items override nothing but prepared", () => {
    for (const { _id, from, ...overrides } of embedded.filter((item) => item.from)) {
      expect([{}, { system: { prepared: true } }], `${_id} from ${from}`).toContainEqual(overrides);
    }
  });

  it("of actors are those of a character and its token", () => {
    for (const actor of actors) {
      expectKeys(actor, ["_id", "name", "type", "img", "system", "prototypeToken", "items"]);
      expectKeys(actor.system, [...ACTOR_FIELDS, ...(actor.type === "streetNpc" ? MOTIVES : [])]);
      expectKeys(actor.system.abilities, ABILITIES);
      expectKeys(actor.system.maleficence, ["descriptor", "save"]);
      expect(ABILITIES).toContain(actor.system.maleficence.save);
      for (const pool of [actor.system.hp, actor.system.mana]) expect(pool).toEqual({ value: pool.max, max: pool.max });
      expect(actor.prototypeToken).toEqual({
        name: actor.name,
        texture: { src: actor.img },
        actorLink: expect.any(Boolean),
        disposition: expect.toBeOneOf([-1, 0, 1]),
        ...("width" in actor.prototypeToken && { width: 3, height: 3 }),
        bar1: { attribute: "hp" },
        bar2: { attribute: "mana" },
        ...(actor.type === "streetMage"
          ? { displayName: 30, displayBars: 40, sight: { enabled: true } }
          : { displayName: 20, displayBars: 20 }),
      });
    }
  });

  it("of tables and journals are v13's", () => {
    for (const table of packs.tables) {
      expectKeys(table, ["_id", "name", "img", "formula", "replacement", "displayRoll", "results"]);
    }
    for (const result of results) {
      expectKeys(result, ["_id", "type", "name", "description", "range", "weight", ...(result.flags ? ["flags"] : [])]);
    }
    for (const journal of packs.starter) expectKeys(journal, ["_id", "name", "pages"]);
    for (const page of pages) {
      expectKeys(page, ["_id", "name", "type", "text"]);
      expect(page.text).toEqual({ format: 1, content: expect.any(String) });
    }
  });
});

describe("grimoires", () => {
  it("are three, with thirty-six spells between them", () => {
    expect([grimoires.length, spells.length]).toEqual([3, 36]);
  });

  describe.each(named(grimoires))("%s", (_name, grimoire) => {
    const own = grimoire.system.spells.map((uuid) => byUuid.get(uuid));

    it("has twelve different spells that point back to it, in one folder", () => {
      expect([own.length, new Set(own).size]).toEqual([12, 12]);
      for (const spell of own) expect(byUuid.get(spell.system.grimoire)).toBe(grimoire);
      expect([...new Set(own.map((spell) => spell.folder))]).toEqual([expect.any(String)]);
    });

    it("has two or three damage spells and at most one heal", () => {
      const count = (effect) => own.filter((spell) => spell.system.effect === effect).length;
      expectBetween(count("damage"), 2, 3);
      expectBetween(count("heal"), 0, 1);
    });

    it("has six catastrophes of its own, short enough for a card", () => {
      const { catastrophes } = grimoire.system;
      expect(grimoires.filter(({ system }) => system.catastrophes === catastrophes)).toHaveLength(1);
      expect(byUuid.get(catastrophes).results).toHaveLength(6);
      for (const result of byUuid.get(catastrophes).results) expectBetween(words(result.description), 20, 45);
    });

    it("opens with a pitch that fits the creation wizard", () => {
      expectBetween(words(grimoire.system.description.split("</p>")[0]), 5, 25);
    });
  });

  it.each(named(spells))("%s says what its dice and extra Mana do", (_name, { system }) => {
    expectBetween(words(system.description), 20, 55);
    expect(["other", "damage", "heal"]).toContain(system.effect);
    expect(["none", ...ABILITIES]).toContain(system.save);
    expect(system.prepared).toBe(false);
    expect(system.dice).toMatch(system.effect === "other" ? /^(\dd(4|6|8|10|12))?$/ : /^\dd(4|6|8|10|12)$/);
    // Overcharging changes the dice, so the text never names them.
    expect(system.description).not.toMatch(/\dd\d/);
    if (system.effect === "other") expect(/the roll/i.test(system.description)).toBe(system.dice !== "");
    if (system.effect === "other") expect(/\bsave\b/.test(system.description)).toBe(system.save !== "none");
    if (!system.dice || !system.scales) expect(system.overcharge).not.toBe("");
  });
});

it("every condition that is carried is whole, and has a short note and an icon", () => {
  const carried = [...items.map(({ system }) => system), ...results.map(({ flags }) => flags?.sorceries)].flatMap(
    (holder) => holder?.carries ?? [],
  );
  expect(carried.length).toBeGreaterThan(50);
  for (const condition of carried) {
    expect(v.parse(CarriedCondition, condition)).toEqual(condition);
    expectBetween(words(condition.note), 4, 16);
    expect(icons, condition.name).toHaveProperty(/([\w-]+)\.svg$/.exec(condition.img)[1]);
  }
});

describe("tables", () => {
  const resultsOf = (id) => byUuid.get(`Compendium.sorceries.street-tables.RollTable.${id}`).results;

  it.each(named(packs.tables))("%s has one result for each face of its die", (_name, table) => {
    expect(table).toMatchObject({ formula: `1d${table.results.length}`, replacement: true, displayRoll: true });
    expect(table.results).toMatchObject(
      table.results.map((_, index) => ({ type: "text", weight: 1, range: [index + 1, index + 1] })),
    );
  });

  it.each(["streetNames00000", "streetNicknames0", "streetLooks00000", "streetMaleficnce"])(
    "%s gives a random mage one of twenty lines",
    (id) => {
      expect(new Set(resultsOf(id).map(({ name }) => name)).size).toBe(20);
      for (const { description } of resultsOf(id)) expect(description).toBe("");
    },
  );

  it("gives a quick NPC one of forty names that nothing else in any pack has", () => {
    const names = resultsOf("streetNpcNames00").map(({ name }) => name);
    const others = readdirSync(new URL("..", ROOT), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".yml") && !file.endsWith("street-names.yml"))
      .map((file) => readFileSync(new URL(`../${file}`, ROOT), "utf8"))
      .join();
    expect(new Set(names).size).toBe(40);
    expect(names.filter((name) => others.includes(name))).toEqual([]);
  });

  it("gives each Maleficence a save", () => {
    for (const { name, flags } of resultsOf("streetMaleficnce")) {
      expectBetween(words(name), 2, 7);
      expect(flags).toEqual({ sorceries: { save: expect.toBeOneOf(ABILITIES) } });
    }
  });
});

describe("ready mages", () => {
  it("are four, and use every grimoire", () => {
    expect(packs.mages.map(({ type }) => type)).toEqual(Array(4).fill("streetMage"));
    expect(new Set(packs.mages.map(({ system }) => byUuid.get(system.grimoire)))).toEqual(new Set(grimoires));
  });

  it.each(named(packs.mages))("%s is a legal Level 1 character", (_name, mage) => {
    const { abilities, hp, mana, level, maleficence, grimoire } = mage.system;
    for (const ability of ABILITIES) expectBetween(abilities[ability], 7, 18);
    expectBetween(hp.max, 1, 6);
    expect([level, mana.max, mage.prototypeToken.actorLink]).toEqual([1, 3, true]);
    expect(maleficence.descriptor).not.toBe("");

    const known = ofType(itemsOf(mage), "streetSpell");
    expect(known.map(({ system }) => system.grimoire)).toEqual(Array(3).fill(grimoire));
    expect(new Set(known.map(({ name }) => name)).size).toBe(3);
    expect(known.filter(({ system }) => system.prepared)).toHaveLength(1);
    expect(ofType(itemsOf(mage), "streetWeapon")).not.toEqual([]);
    expect(ofType(itemsOf(mage), "streetGear")).not.toEqual([]);
  });
});

describe("the GM's shelf", () => {
  it("has enough foes, weapons and gear", () => {
    expect(ofType(foes, "streetNpc").length).toBeGreaterThanOrEqual(20);
    expect(ofType(packs.gear, "streetWeapon").length).toBeGreaterThanOrEqual(8);
    expect(ofType(packs.gear, "streetGear").length).toBeGreaterThanOrEqual(12);
  });

  it.each(named(foes))("%s has the magic that their Level allows", (_name, foe) => {
    const { level, mana, grimoire } = foe.system;
    const known = ofType(itemsOf(foe), "streetSpell");
    expect(mana.max).toBe(level ? level + 2 : 0);
    expect(known.length > 0).toBe(level > 0);
    expect(known.filter(({ system }) => system.prepared).length).toBeLessThanOrEqual(level);
    for (const spell of known) expect(spell.system.grimoire).toBe(grimoire);
  });

  it.each(named(foes))("%s has three motives, in plain text", (_name, { system }) => {
    for (const motive of MOTIVES) expect(system[motive]).toMatch(/^[^<>]{30,200}$/);
  });

  it("has six or more full places, covering every size of pool", () => {
    const pools = packs.places.map(({ system }) => system.pool);
    expect(pools.length).toBeGreaterThanOrEqual(6);
    for (const pool of pools) expect(pool).toEqual({ value: pool.max, max: pool.max });
    expect(new Set(pools.map(({ max }) => max))).toEqual(new Set([0, 3, 6, 8]));
  });

  it("has one short starter, which links to every foe and place and to nothing else", () => {
    expect(packs.starter).toHaveLength(1);
    expectBetween(pages.length, 3, 4);
    const links = pages.flatMap(({ text }) => [...text.content.matchAll(/@UUID\[(.+?)\]/g)]);
    const linked = links.map(([, uuid]) => byUuid.get(uuid)?.name ?? uuid);
    expect(new Set(linked)).toEqual(new Set([...packs.foes, ...packs.places].map(({ name }) => name)));
  });
});

it.each(named(packs.situations.filter(({ flags }) => flags?.sorceries.situation)))(
  "%s links to a handout, a gang, and a scene with everyone who is on it",
  (_name, situation) => {
    const uuids = situation.pages.flatMap(({ text }) => text.content.match(/(?<=@UUID\[).+?(?=\])/g) ?? []);
    const linked = (pack) => packs[pack].filter((doc) => uuids.some((uuid) => byUuid.get(uuid) === doc));
    expect(uuids.filter((uuid) => !byUuid.has(uuid))).toEqual([]);
    expect([linked("situations").length, linked("scenes").length]).toEqual([1, 1]);
    expect(linked("factions")).not.toEqual([]);
    for (const { actor } of linked("scenes")[0].plan.tokens) expect(uuids).toContain(actor);
  },
);

describe.each(named(packs.factions))("the gang %s", (_name, { system }) => {
  const KINDS = { streetNpc: "person", streetPlace: "place", faction: "faction" };

  it("has people, turf and standings, each under its own name", () => {
    expect(new Set(system.links.map(({ kind }) => kind))).toEqual(new Set(Object.values(KINDS)));
    for (const { uuid, kind, name } of system.links)
      expect([KINDS[byUuid.get(uuid).type], byUuid.get(uuid).name]).toEqual([kind, name]);
  });

  it("has an open clock and a secret one, and says what comes of each", () => {
    expect(system.clocks.map(({ revealed }) => revealed)).toEqual([true, false]);
    for (const { id, name, size } of system.clocks) {
      expectBetween(system.ticks[id], 0, size - 2);
      expect(system.notes).toContain(name);
    }
  });
});
