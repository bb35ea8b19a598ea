import fc from "fast-check";
import { expect, test } from "vitest";
import { type Entry, net } from "../../src/engine";
import { between, holds } from "../support/property";

const doc = "Actor.a";

test("numbers sum for each document and path", () => {
  const move = fc.record({ doc: fc.constantFrom("a", "b"), path: fc.constantFrom("hp", "mana"), by: between(-3, 3) });
  holds([fc.array(move.filter(({ by }) => by !== 0))], (moves) => {
    const sums = net(moves.map((each) => ({ kind: "adjust", from: 0, ...each })));
    for (const { doc, path } of moves) {
      const same = (other: object) => "path" in other && other.path === path && "doc" in other && other.doc === doc;
      const by = moves.filter(same).reduce((sum, each) => sum + each.by, 0);
      expect(sums.filter(same)).toMatchObject(by === 0 ? [] : [{ by }]);
    }
  });
});

test("a text goes from its first value to its last", () => {
  const set = (from: string, to: string): Entry => ({ kind: "set", doc, path: "name", from, to });
  expect(net([set("a", "b"), set("b", "c")])).toEqual([set("a", "c")]);
  expect(net([set("a", "b"), set("b", "a")])).toEqual([]);
});

test("a status or a document that came and went is left out", () => {
  const status = (to: boolean): Entry => ({ kind: "status", doc, id: "senseless", to });
  const made: Entry = { kind: "create", doc, name: "Ada", data: {} };
  expect(net([status(true), made, status(false), { kind: "delete", doc, name: "Ada", data: {} }])).toEqual([]);
  expect(net([status(true), status(false), status(true)])).toEqual([status(true)]);
});

test("a row that takes another's place goes from its first value to its last", () => {
  const listed = (member: string, to: boolean): Entry => ({ kind: "list", doc, path: "rows", member, to });
  const swap = (replaces: string, member: string) => ({ ...listed(member, true), replaces });
  expect(net([swap("a", "b"), swap("b", "c")])).toEqual([swap("a", "c")]);
  expect(net([swap("a", "b"), swap("b", "a")])).toEqual([]);
  expect(net([swap("a", "b"), swap("b", "a"), swap("a", "b")])).toEqual([swap("a", "b")]);
  expect(net([listed("a", true), swap("a", "b")])).toEqual([listed("b", true)]);
  expect(net([swap("a", "b"), listed("b", false)])).toEqual([listed("a", false)]);
});
