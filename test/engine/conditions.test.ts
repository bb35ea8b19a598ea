// General conditions, as a GM gives them and the clock ends them. Street stands for every game.
import fc from "fast-check";
import { conditionPresets, conditionsShown, nextTurnFrom, whyCannotAct } from "../../src/engine/index.ts";
import { mage, thug } from "../e2e/street/cast.ts";
import { d, expect, Fight, type Seat, testsOf } from "../memory/index.ts";
import { Table } from "../memory/table.ts";

const test = testsOf("street");

const BODY = "system.abilities.body";
const slow = (gm: Seat, targets: string[], more = {}) =>
  gm.act("core.condition", null, { name: "Slowed", targets, changes: [{ path: BODY, by: -2 }], ...more });
const body = (seat: Seat, uuid: string) => seat.world.find(uuid).system.abilities.body;
const shown = (seat: Seat, uuid: string) => conditionsShown(seat, seat.world.find(uuid));
const left = (seat: Seat, uuid: string) => shown(seat, uuid).map((each) => each.left);

test("a condition changes a score, counts down, and ends once on a card that can be undone", async ({ gm, p1 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  const fight = await Fight.of(gm, [ada, foe]);
  await slow(gm, [ada], { rounds: 2 });
  expect(body(gm, ada)).toBe(8);
  gm.sees(ada, { [`_source.${BODY}`]: 10 });
  expect(shown(p1, ada)).toMatchObject([{ name: "Slowed", left: "2 rounds left", lines: ["Body −2."] }]);

  await fight.nextRound();
  expect(left(p1, ada)).toEqual(["1 round left"]);
  await fight.nextRound();
  expect(body(gm, ada)).toBe(10);
  expect(p1.card.text).toContain("Slowed ends");

  await gm.card.undo();
  await fight.nextRound();
  expect(left(p1, ada)).toEqual(["Time is up"]);
  expect(gm.cards).toHaveLength(2);
});

test("whoever has the turn, a hold for some rounds or turns costs exactly that many turns", async () => {
  const cases = fc.record({
    turn: fc.nat(2),
    victim: fc.nat(2),
    amount: fc.integer({ min: 1, max: 3 }),
    unit: fc.constantFrom("rounds", "turns"),
  });
  for (const { turn, victim, amount, unit } of fc.sample(cases, { seed: 15, numRuns: 25 })) {
    const { gm } = new Table();
    const all = [await thug(gm, "A"), await thug(gm, "B"), await thug(gm, "C")];
    const fight = await Fight.of(gm, all);
    await gm.update(fight.uuid, { turn });
    await gm.act("core.condition", null, { name: "Held", targets: [all[victim]], cannotAct: true, unit, amount });

    // Rounds count the turn that is under way, and turns count only those to come.
    let lost = unit === "rounds" && turn === victim ? 1 : 0;
    for (let place = turn + 1; place < 18; place++) {
      const [round, at] = [1 + Math.floor(place / 3), place % 3];
      if (nextTurnFrom(gm.world, fight.combat, at, round) === at) await gm.update(fight.uuid, { round, turn: at });
      else lost++;
    }
    expect({ turn, victim, unit, lost, left: left(gm, all[victim]) }).toEqual({
      turn,
      victim,
      unit,
      lost: amount,
      left: [],
    });
  }
});

test("rounds that begin outside a fight run out by the clock, or by the rounds of the next fight", async ({
  gm,
  table,
}) => {
  const [ada, bo] = [await mage(gm, "Ada"), await mage(gm, "Bo")];
  await slow(gm, [ada], { rounds: 2 });
  await table.advanceTime(11);
  expect(left(gm, ada)).toEqual(["1 round left"]);
  await table.advanceTime(1);
  expect(left(gm, ada)).toEqual([]);

  await slow(gm, [bo], { rounds: 2 });
  const fight = await Fight.of(gm, [ada, bo]);
  await fight.nextRound();
  expect(left(gm, bo)).toEqual(["1 round left"]);
  await fight.nextRound();
  expect(left(gm, bo)).toEqual([]);
});

test("the end of a fight ends its rounds and its scene, and nothing longer", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const fight = await Fight.of(gm, [ada]);
  for (const unit of ["rounds", "scene", "hours", "open"]) await slow(gm, [ada], { name: unit, unit, amount: 3 });
  await fight.end();
  expect(shown(gm, ada).map(({ name }) => name)).toEqual(["hours", "open"]);
});

