import { beforeAll, expect, test } from "vitest";
import { Fight, openSaved, type Table } from "../../memory/index.ts";
import { installGame } from "../../memory/system.ts";
import { named, savedWorld } from "../../support/saved-worlds.ts";
import { GONE, HEALTH, HOUR, SUCCESSES, WILLPOWER } from "./cast.ts";

beforeAll(() => installGame("ancient"));

const ADA = "Actor.iIsj68RMM8LIMnLl";
const BO = "Actor.TFO8yBjKTFAhO99H";
const CRAKE = "Actor.AC3R9mldaQHQ9qsT";
/** An unlinked token, blind until round 4. */
const GUARD = "Scene.Scene00000000000.Token.LTesQYANmtzRoaUJ.Actor.tgpX70bZYWSGaROf";

const CARDS = {
  anHourPasses: "FNM7qkWnvsYZiWEs",
  landslide: "qtskA9qTzznVwfrG",
  boIsBlinded: "FAEuHjhhsaAASqsg",
  adaCounters: "XAEJXWmkPPaXgHOR",
  heldShaping: "Ybi5zd8Pbx1PgSoL",
  tonicIsShaped: "CLJgtv3SjGC2hcOq",
  aSpellIsDropped: "TPPIwd2IOHGWJqkv",
  aSpellIsPrecast: "RSZFMymlTRluuE7N",
};

/** A world in the first round of a fight, after `edit` has had its way with the saved actors. */
function inPlay(edit: (actors: any[]) => void = () => {}): Table {
  const saved = savedWorld("format-1-ancient-in-play.json");
  edit(saved.collections.actors);
  return openSaved(saved);
}

function fightAt({ gm, world }: Table): Fight {
  return new Fight(gm, world.all("Combat")[0].uuid);
}

test("running spells keep their time left, and end on time", async () => {
  const table = inPlay();
  const { gm } = table;
  const [circle, tonic, curse] = [gm.itemOf(ADA, "Circle"), gm.itemOf(ADA, "Tonic"), gm.itemOf(CRAKE, "Curse")];
  const preview = await (await gm.open("ancient.rest", null, { hours: 0, targets: [] })).preview();
  expect(Object.fromEntries(preview.rows.map(({ label, text }) => [label, text]))).toMatchObject({
    Obey: "Indefinite",
    Tonic: "23 hours",
    Circle: "1 hour",
    Curse: "23 hours",
  });

  await table.advanceTime(HOUR - 1);
  gm.sees(circle, { name: "Circle" });
  await table.advanceTime(1);
  gm.sees(circle, GONE);
  await table.advanceTime(22 * HOUR - 1);
  gm.sees(tonic, { name: "Tonic" });
  await table.advanceTime(1);
  for (const spell of [tonic, curse]) gm.sees(spell, GONE);
  expect(
    gm.cards
      .slice(-3)
      .map(({ text }) => text)
      .join(),
  ).toMatch(/Obey.*Resist again/);
});

test("timers that had gone off don't go off again", async () => {
  const table = inPlay((actors) => {
    const ada = named(actors, "Ada");
    ada.system.fired = [`${ADA}.Item.${named(ada.items, "Circle")._id}`, `${named(ada.items, "Obey")._id} 1`];
    named(actors, "Bo").system.fired = ["blinded"];
    named(ada.items, "Circle").system.passed = 60;
    named(ada.items, "Obey").system.passed = 24 * 60;
    named(actors, "Bo").system.blindUntil = 1;
  });
  const { length } = table.gm.cards;
  await table.advanceTime(1);
  expect(table.gm.cards).toHaveLength(length);
  table.gm.sees(BO, { statuses: ["blinded"] });
});

test("undoing an old rest gives the spells their hour back", async () => {
  const { gm } = inPlay();
  await gm.cardFor(CARDS.anHourPasses).undo();
  gm.sees(gm.itemOf(ADA, "Tonic"), { "system.passed": 0 });
});

test("the fight goes on, and sight returns in its round, to a token too", async () => {
  const table = inPlay();
  const [{ gm }, fight] = [table, fightAt(table)];
  expect(await (await gm.open("ancient.shape", ADA)).text()).toContain("already acted");
  await fight.nextRound();
  expect(await (await gm.open("ancient.shape", ADA)).text()).not.toContain("already acted");
  gm.sees(BO, { statuses: ["blinded"] });
  await fight.nextRound();
  gm.sees(BO, { statuses: [], "system.conditions": [] });
  expect(gm.read(GUARD, "statuses")).toContain("blinded");
  await fight.nextRound();
  expect(gm.read(GUARD, "statuses")).not.toContain("blinded");
});

test("undoing an old card ends the blindness that it began", async () => {
  const { gm } = inPlay();
  for (const [card, actor] of [
    [CARDS.boIsBlinded, BO],
    [CARDS.landslide, GUARD],
  ]) {
    gm.sees(actor, { "system.conditions.length": 1 });
    expect((await gm.cardFor(card).undo({ withLater: true })).record.missed).toEqual([]);
    gm.sees(actor, { statuses: [], "system.conditions": [] });
  }
  gm.sees(GUARD, { [HEALTH]: 7 });
});

test("a held roll can be revealed, and an old counter overruled", async () => {
  const { gm } = inPlay();
  await gm.cardFor(CARDS.heldShaping).reveal();
  gm.sees(gm.itemOf(ADA, "Half Shaped"), { [SUCCESSES]: 5 });

  await gm.cardFor(CARDS.adaCounters).overrule({ verdict: 4 }, "ancient.counter");
  gm.sees(gm.itemOf(CRAKE, "Hex"), { [SUCCESSES]: 1 });
  gm.sees(ADA, { [WILLPOWER]: 4 });
});

test("an old card can't be undone without those that were built on it", async () => {
  const { gm } = inPlay();
  for (const card of [CARDS.tonicIsShaped, CARDS.aSpellIsDropped, CARDS.aSpellIsPrecast])
    expect(await gm.cardFor(card).undo()).toBeNull();

  const [tonic, later] = [gm.itemOf(ADA, "Tonic"), gm.itemOf(ADA, "Half Shaped")];
  await gm.cardFor(CARDS.tonicIsShaped).undo({ withLater: true });
  gm.sees(tonic, { "system.state": "shaping", [SUCCESSES]: 0, "system.passed": 0 });
  gm.sees(later, GONE);
  const missed = gm.cards.flatMap(({ record }) => record.missed);
  expect(missed.filter((entry) => "path" in entry && entry.path.includes("vacated"))).toEqual([]);
});
