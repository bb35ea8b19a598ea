// Each test is titled with the first sentence of a ruling in docs/games/sorcerer.md.
import { describe } from "vitest";
import { expect, Fight, testsOf } from "../../../memory/index.ts";
import { each, give, names, NUMB, put, ROLL, shown } from "../conditions.ts";
import { demon, pool, poolsOn, sorcerer, thug } from "../helpers.ts";

const test = testsOf("sorcerer", "street");

const MOMENTS = ["before the lock", "before anyone acts", "between them", "after both"];
const BRIEF = [NUMB, { ...NUMB, unit: "turns" }, { name: "Stunned", unit: "turns", amount: "1", cannotAct: true }];
const BEGINNINGS = BRIEF.flatMap((written) =>
  MOMENTS.flatMap((moment) => ["first", "last"].map((place) => ({ written, moment, place }))),
);

describe.each(BEGINNINGS)("$written.name in $written.unit, on the $place, $moment", ({ written, moment, place }) => {
  test("Each round or turn of a condition covers one of its bearer's rolls", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
    const bearer = place === "first" ? ada : bo;
    const fight = await Fight.of(gm, [ada, bo]);
    let covered = 0;
    // The order is turned over every round.
    for (const [round, order] of [
      [ada, bo],
      [bo, ada],
      [ada, bo],
    ].entries()) {
      const begin = async (now: number) => {
        if (round > 0 || MOMENTS[now] !== moment) return;
        await put(gm, bearer, written);
        expect(shown(gm, bearer)[0].left).toBe("1 round left");
      };
      const isStunned = (actor: string) => names(gm, actor).includes("Stunned");
      await begin(0);
      for (const actor of order) await gm.act("sorcerer.declare", actor, ROLL);
      const dice = (actor: string) => 4 + gm.world.find(actor).system.modifiers.rolls;
      gm.willRoll(...[ada, bo].flatMap((one) => (isStunned(one) ? [] : [pool(dice(one), 10 - order.indexOf(one))])));
      if ((await gm.act("sorcerer.lock", null)).text.includes("−1 All rolls")) covered += 1;
      for (const [turn, actor] of order.entries()) {
        await begin(turn + 1);
        if (isStunned(actor)) covered += 1;
        else await gm.act("sorcerer.resolve", actor);
      }
      await begin(3);
      await fight.nextRound();
    }
    expect(covered).toBe(1);
    expect(names(gm, bearer)).toEqual([]);
  });
});

test("A hit is a roll that wins, or that nothing opposes", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const carries = each("hit", "targets", "user");
  const item = await give(gm, ada, "sorcererWeapon", { carries });
  const dialog = await p1.open("sorcerer.attack", ada, { item, targets: [foe] });
  expect(await dialog.text()).toContain("On a hit · Until it is ended");
  p1.willRoll(pool(3, 5));
  const card = await dialog.confirm();
  expect([names(gm, ada), names(gm, foe)]).toEqual([["user"], []]);
  gm.willRoll(pool(2, 9));
  await gm.card.press(/^Stamina/);
  expect(names(gm, foe)).toEqual(["targets"]);
  await gm.card.overrule({ verdict: 1 }, 1);
  expect(names(gm, foe)).toEqual(["targets", "hit"]);
  await gm.card.overrule({ verdict: -1 }, 1);
  expect(names(gm, foe)).toEqual(["targets"]);
  await gm.cardFor(card).undo();
  expect([names(gm, ada), names(gm, foe)]).toEqual([[], []]);

  await p1.act("sorcerer.use", ada, { item: await give(gm, ada, "sorcererAbility", { carries }) });
  await gm.card.press("Apply to…");
  await gm.dialog.set({ targets: [foe] }).confirm();
  expect([names(gm, ada), names(gm, foe)]).toEqual([["user"], ["targets", "hit"]]);
});

test("Resisting a condition costs no action, and bears wounds", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { next: 1, edge: 1 });
  await put(gm, ada, { save: "will", cannotAct: true });
  const [{ save }] = shown(p1, ada);
  p1.willRoll(pool(3, 2), pool(3, 9));
  const card = await p1.act(save.action, ada, save.choices);
  expect(poolsOn(card).map(({ terms }) => terms)).toEqual(["Will 4, −1 Wounds", "Dice 3"]);
  expect(card.text).not.toContain("Can't act");
  expect(names(p1, ada)).toEqual(["Odd"]);
  p1.willRoll(pool(3, 9), pool(3, 2));
  await p1.act(save.action, ada, save.choices);
  expect(names(p1, ada)).toEqual([]);
  p1.sees(ada, { "system.next": 1, "system.edge": 1 });
});

test("For conditions, a round is six seconds, a rest is eight hours and ends the scene, and Time passes is a day for that demon", async ({
  table,
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const imp = await demon(gm, "Imp", { master: ada });
  await put(gm, ada, NUMB);
  await table.advanceTime(6);
  expect(names(gm, ada)).toEqual([]);

  await put(gm, ada, { name: "Brief", unit: "scene" });
  for (const target of [ada, imp]) await put(gm, target, { name: "Long", unit: "hours", amount: "30" });
  expect(await (await p1.open("sorcerer.rest", ada)).text()).toContain("Brief ends · Timed conditions run down");
  await gm.act("sorcerer.partyRest", null, { targets: [ada, imp], wane: true });
  expect([ada, imp].map((one) => shown(gm, one))).toMatchObject([
    [{ left: "22 hours left" }],
    [{ left: "6 hours left" }],
  ]);
  expect((await gm.act("sorcerer.wane", imp)).text).toContain("Long ends");

  await put(gm, imp, {});
  p1.willRoll(pool(8, 10));
  gm.willRoll(pool(7, 2));
  await p1.act("sorcerer.banish", ada, { targets: [imp] });
  expect(names(gm, imp)).toEqual([]);
  await p1.act("sorcerer.create", ada, { name: "Bo", demonName: "Mite" });
  expect(names(gm, ada)).toEqual([]);
});