test("a fight's rounds stay spent once it is over", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const fight = await Fight.of(gm, [ada]);
  const card = await slow(gm, [ada], { unit: "minutes", amount: 1 });
  await gm.update(fight.uuid, { round: 8 });
  await fight.end();
  expect(left(gm, ada)).toEqual(["3 rounds left"]);
  await card.undo();
  expect(left(gm, ada)).toEqual([]);
});

test("Time passes says what it will end, ages the rest, and is undone whole", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  await slow(gm, [ada], { name: "Brief", unit: "minutes", amount: 10 });
  await slow(gm, [ada], { name: "Long", unit: "hours", amount: 1 });
  const dialog = await gm.open("core.passTime", null);
  expect((await dialog.preview()).rows).toEqual([{ label: "Ada", text: "Brief ends" }]);
  const card = await dialog.confirm();
  expect(left(gm, ada)).toEqual(["50 minutes left"]);
  await card!.undo();
  expect(left(gm, ada).sort()).toEqual(["10 minutes left", "60 minutes left"]);
});

test("dice say how long it lasts, and a GM can overrule them", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  await Fight.of(gm, [ada]);
  gm.willRoll(d(4, 3));
  const card = await slow(gm, [ada], { rounds: "1d4" });
  expect(card.text).toContain("3 rounds");
  await card.overrule({ verdict: 1 }, 1);
  expect(left(gm, ada)).toEqual(["1 round left"]);
});

test("the same condition again starts afresh, and different ones add up, down to the score's floor", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  await slow(gm, [ada]);
  const again = await slow(gm, [ada], { rounds: 3 });
  expect([body(gm, ada), left(gm, ada)]).toEqual([8, ["3 rounds left"]]);
  await slow(gm, [ada], { name: "Withered", changes: [{ path: BODY, by: -20 }] });
  expect(body(gm, ada)).toBe(0);
  await again.undo();
  expect(left(gm, ada)).toEqual([undefined, undefined]);
});

test("a roll's dialog and card name the conditions that count, to those who may know", async ({ gm, p1 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  await slow(gm, [ada, foe]);
  const dialog = await p1.open("street.save", ada);
  expect(await dialog.preview()).toMatchObject({ odds: [{ chance: 0.4 }], notes: ["Slowed: Body −2"] });
  expect((await dialog.set({ ability: "psyche" }).preview()).notes ?? []).toEqual([]);
  expect((await dialog.set({ ability: "body" }).confirm())!.text).toContain("Slowed: Body −2");

  await gm.act("street.save", foe, { ability: "body" });
  expect(gm.card.text).toContain("Slowed: Body −2");
  expect(p1.card.text).not.toContain("Slowed");
});

test("a save is asked for once in each later round, warns of nothing, and ends the condition", async ({ gm, p1 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  const fight = await Fight.of(gm, [foe, ada]);
  await slow(gm, [ada], { cannotAct: true, save: "psyche" });
  expect(whyCannotAct(gm.world, gm.world.find(ada))).toBe("Slowed");
  await fight.nextTurn();
  expect(gm.cards).toHaveLength(1);

  await fight.nextRound();
  const unanswered = p1.card;
  await fight.nextTurn();
  await fight.nextRound();
  expect(gm.cards).toHaveLength(3);
  expect(p1.card.text).toContain("A success ends Slowed.");
  p1.willRoll(d(20, 1));
  await p1.card.press(/^Save/);
  expect(p1.card.text).toContain("Slowed ends");
  expect(p1.card.text).not.toContain("no state to act");
  expect(unanswered.text).toContain("No longer applies. That condition has ended already.");

  await gm.card.overrule({ verdict: "failure" }, 1);
  expect(body(gm, ada)).toBe(8);
});

test("one from a private card is shown to its bearer's player alone, to its end", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const fight = await Fight.of(gm, [ada]);
  gm.setMode("gm");
  await slow(gm, [ada], { name: "Hexed", rounds: 1, cannotAct: true });
  expect([shown(p1, ada).length, shown(p2, ada).length]).toEqual([1, 0]);
  await p1.act("street.save", ada, { ability: "body" });
  await fight.nextRound();
  expect(p1.card.text).toContain("Hexed ends");
  expect(p2.cards.map(({ text }) => text).join()).not.toContain("Hexed");
});

test("its bearer's owner can end it, and the card that gave it then falls with that one", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const given = await slow(gm, [ada]);
  const [{ end }] = shown(p1, ada);
  expect(await p2.act(end!.action, ada, end!.choices)).toBeNull();
  await p1.act(end!.action, ada, end!.choices);
  expect(await p1.act(end!.action, ada, end!.choices)).toBeNull();
  expect(p1.notices).toEqual(["That condition has ended already."]);
  await given.undo({ withLater: true });
  expect(shown(gm, ada)).toEqual([]);
});

