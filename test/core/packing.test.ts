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
const LONG = { terms: ["Stamina", "Will", "Humanity"], by: ACTORS[1] };
const value = fc.constantFrom(0, 1, "", "§0", "§ 1", null, false, [1], { a: 1 }, LONG, [LONG, "§1"], ACTORS[1]);
const DEFAULTS = { a: 0, b: [1] };
const pack = (steps) => JSON.parse(JSON.stringify(packSteps(steps, () => DEFAULTS)));
const step = fc.record(
  {
    action: fc.constantFrom("street.save", "street.damage"),
    actor: fc.constantFrom(...ACTORS),
    choices: fc.dictionary(fc.constantFrom("a", "b", "c"), value),
    facts: fc.dictionary(fc.constantFrom("a", "b"), value),
    state: fc.constant("open"),
  },
  { requiredKeys: ["action", "choices"] },
);

test("steps come back from storage as they were", () => {
  holds([fc.array(step)], (made) => {
    const steps = made.map((each) => (each.facts ? { ...each, choices: { ...DEFAULTS, ...each.choices } } : each));
    expect(unpackSteps(pack(steps), () => DEFAULTS)).toEqual(steps);
  });
});

test("the same request to another token stores only that token", () => {
  const steps = [ACTORS[1], ACTORS[2]].map((actor) => ({ action: "street.damage", actor, choices: { amount: 3 } }));
  expect(pack(steps).steps[1]).toEqual({ like: 0, token: "u" });
});

test("a step that is done drops its usual choices, and a request keeps those that are settled", () => {
  const choices = { a: 0, b: [2] };
  const { steps } = pack([
    { action: "one", choices, facts: {} },
    { action: "two", choices },
  ]);
  expect(steps.map((each) => each.choices)).toEqual([{ b: [2] }, choices]);
});

test("a long value is stored once", () => {
  const { steps, shared } = pack([
    { action: "one", choices: { c: LONG } },
    { action: "two", choices: { d: LONG } },
  ]);
  expect(steps.map((each) => each.choices)).toEqual([{ c: "§0" }, { d: "§0" }]);
  expect(shared).toEqual([{ is: LONG }]);
});

test("a shared value that names itself is read as it stands", () => {
  const stored = { steps: [{ action: "one", choices: { c: "§0" } }], shared: [{ is: ["§0"] }] };
  expect(unpackSteps(stored, () => ({}))[0].choices).toEqual({ c: ["§0"] });
});
