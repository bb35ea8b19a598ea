import fc from "fast-check";
import { expect, test } from "vitest";
import { packSteps, unpackSteps } from "../../src/core/chat/packing";
import { holds } from "../support/property";

const ACTORS = [
  "Actor.a",
  "Scene.s.Token.t.Actor.a",
  "Scene.s.Token.u.Actor.a",
  "Scene.s.Token.u.Actor.b",
  "Scene.r.Token.v.Actor.a",
];
const step = fc.record(
  {
    action: fc.constantFrom("street.save", "street.damage"),
    actor: fc.constantFrom(...ACTORS),
    choices: fc.dictionary(fc.constantFrom("a", "b", "c"), fc.constantFrom(0, 1, "", null, false, [1], { a: 1 })),
    state: fc.constant("open"),
  },
  { requiredKeys: ["action", "choices"] },
);

test("steps come back from storage as they were", () => {
  holds([fc.array(step)], (steps) => {
    expect(unpackSteps(JSON.parse(JSON.stringify(packSteps(steps))))).toEqual(steps);
  });
});

test("the same request to another token stores only that token", () => {
  const steps = [ACTORS[1], ACTORS[2]].map((actor) => ({ action: "street.damage", actor, choices: { amount: 3 } }));
  expect(packSteps(steps)[1]).toEqual({ like: 0, token: "u" });
});
