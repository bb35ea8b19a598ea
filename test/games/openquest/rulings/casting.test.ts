// Each test is titled with the first sentence of a ruling in docs/games/openquest.md.
import { describe } from "vitest";
import { elementsOf, rolledSpells } from "../../../../src/games/openquest/growth/rules";
import { PLAIN } from "../../../../src/games/openquest/spells/build";
import { TEXT_COSTS } from "../../../../src/games/openquest/spells/costs";
import { SPELLS } from "../../../../src/games/openquest/spells/kinds";
import { blendPrices, price } from "../../../../src/games/openquest/spells/prices";
import { testsOf } from "../../../memory/index.ts";
import {
  answersOn,
  castAt,
  d,
  expect,
  HP,
  MP,
  namesOn,
  nextRounds,
  passHours,
  person,
  RUNNING,
  sharedCasting,
  SLOWED,
  sorcerer,
  startFight,
  threw,
  timeLeftOn,
  use,
  WITH_SPELL,
  writeSpell,
} from "../play.ts";

const test = testsOf("openquest", "street");

const cost = (kind, changes = {}) => price(TEXT_COSTS, kind, { ...PLAIN, ...changes });

describe("Casting", () => {
  test("The table of casting times lists one minute twice", () => {
    expect([TEXT_COSTS.time.get(60), TEXT_COSTS.time.get(600)]).toEqual([0, -1]);
  });

  test("A spell costs at least 1 MP, except Prestidigitate, which is always free", async ({ gm }) => {
    expect(SPELLS.filter((kind) => cost(kind, { time: 43200, extra: -9 }) !== 1)).toEqual(["prestidigitate"]);
    expect(cost("prestidigitate", { time: 5, targets: "2d6", extra: 9 })).toBe(0);
    expect(
      [{}, { damage: "2d6", time: 5 }, { time: 43200 }].map((build) => cost("pain", { damage: "1d6", ...build })),
    ).toEqual([3, 18, 3]);
    expect(cost("pain", { time: 5 })).toBe(4);
    expect([5, 21600, 43200].map((time) => cost("project", { time, duration: 3600 }))).toEqual([3, 3, 3]);

    const [ada, bo] = [await sorcerer(gm, "Pain"), await person(gm, "Bo")];
    await startFight(gm, ada, bo);
    gm.willRoll(d(6, 2));
    await castAt(gm, ada, "Pain", bo, { damage: "1d6" });
    const card = await gm.card.press("Take 2");
    await nextRounds(gm, 3);
    gm.sees(bo, { [HP]: 8, [RUNNING]: 1 });
    expect(gm.card.id).toBe(card.id);
  });

  test("Each spell in a blend is priced on its own, with one casting time", async ({ gm, p1, p2 }) => {
    expect(blendPrices(TEXT_COSTS, ["fool", "affliction"], { ...PLAIN, time: 30, extra: 2 })).toEqual([4, 2]);
    expect(blendPrices(TEXT_COSTS, ["project", "scry"], { ...PLAIN, time: 5, duration: 604800 })).toEqual([6, 1]);

    const bob = await person(gm, "Bob", "Player1", ["Shape"]);
    const rob = await person(gm, "Rob", "Player2", ["Sleep", "Heal"]);
    const blend = [p1.itemOf(rob, "Sleep"), p1.itemOf(rob, "Heal")];
    const pointsAfter = async (share: number) => {
      await use(p1, "cast", bob, "Shape", { blend, duration: 60, calm: false, share });
      await p2.card.press("Accept");
      expect([answersOn(p1.card), answersOn(p2.card)]).toEqual([["Roll Sorcery"], []]);
      p1.willRoll(d(100, 20));
      await p1.card.press("Roll Sorcery");
      return [gm.read(bob, MP), gm.read(rob, MP)];
    };
    expect(await pointsAfter(0)).toEqual([8, 7]);
    expect(await pointsAfter(2)).toEqual([4, 6]);
    expect(await use(p1, "cast", bob, "Shape", { blend, duration: 60, share: 3 })).toBeNull();
  });

  test("Pain that is blended with Blast wounds only if you say so", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Blast", "Pain"), await person(gm, "Bo")];
    const blend = { damage: "2d6", blend: [gm.itemOf(ada, "Pain")], at: [bo] };
    gm.willRoll(d(6, 1, 1, 1, 1));
    await use(gm, "cast", ada, "Blast", blend);
    await gm.card.press("Take 2");
    gm.sees(ada, { [MP]: 36 });

    const builder = await gm.open("openquest.cast", ada, { item: gm.itemOf(ada, "Blast"), ...blend });
    await builder.choose("Pain wounds too").confirm();
    await gm.card.press("Take 4");
    expect([gm.read(ada, MP), gm.read(bo, HP)]).toEqual([24, 4]);
  });

  test("A spell that is over at once is not charged for a duration", async ({ gm }) => {
    const free = SPELLS.filter((kind) => cost(kind, { duration: 604800 }) === cost(kind));
    expect(free).toEqual(["blast", "divine", "question", "prestidigitate"]);
    const ada = await sorcerer(gm, "Blast", "Sleep");
    expect((await use(gm, "cast", ada, "Blast", { duration: 3600 })).text).not.toContain("Lasts");
    await use(gm, "cast", ada, "Blast", { duration: 3600, blend: [gm.itemOf(ada, "Sleep")] });
    gm.sees(ada, { [MP]: 35 });
  });

  test("Everyone who shares a slow casting is casting it", async ({ gm, p1, p2 }) => {
    const { bob, rob, begin } = await sharedCasting(gm, p1, p2);
    const foe = await person(gm, "Foe");
    await begin();
    expect([timeLeftOn(gm, bob), timeLeftOn(gm, rob)]).toEqual([{ "Shape + Sleep": 15 }, { Sleep: 15 }]);
    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "attack", foe, "Club", { targets: [rob] });
    expect(answersOn(p2.card)).toEqual(["Take it: a caster can't dodge"]);
    p2.willRoll(d(100, 60));
    expect((await p2.card.press("Take it")).text).toContain("The spell is lost");
    for (const each of [bob, rob]) gm.sees(each, { [RUNNING]: 0, [MP]: 10 });

    await begin();
    await gm.world.setStatus(gm.world.find(rob), "dead", true);
    await nextRounds(gm, 3);
    expect(gm.card.text).toContain("The spell is lost, at no cost");
    for (const each of [bob, rob]) gm.sees(each, { [RUNNING]: 0, [MP]: 10 });
  });

  test("A critical on the test to keep a casting makes it free", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"]);
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Scry", { calm: true, time: 15 });
    await nextRounds(gm);
    gm.willRoll(d(100, 22));
    expect((await gm.act("openquest.damage", ada)).text).toContain("will cost nothing");
    await nextRounds(gm, 2);
    gm.sees(ada, { [MP]: 10, "system.conditions.0.kind": "running" });
  });

  test("Points are paid when the casting ends, and stop at 0", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Blast"]);
    gm.willRoll(d(100, 80));
    await use(gm, "cast", ada, "Blast", { time: 43200 });
    expect(gm.card.text).toContain("The spell is lost, at no cost");
    gm.sees(ada, { [MP]: 10 });

    await startFight(gm, ada);
    for (const [keep, left] of [
      [60, 10],
      [66, 9],
    ]) {
      gm.willRoll(d(100, 30, keep));
      await use(gm, "cast", ada, "Blast");
      await gm.act("openquest.damage", ada, { amount: 1 });
      gm.sees(ada, { [MP]: left, [RUNNING]: 0 });
    }
    await use(gm, "cast", ada, "Blast", { calm: true, time: 15, extra: 20 });
    await nextRounds(gm, 2);
    gm.sees(ada, { [MP]: 9 });
    await nextRounds(gm);
    gm.sees(ada, { [MP]: 0 });
  });

  test("A casting doesn't go off by itself while its caster is unconscious or incapacitated", async ({ gm }) => {
    const ada = await sorcerer(gm, "Blast");
    await startFight(gm, ada);
    for (const status of ["unconscious", "openquestIncapacitated"]) {
      await use(gm, "cast", ada, "Blast", { calm: true, time: 15 });
      await gm.world.setStatus(gm.world.find(ada), status, true);
      await nextRounds(gm, 5);
      gm.sees(ada, { [RUNNING]: 1 });
      await gm.world.setStatus(gm.world.find(ada), status, false);
      await nextRounds(gm);
      gm.sees(ada, { [RUNNING]: 0 });
    }
  });

  test("An overspent spell is still cast", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 1 } });
    gm.willRoll(d(100, 22));
    await use(gm, "cast", ada, "Scry", { calm: false, extra: 5 });
    gm.sees(ada, { [MP]: 1, statuses: [], [RUNNING]: 1 });
    expect(gm.card.text).not.toContain("Resilience, for overspending");
    await gm.card.undo();

    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "cast", ada, "Scry", { extra: 5 });
    gm.sees(ada, { [MP]: 0, statuses: ["unconscious"] });
    expect(timeLeftOn(gm, ada)).toHaveProperty("Scry");
  });

  test("A casting of one round goes off at once", async ({ gm }) => {
    const ada = await sorcerer(gm, "Scry", "Sleep");
    const quick = await person(gm, "Quick", undefined, [], { skills: { closeCombat: 60 } });
    const slow = await person(gm, "Slow", undefined, [], { skills: { closeCombat: 0 } });
    await (await startFight(gm, ada, quick, slow)).nextTurn();
    for (const victim of [quick, slow]) await castAt(gm, ada, "Sleep", victim, { duration: 60 });
    expect([timeLeftOn(gm, quick), timeLeftOn(gm, slow)]).toEqual([{ Sleep: 65 }, { Sleep: 60 }]);

    await use(gm, "cast", ada, "Scry", { calm: true, time: 15 });
    await nextRounds(gm, 2);
    gm.sees(ada, { "system.conditions.0.kind": "casting" });
    await nextRounds(gm);
    gm.sees(ada, { "system.conditions.0.kind": "running" });
    expect(timeLeftOn(gm, ada)).toEqual({ Scry: 10 });
  });

  test("A spell that reaches fewer targets than were picked takes them in the list's order", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Blast"]);
    const original = await gm.import("openquest-foes", "Mudlark");
    const copies = [await gm.placeToken(original), await gm.placeToken(original), await gm.placeToken(original)];
    p1.target(...copies);
    p1.willRoll(d(3, 2), d(6, 4));
    await use(p1, "cast", ada, "Blast", { targets: "1d3" });
    expect(gm.card.text).toContain("Beyond its reach: Mudlark (3)");
    await gm.card.press("Answer for all NPCs");
    expect([...copies, original, ada].map((uuid) => gm.read(uuid, HP))).toEqual([6, 6, 10, 10, 10]);
  });

  test("Heal and Live last their day at no surcharge, and Heal doubles the recovery of Magic Points too", async ({
    gm,
  }) => {
    const ada = await person(gm, "Ada", undefined, ["Heal", "Live", "Compel"], { hp: { value: 1 }, mp: { value: 5 } });
    for (const spell of ["Heal", "Live"]) await use(gm, "cast", ada, spell);
    expect(timeLeftOn(gm, ada)).toEqual({ Heal: 86400, Live: 86400 });
    for (const kind of ["heal", "live"]) {
      expect([3600, 86400, 604800].map((duration) => cost(kind, { duration }))).toEqual([1, 1, 6]);
    }
    gm.sees(ada, { [MP]: 3 });
    await gm.act("openquest.rest", ada);
    gm.sees(ada, { [HP]: 5, [MP]: 7 });

    for (const [spells, answers] of [
      [[], []],
      [["Scry"], ["Resilience"]],
    ]) {
      await castAt(gm, ada, "Compel", await person(gm, "Bo", undefined, spells), { time: 60 });
      expect(answersOn(gm.card)).toEqual(answers);
    }
  });

  test("Pain and Project last while the caster keeps them up, unless a duration is paid for", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Pain", "Project"), await person(gm, "Bo")];
    await use(gm, "cast", ada, "Project");
    await castAt(gm, ada, "Pain", bo);
    await passHours(gm, 100);
    expect([timeLeftOn(gm, ada), timeLeftOn(gm, bo)]).toEqual([
      { Project: Infinity, chant: Infinity },
      { Pain: Infinity },
    ]);

    gm.willRoll(d(100, 20), d(6, 1), d(100, 80));
    await use(gm, "attack", await person(gm, "Cy"), "Club", { targets: [ada] });
    expect(answersOn(gm.card)).toEqual(["Take it: a caster can't dodge"]);
    expect((await gm.card.press("Take it")).text).toContain("The spell is lost");
    gm.sees(bo, { [RUNNING]: 0 });

    await use(gm, "cast", ada, "Project", { duration: 3600 });
    await castAt(gm, ada, "Pain", bo, { duration: 60 });
    expect([timeLeftOn(gm, ada), timeLeftOn(gm, bo)]).toEqual([{ Project: 3600 }, { Pain: 60 }]);
  });

  test("Whoever can't act keeps nothing up", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Pain", "Project"), await person(gm, "Bo")];
    for (const secret of [false, true]) {
      await use(gm, "cast", ada, "Project");
      await castAt(gm, ada, "Pain", bo);
      await castAt(gm, await person(gm, "Cy", undefined, ["Sleep"], { secret }), "Sleep", ada);
      expect([timeLeftOn(gm, ada), timeLeftOn(gm, bo)]).toEqual([{ Sleep: 5 }, {}]);
      expect((await gm.act("openquest.test", ada)).text).toContain("In no state to act");
      await passHours(gm, 1);
    }
    await castAt(gm, ada, "Pain", bo);
    await gm.delete(ada);
    await passHours(gm, 1);
    gm.sees(bo, { [RUNNING]: 0, statuses: [] });
  });

  test("A Projecting body can't dodge or parry", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm, "Project"), await person(gm, "Foe")];
    await use(gm, "cast", ada, "Project");
    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "attack", foe, "Club", { targets: [ada] });
    expect(answersOn(gm.card)).toEqual(["Take it"]);
  });

  test("Only a critical Ward stops a critical blow", async ({ gm }) => {
    const [ada, foe] = [await person(gm, "Ada", undefined, ["Ward"]), await person(gm, "Foe")];
    await use(gm, "cast", ada, "Ward", { at: [foe] });
    const isStopped = async (attack: number, ward: number) => {
      gm.willRoll(d(100, attack), d(6, 1), d(100, ward));
      await use(gm, "attack", foe, "Club", { targets: [ada] });
      return (await gm.card.press("Ward")).text.includes("The attack is stopped");
    };
    expect([await isStopped(20, 30), await isStopped(11, 30), await isStopped(11, 22)]).toEqual([true, false, true]);
  });

  test("A secret Ward is rolled for you, after any dodge or parry", async ({ gm, p1, p2 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Ward"], { secret: true });
    const [cy, foe] = [await person(gm, "Cy", "Player1"), await person(gm, "Foe")];
    await use(p1, "cast", ada, "Ward", { at: [foe] });
    const seenByOthers = async (victim: string, ...ward: number[]) => {
      gm.willRoll(d(100, 20), d(6, 3));
      await use(gm, "attack", foe, "Club", { targets: [victim] });
      const waiting = p2.card.text;
      p1.willRoll(d(100, 90, ...ward));
      await p1.card.press("Dodge");
      return `${waiting} ${p2.card.text}`.replaceAll(/Ada|Cy/g, "X");
    };
    expect(await seenByOthers(ada, 80)).toBe(await seenByOthers(cy));
    await gm.update(cy, { "system.naturalArmour": 3 });
    const armoured = await seenByOthers(cy);
    expect(await seenByOthers(ada, 20)).toBe(armoured);
    expect(p1.card.text).toContain("The attack is stopped");
    gm.sees(ada, { [HP]: 7 });
  });

  test("A second Protect tops the first up to 2", async ({ gm }) => {
    const ada = await sorcerer(gm, "Protect");
    await use(gm, "cast", ada, "Protect");
    await gm.act("openquest.damage", ada, { amount: 1 });
    gm.sees(ada, { "system.protect.mundane": 1 });
    await castAt(gm, await person(gm, "Bo", undefined, ["Protect"]), "Protect", ada);
    gm.sees(ada, { "system.protect.mundane": 2 });
    await use(gm, "cast", ada, "Protect");
    gm.sees(ada, { "system.protect.mundane": 2 });
  });

  test("Assailing a spirit needs no test", async ({ gm }) => {
    const [ada, bo] = [await person(gm, "Ada", undefined, ["Project"]), await person(gm, "Bo", undefined, ["Scry"])];
    await use(gm, "cast", ada, "Project");
    await gm.act("openquest.assail", bo, { amount: 4, targets: [ada] });
    await gm.card.press("Lose 4 MP");
    expect([threw(gm), gm.read(ada, MP), gm.read(bo, MP)]).toEqual([false, 5, 6]);

    gm.willRoll(d(100, 80), d(6, 1), d(100, 80));
    await gm.act("openquest.assail", bo, { amount: 6, targets: [ada] });
    await gm.card.press("Lose 6 MP");
    gm.sees(bo, { [MP]: 0, statuses: ["unconscious"] });
    await gm.card.press("Confirm the death");
    gm.sees(ada, { [MP]: 0, statuses: ["dead"] });
  });

  test("Abandoning magic takes all your Magic Points, with no test, and ends your spells, with the conditions that last as long as they do", async ({
    gm,
  }) => {
    const [ada, bo] = [await sorcerer(gm, "Scry", "Sleep"), await person(gm, "Bo")];
    await use(gm, "cast", ada, "Scry");
    await castAt(gm, ada, "Sleep", bo);
    const foe = await person(gm, "Foe");
    await writeSpell(gm, ada, {}, [WITH_SPELL, { ...SLOWED, name: "Sticky" }]);
    await castAt(gm, ada, "Treacle", foe);
    expect(namesOn(gm, foe)).toContain("Slowed");
    await gm.act("openquest.abandon", ada);
    expect([threw(gm), gm.read(ada, MP), gm.read(ada, RUNNING), gm.read(bo, RUNNING)]).toEqual([false, 0, 0, 0]);
    expect(namesOn(gm, foe)).toEqual(["Sticky"]);
    await gm.act("openquest.rest", ada);
    gm.sees(ada, { [MP]: 0 });
    expect((await gm.act("openquest.abandon", ada)).text).toContain("Takes up magic again");
    await gm.act("openquest.rest", ada);
    gm.sees(ada, { [MP]: 2 });
  });

  test("When creation rolls a spell twice, you get the next on the list", () => {
    expect(rolledSpells([3, 3, 3])).toEqual(["blast", "compel", "divine"]);
    expect(rolledSpells([20, 20, 1])).toEqual(["ward", "affliction", "animate"]);
    expect(rolledSpells([17, 17, 17])).toEqual(["shape", "shape", "shape"]);
    expect(elementsOf(["shape", "shape", "shape"], ["water", "water"])).toEqual(["water", "fire", "wind"]);
  });
});
