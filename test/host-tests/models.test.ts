import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Die } from "../host/client/dice/terms.ts";
import { ForcedDeletion } from "../host/common/changes.ts";
import { foundryData } from "../host/common/index.ts";
import { runtime } from "../host/common/runtime.ts";

const { ArrayField, NumberField, SchemaField, StringField, TypedObjectField, TypedSchemaField } =
  foundryData.data.fields;

class Hero extends foundryData.abstract.TypeDataModel {
  static defineSchema() {
    const number = (options = {}) => new NumberField({ required: true, nullable: false, initial: 1, ...options });
    return {
      hp: number({ integer: true, min: 0, max: 10 }),
      title: new StringField({ required: true }),
      mood: new StringField({ required: true, choices: ["calm", "grim"], initial: "calm" }),
      wounds: new ArrayField(new SchemaField({ depth: number() })),
      debts: new TypedObjectField(number()),
      gifts: new ArrayField(new TypedSchemaField({ coin: { worth: number({ max: 5 }) } })),
    };
  }
}

let logged;
beforeEach(() => {
  logged = [];
  vi.spyOn(console, "error").mockImplementation((message) => logged.push(message));
});
afterEach(() => {
  vi.restoreAllMocks();
  runtime.generation = 13;
});

describe("cleaning", () => {
  it("casts, trims and clamps without a word", () => {
    const hero = new Hero({ title: "  Ada " });
    expect(hero.updateSource({ hp: "99" })).toEqual({ hp: 10 });
    expect(hero).toMatchObject({ hp: 10, title: "Ada" });
    expect(logged).toEqual([]);
  });

  it.each([
    [{ hp: "many" }, "system.hp: must be a finite number"],
    [{ hp: null }, "system.hp: may not be null"],
    [{ mood: "merry" }, "merry is not a valid choice"],
    [{ mood: "" }, "may not be a blank string"],
    [{ gifts: [{ type: "pony" }] }, "does not have a valid type"],
  ])("refuses %j, and changes nothing", (changes, reason) => {
    const hero = new Hero();
    const before = hero.toObject();
    expect(() => hero.updateSource({ title: "Changed", ...changes })).toThrow(reason);
    expect(hero.toObject()).toEqual(before);
  });

  it("cleans a typed entry with the schema of its type", () => {
    expect(new Hero({ gifts: [{ type: "coin", worth: 9 }] }).gifts).toEqual([{ type: "coin", worth: 5 }]);
  });

  it("drops a key that is not in the schema, and reports it", () => {
    const hero = new Hero();
    hero.updateSource({ luck: 3 });
    expect(hero.toObject()).not.toHaveProperty("luck");
    expect(logged).toEqual([expect.stringMatching(/^Mistake: "system.luck" is not in the schema/)]);
  });
});

describe("updates", () => {
  it("replaces an array whole when one entry is named, and reports the loss", () => {
    const hero = new Hero({ wounds: [{ depth: 2 }, { depth: 3 }] });
    hero.updateSource({ "wounds.0.depth": 5 });
    expect(hero.wounds).toEqual([{ depth: 5 }]);
    expect(logged).toEqual([expect.stringContaining('loses "1.depth"')]);
  });

  it("keeps a key that an update leaves out", () => {
    const hero = new Hero({ debts: { bank: 2, witch: 3 } });
    hero.updateSource({ debts: { bank: 4 } });
    expect(hero.debts).toEqual({ bank: 4, witch: 3 });
  });

  it.each([
    [13, { "debts.-=bank": null }, []],
    [14, { "debts.bank": new ForcedDeletion() }, []],
    [14, { "debts.-=bank": null }, [expect.stringMatching(/^Deprecated: /)]],
  ])("deletes a key in v%i with %j", (generation, changes, errors) => {
    runtime.generation = generation;
    const hero = new Hero({ debts: { bank: 2, witch: 3 } });
    hero.updateSource(changes);
    expect(hero.debts).toEqual({ witch: 3 });
    expect(logged).toEqual(errors);
  });

  it("keeps derived values out of the source", () => {
    const hero = new Hero({ debts: { bank: 2 } });
    hero.debts.bank = 7;
    expect(hero.toObject().debts).toEqual({ bank: 2 });
  });
});

it("ignores and reports a migration that does not return the data it was given", () => {
  class Copier extends Hero {
    static migrateData = (source) => ({ ...source, hp: 9 });
  }
  expect(new Copier({ hp: 2 }).hp).toBe(2);
  expect(logged).toEqual([expect.stringContaining("migrateData must return")]);
});

it("gives a high face for a low uniform number", () => {
  const die = new Die({ faces: 20 });
  expect([0, 0.5, 0.999].map((uniform) => die.mapRandomFace(uniform))).toEqual([20, 10, 1]);
});
