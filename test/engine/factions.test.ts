import { factionsLinkedTo, factionView, linkable, newLink } from "../../src/engine/index.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("street");

const clocks = [
  { id: "hall", name: "A new hall", size: 4, revealed: true },
  { id: "plot", name: "Gunpowder", size: 6, revealed: false },
];

function faction(gm: Seat, name: string, rights = 1, system = {}) {
  const data = { name, type: "faction", system: { clocks, ticks: { hall: 0, plot: 0 }, ...system } };
  return gm.create("Item", data, { default: rights });
}

async function link(gm: Seat, from: string, to: string, changes = {}) {
  const made = newLink(gm.world, gm.world.find(from), await gm.world.load(to));
  await gm.update(from, { "system.links": [...gm.read(from, "system.links"), { ...made, ...changes }] });
}

const shown = (seat: Seat, uuid: string) => factionView(seat, seat.world.find(uuid));
const tick = (gm: Seat, guild: string, ids: string[], by = 1) =>
  gm.act("core.tick", null, { clocks: ids.map((id) => `${guild}#${id}`), by });

test("a player sees only the parts that are revealed, even as the owner", async ({ gm, p1 }) => {
  const guild = await faction(gm, "Guild", 3, { wants: "The crown", standing: "wary" });
  await link(gm, guild, await gm.import("street-foes", "Pip Ferrule"));
  expect(shown(p1, guild)).toMatchObject({ wants: "", standing: undefined, links: [], clocks: [{ id: "hall" }] });
  expect(shown(gm, guild)).toMatchObject({ wants: "The crown", links: [{}], clocks: [{}, {}] });
  await gm.update(guild, { "system.wantsRevealed": true, "system.standingRevealed": true });
  expect(shown(p1, guild)).toMatchObject({ wants: "The crown", standing: { label: "Wary" } });
});

test("a revealed link gives an NPC's public name, and only the name of an unknown faction", async ({ gm, p1 }) => {
  const [guild, cabal] = [await faction(gm, "Guild"), await faction(gm, "Cabal", 0)];
  const spy = await gm.import("street-foes", "Mr Tallow");
  await link(gm, guild, spy, { revealed: true });
  await link(gm, guild, cabal, { revealed: true, standing: "war" });
  await gm.update(spy, { "prototypeToken.name": "A clerk" });

  const [person, rival] = shown(p1, guild).links;
  expect([person.name, person.uuid, person.alias]).toEqual(["A clerk", undefined, undefined]);
  expect([rival.name, rival.uuid, rival.img, rival.standing.label]).toEqual(["Cabal", undefined, null, "At war"]);
  expect(shown(gm, guild).links[0]).toMatchObject({ name: "Mr Tallow", alias: "A clerk", uuid: spy });

  await gm.update(cabal, { "ownership.default": 1 });
  await gm.delete(spy);
  expect(shown(p1, guild).links).toMatchObject([{ uuid: cabal }]);
});

test("a link to a compendium leads to the world's copy, and nothing is linked twice", async ({ gm }) => {
  const [guild, entry] = [await faction(gm, "Guild"), gm.entry("street-foes", "Pip Ferrule")];
  await link(gm, guild, entry);
  expect(shown(gm, guild).links).toMatchObject([{ uuid: entry, name: "Pip Ferrule", kind: "person" }]);
  const pip = await gm.import("street-foes", "Pip Ferrule");
  await gm.import("street-foes", "Mr Tallow");
  expect(shown(gm, guild).links[0].uuid).toBe(pip);
  expect(linkable(gm.world, gm.world.find(guild), "person").map(({ name }) => name)).toEqual(["Mr Tallow"]);

  for (const twice of [pip, entry, guild]) await expect(link(gm, guild, twice)).rejects.toThrow("already");
  await expect(link(gm, guild, gm.entry("street-gear", "Gang Chalk"))).rejects.toThrow("A faction takes");
});

test("who holds a place is known only if both the faction and the link are", async ({ gm, p1 }) => {
  const place = await gm.create("JournalEntry", { name: "The docks" });
  await link(gm, await faction(gm, "Guild"), place, { revealed: true });
  await link(gm, await faction(gm, "Quiet"), place);
  await link(gm, await faction(gm, "Cabal", 0), place, { revealed: true });
  const holders = (seat: Seat) => factionsLinkedTo(seat, seat.world.find(place)).map(({ name }) => name);
  expect([holders(gm), holders(p1)]).toEqual([["Cabal", "Guild", "Quiet"], ["Guild"]]);
});

test("a tick's card shows players only revealed clocks, and that one is full", async ({ gm, p1 }) => {
  const guild = await faction(gm, "Guild");
  await tick(gm, guild, ["hall", "A new hall", "plot"], 5);
  gm.sees(guild, { "system.ticks": { hall: 4, plot: 5 } });
  expect(p1.card.text).toMatch(/A new hall.*Guild · 0 → 4.*Full/);
  expect(p1.card.html).not.toMatch(/Gunpowder|5\/6/);
  expect(gm.card.text).toContain("Gunpowder");
});

test("players get no card for a secret clock, or for any of an unknown faction", async ({ gm, p1 }) => {
  const [guild, cabal] = [await faction(gm, "Guild"), await faction(gm, "Cabal", 0)];
  const cards = [await tick(gm, guild, ["plot"]), await tick(gm, cabal, ["hall"])];
  expect(cards.map(({ id }) => p1.cardFor(id).isVisible)).toEqual([false, false]);
  await gm.update(guild, { "system.clocks": [{ ...clocks[1], name: "Something brews", revealed: true }] });
  await cards[0].reveal();
  expect(p1.cardFor(cards[0].id).html).not.toContain("Gunpowder");
});

test("each tick is undone by itself, within its clock", async ({ gm }) => {
  const guild = await faction(gm, "Guild", 1, { ticks: {} });
  const first = await tick(gm, guild, ["hall"], 2);
  await tick(gm, guild, ["hall", "plot"]);
  await first.undo();
  gm.sees(guild, { "system.ticks": { hall: 1, plot: 1 } });

  const back = await tick(gm, guild, ["hall"], -3);
  await gm.update(guild, { "system.ticks.hall": 4 });
  await back.undo();
  gm.sees(guild, { "system.ticks.hall": 4 });
});

test("a clock that has been made smaller winds back from its new size", async ({ gm }) => {
  const guild = await faction(gm, "Guild", 1, { ticks: { hall: 9 } });
  await tick(gm, guild, ["hall"], -1);
  gm.sees(guild, { "system.ticks.hall": 3 });
});

test("a tick is refused for a player, and when it would move nothing", async ({ gm, p1 }) => {
  const guild = await faction(gm, "Guild", 3);
  expect(await tick(p1, guild, ["hall"])).toBeNull();
  for (const [ids, by] of [
    [[], 1],
    [["gone"], 1],
    [["hall"], -1],
  ] as const)
    await tick(gm, guild, [...ids], by);
  expect(gm.notices).toEqual(["Pick a clock.", "One of those clocks is no longer there.", "That would move no clock."]);
  expect(gm.cards).toEqual([]);
});