test("the dead take none", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  await gm.act("street.die", ada);
  expect((await slow(gm, [ada])).text).toContain("They are dead.");
  expect(shown(gm, ada)).toEqual([]);
});

test.for([
  [{ changes: [{ path: "system.abilities.bodyy", by: 1 }] }, "Ada has no score at “system.abilities.bodyy”."],
  [{ changes: [{ path: "__proto__.x", by: 1 }] }, "has no score"],
  [{ changes: [{ path: BODY, by: 1.5 }] }, "must be a whole number"],
  [{ changes: "body" }, "must be a list of changes"],
  [{ rounds: "soon" }, "must be a number from 1 to 999, or dice"],
  [{ rounds: -1 }, "Check “rounds”. It must be"],
  [{ name: " " }, "Name can't be left empty."],
  [{ targets: [] }, "Pick at least one character."],
  [{ save: "luck" }, "Ada has no save called “luck”."],
] as const)("%j is refused, with its cause", async ([choices, cause], { gm }) => {
  expect(await slow(gm, [await mage(gm, "Ada")], choices)).toBeNull();
  expect(gm.notices.join()).toContain(cause);
  expect(gm.cards).toEqual([]);
});

test("only a GM gives one, and is offered it again", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  expect(await slow(p1, [ada])).toBeNull();
  await slow(gm, [ada], { rounds: "1d4" });
  const written = { name: "Slowed", unit: "rounds", amount: "1d4", changes: [{ path: BODY, by: -2 }] };
  expect(conditionPresets(gm.world, "street")[0]).toEqual(written);
});

test("one that is given before its encounter begins goes by that fight, whatever other was left running", async ({
  gm,
}) => {
  const ada = await mage(gm, "Ada");
  const old = await Fight.of(gm, [await thug(gm)]);
  await gm.update(old.uuid, { round: 12, active: false });
  const fight = await Fight.of(gm, [ada], { started: false });
  await slow(gm, [ada], { rounds: 2 });
  await slow(gm, [ada], { name: "Long", rounds: 9 });
  await slow(gm, [ada], { name: "Scene", unit: "scene" });
  await fight.start();
  await fight.nextRound();
  expect(left(gm, ada)).toEqual(["1 round left", "8 rounds left", "Until the scene ends"]);
  await fight.nextRound();
  expect(left(gm, ada)).toHaveLength(2);
  await fight.end();
  expect(left(gm, ada)).toEqual([]);
});

test("minutes go by the fight in which they began, when the GM turns to another", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const other = await Fight.of(gm, [await thug(gm)]);
  await gm.update(other.uuid, { round: 40, active: false });
  const fight = await Fight.of(gm, [ada]);
  await slow(gm, [ada], { unit: "minutes", amount: 1 });
  await gm.update(fight.uuid, { active: false });
  await gm.update(other.uuid, { active: true });
  expect(left(gm, ada)).toEqual(["1 minute left"]);
});

test.for(["system.schemaVersion", "system.conditions.length"])("%s is no score", async (path, { gm }) => {
  expect(await slow(gm, [await thug(gm)], { changes: [{ path, by: 1 }] })).toBeNull();
  expect(gm.notices).toEqual([expect.stringContaining(path)]);
});

test("one whose icon is no picture is drawn with the usual one", async ({ gm }) => {
  const foe = await thug(gm);
  await slow(gm, [foe], { img: "snail" });
  await slow(gm, [foe], { name: "Other", img: "snail.PNG?2" });
  expect(shown(gm, foe).map(({ img }) => img)).toEqual(["systems/sorceries/icons/core/aura.svg", "snail.PNG?2"]);
});

test("one that a hidden NPC is given shows once they do, unless its card was private anyway", async ({ gm, p1 }) => {
  const lurker = await gm.placeToken(await thug(gm, "Lurker"), { hidden: true });
  await slow(gm, [lurker]);
  expect(p1.cards).toEqual([]);
  await slow(gm, [lurker, await mage(gm, "Ada", "Player1")], { name: "Soaked" });
  expect(p1.card.text).not.toContain("Lurker");
  gm.setMode("gm");
  await slow(gm, [lurker], { name: "Cursed" });

  await gm.update(gm.screen.scene.tokens.contents[0].uuid, { hidden: false });
  expect(shown(p1, lurker).map(({ name }) => name)).toEqual(["Slowed", "Soaked"]);
  expect(shown(gm, lurker)).toHaveLength(3);
});
