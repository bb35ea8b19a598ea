import fc from "fast-check";
import { expect, test } from "vitest";
import { successes, successPool } from "../../../src/dice/successes.ts";
import { magicalNeeded, takeSet } from "../../../src/games/ancient/reagents/rules.ts";
import {
  advance,
  canStart,
  circleFor,
  finishingCurve,
  gateDue,
  gradeOf,
  isReached,
  rollsAllowed,
  weakening,
} from "../../../src/games/ancient/workings/rules.ts";
import { between, holds, share } from "../../support/property.ts";

const list = { blessing: 0, workshop: 1, reagents: 2, assistance: 0, time: 0, others: [], extra: 0 };

test("the checklist gives the rolls", () => {
  expect([2, 3, 4, 5].map((rating) => rollsAllowed(list, 0, rating))).toEqual([3, 4, 4, 5]);
  expect(rollsAllowed({ ...list, blessing: 1 }, 2, 0)).toBe(5);
  const all = { blessing: 3, workshop: 3, reagents: 5, assistance: 2, time: 3, extra: 0 };
  expect(rollsAllowed({ ...all, others: ["magic", "tools", "essence", "helper"] }, 3, 5)).toBe(25);
  expect([list, { ...list, workshop: 0 }, { ...list, reagents: 0 }].map(canStart)).toEqual([true, false, false]);
});

test("goals fall into Circles", () => {
  expect([5, 15, 20, 30, 35, 45, 60].map(circleFor)).toEqual([1, 1, 2, 2, 3, 3, 3]);
});

test("progress stops at each gate, whose roll counts", () => {
  let track = { goal: 35, circle: 3, progress: 13, opened: 0 };
  const steps = [6, 2, 20, 1, 4].map((net) => {
    track = advance(track, net);
    return [track.progress, gateDue(track), isReached(track)];
  });
  expect(steps).toEqual([
    [15, 2, false],
    [17, 0, false],
    [30, 3, false],
    [31, 0, false],
    [35, 0, true],
  ]);
});

test("only a failed gate wastes a Working", () => {
  expect(advance({ goal: 20, circle: 2, progress: 15, opened: 0 }, 0)).toBeNull();
  expect(advance({ goal: 20, circle: 2, progress: 14, opened: 0 }, 0).progress).toBe(14);
});

test("the chance of finishing is that of playing out every throw", () => {
  const check = (goal, short, difficulty, reach) => {
    const circle = circleFor(goal);
    const progress = goal - short;
    const start = { goal, circle, progress, opened: progress > 15 ? circle - 2 : 0 };
    fc.pre(progress <= 15 * (circle - 1) || circle === 1);
    const rules = (gate) => ({ difficulty: difficulty + (gate ? reach : 0), doubleTens: true });
    const finishes = (faces) => {
      let [total, passed] = [progress, circle === 1];
      const wall = 15 * (circle - 1);
      for (const face of faces) {
        const isGate = !passed && total === wall;
        const { net } = successes([face], rules(isGate));
        if (isGate && net === 0) return false;
        passed ||= isGate;
        total = passed ? total + net : Math.min(wall, total + net);
      }
      return total >= goal;
    };
    const curve = finishingCurve(start, 3, (gate) => successPool({ dice: 1, ...rules(gate) }));
    for (const rolls of [1, 2, 3]) expect(curve[rolls]).toBeCloseTo(share(Array(rolls).fill(10), finishes), 12);
  };
  holds([fc.constantFrom(5, 16, 17, 31, 32), between(1, 4), between(3, 9), fc.constantFrom(0, 4)], check, 80);
});

test("a made reagent is graded by the successes over the goal: cake, marble or iron for steel", () => {
  expect([0, 2, 3, 4, 5].map(gradeOf)).toEqual(["unrelated", "unrelated", "associated", "associated", "close"]);
});

test("a Third Circle Working is weakened by its equal, then unmade by it or weakened by the Second", () => {
  expect([weakening(3, 3), weakening(2, 3), weakening(2, 2), weakening(3, 2)]).toEqual([1, 2, 1, 0]);
});

test("a mirror, a solar panel and a battery make a First Circle set, and no higher one", () => {
  const stacks = ["mirror", "panel", "battery"].map((name) => ({ name, magical: false, quantity: 2 }));
  expect([1, 2, 3].map((circle) => takeSet(stacks, { circle }))).toEqual([[1, 1, 1], null, null]);
});

test("a set is three reagents, different ones for a Working, with no more magical ones than it must have", () => {
  const stacks = fc.array(fc.record({ magical: fc.boolean(), quantity: between(0, 3) }), { maxLength: 5 });
  holds([stacks, between(0, 3)], (unnamed, circle) => {
    const held = unnamed.map((stack, at) => ({ ...stack, name: `Stack ${at}` }));
    const count = (amounts, magical) =>
      amounts.reduce((sum, each, at) => sum + (held[at].magical === magical ? each : 0), 0);
    const usable = held.map(({ quantity }) => (circle > 0 ? Math.min(1, quantity) : quantity));
    const magical = Math.max(magicalNeeded(circle), 3 - count(usable, false));
    const taken = takeSet(held, { circle });
    expect(taken === null).toBe(count(usable, true) < magical);
    if (!taken) return;
    expect([count(taken, true), count(taken, false)]).toEqual([magical, 3 - magical]);
    expect(taken.every((each, at) => each <= usable[at])).toBe(true);
  });
});
