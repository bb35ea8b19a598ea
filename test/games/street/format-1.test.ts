import { test } from "vitest";
import { cardsBuiltOn } from "../../../src/engine/index.ts";
import { HP, MANA } from "../../e2e/street/cast.ts";
import { d, expect, Fight, openSaved } from "../../memory/index.ts";
import { installGame } from "../../memory/system.ts";
import { named, savedWorld } from "../../support/saved-worlds.ts";
import { catastrophesOn, stepsOf, turnLeft } from "./helpers.ts";

await installGame("street");

const CARDS = {
  overchargedBrick: "f33BBr6TZgOEHnyt",
  awaitingSaves: "I4OvQ70PBXraerUQ",
  seizing: "KgQXQ86qasCNJnW0",
  maleficence: "gWGURppLIi6qywq8",
  blindBrick: "kghE9fN5jTdEzP1J",
  bosTurn: "fJmK10QQH4A4ajub",
  adasInitiative: "ylxLAh4vKBuk0Lzq",
};

/** Opens the evening that format 1 saved. `edit` changes the steps of its overcharged cast first. */
function openEvening(edit?: (steps: any[]) => void) {
  const saved = savedWorld("format-1-street-in-play.json");
  edit?.(saved.collections.messages.find(({ _id }) => _id === CARDS.overchargedBrick).system.steps);
  const { world, gm, p1, p2 } = openSaved(saved);
  const [ada, bo] = ["Ada", "Bo"].map((name) => named(world.all("Actor"), name).uuid);
  const crypt = named(world.all("Item"), "The Crypt").uuid;
  return { gm, p1, p2, ada, bo, crypt, fight: new Fight(gm, world.all("Combat")[0].uuid) };
}

test("the fight goes on, with each turn as spent as it was", async () => {
  const { gm, p1, ada, bo, fight } = openEvening();
  expect([fight.combat.round, ...fight.order]).toEqual([2, "Ada", "Bo", "Thug"]);
  expect([turnLeft(fight, ada), turnLeft(fight, bo)]).toEqual(["Turn spent", "Turn spent"]);
  await gm.cardFor(CARDS.bosTurn).undo();
  expect(turnLeft(fight, bo)).toBe("2 quick or 1 full");
  await fight.nextRound();
  await p1.act("street.spend", ada);
  expect(turnLeft(fight, ada)).toBe("1 quick action");
});

test("an initiative keeps its bonus, and can be overruled", async () => {
  const { gm, fight } = openEvening();
  const card = gm.cardFor(CARDS.adasInitiative);
  expect(card.text).toContain("+ 10 Body");
  // It put Ada in the fight, so what she has done there rests on it.
  expect(await card.overrule({ verdict: 15 })).toBeNull();
  for (const later of cardsBuiltOn(gm.world, card.id)) await gm.cardFor(later.id).undo();
  await card.overrule({ verdict: 15 });
  expect(fight.order).toEqual(["Bo", "Ada", "Thug"]);
});

test("the mages are still in their place, and what they seized can be overruled or given back", async () => {
  const { gm, p2, ada, bo, crypt } = openEvening();
  const card = gm.cardFor(CARDS.seizing);
  await card.overrule({ verdict: "beyond" });
  gm.sees(ada, { [MANA]: 4, "system.seized": 0 });
  gm.sees(crypt, { "system.pool.value": 0 });
  await card.undo();
  gm.sees(crypt, { "system.pool.value": 6 });

  await p2.act("street.seize", bo, { amount: 5 });
  gm.sees(bo, { [MANA]: 8 });
  gm.sees(crypt, { "system.pool.value": 1 });
});

test("a cast that was left before its saves goes on to both, and to one catastrophe", async () => {
  const { p1 } = openEvening();
  const card = p1.cardFor(CARDS.awaitingSaves);
  p1.willRoll(d(20, 12, 13), d(6, 1));
  await card.press("street.hold");
  expect(card.text).toMatch(/for rushing.*Success.*for overcharging.*Failure.*Burst Main/);
  expect(catastrophesOn(card)).toBe(1);
});

test("a blind spell lands when it is revealed, and isn't paid for twice", async () => {
  const { gm, ada } = openEvening();
  const card = gm.cardFor(CARDS.blindBrick);
  await card.reveal();
  await card.press("Take 4");
  gm.sees(stepsOf(card, "street.damage")[0].actor, { [HP]: 1 });
  gm.sees(ada, { [MANA]: 6 });
});

test("an overruled Maleficence keeps the saves that were rolled against it", async () => {
  const { gm } = openEvening();
  const card = gm.cardFor(CARDS.maleficence);
  const thug = stepsOf(card, "street.resist").find(({ verdict }) => verdict === "failure").actor;
  gm.sees(thug, { [HP]: 1 });
  await card.overrule({ verdict: 2 });
  gm.sees(thug, { [HP]: 3 });
  expect(card.text).toMatch(/Halved to 1.*Takes all 2/);
});

for (const [whose, edit] of [
  ["a spell's", undefined],
  // As when Mana is seized, the card names no grimoire.
  ["the mage's own", (steps) => (steps[3].choices = {})],
] as const) {
  test(`a catastrophe from ${whose} grimoire can be overruled to another row`, async () => {
    const card = openEvening(edit).gm.cardFor(CARDS.overchargedBrick);
    expect(card.text).toContain("Floor's Gone");
    await card.overrule({ verdict: 1 }, "street.catastrophe");
    expect(card.text).toMatch(/Burst Main The Caretaker's Log/);
  });
}

test("a catastrophe that is overruled away and back keeps the bonus of its table's dice", async () => {
  // A 2 on 1d6 + 1.
  const card = openEvening((steps) => (steps[3].faces = [[2]])).gm.cardFor(CARDS.overchargedBrick);
  await card.overrule({ verdict: "success" }, "street.hold");
  expect(catastrophesOn(card)).toBe(0);
  await card.overrule({ verdict: "failure" }, "street.hold");
  expect(card.text).toContain("Floor's Gone");
});
