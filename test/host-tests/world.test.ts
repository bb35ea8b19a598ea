import { describe, expect, it } from "vitest";
import { freshWorld } from "../host/server/store.ts";
import { World } from "../host/server/world.ts";

const id = (name) => name.padEnd(16, "0");
const [ONE, TWO] = [id("Player1"), id("Player2")];

function table(generation = 13) {
  const manifest = { id: "demo", version: "1", documentTypes: { Item: { relic: { gmOnlyFields: ["curse"] } } } };
  const packs = [
    { metadata: { id: "demo.gear", type: "Item", packageType: "system", ownership: {} }, documents: [], folders: [] },
  ];
  const world = new World(freshWorld("demo"), { manifest, packs }, generation);
  const { collections } = world.data;
  const relic = { _id: id("relic"), type: "relic", system: { curse: "" } };
  collections.actors.push(
    { _id: id("mine"), ownership: { [ONE]: 3 }, system: { hp: 4, mana: 2 }, items: [relic] },
    { _id: id("theirs"), ownership: { default: 2, [TWO]: 3 }, system: { hp: 4 }, items: [] },
  );
  collections.messages.push({ _id: id("mine"), author: ONE }, { _id: id("theirs"), author: TWO });
  collections.cards.push({ _id: id("deck"), ownership: { default: 2 }, cards: [{ _id: id("ace") }] });
  collections.scenes[0].tokens.push({ _id: id("token"), actorId: id("mine") });
  const as =
    (name) =>
    (action, documentName, entries, parent = [], pack = null) => {
      const user = world.users.find((each) => each.name === name);
      return world.write(user, {
        action,
        documentName,
        entries: structuredClone([entries].flat()),
        parent,
        pack,
        options: {},
      });
    };
  return { collections, gm: as("Gamemaster"), assistant: as("Assistant"), player: as("Player1") };
}

const inActor = (name) => [["Actor", id(name)]];

describe("a player", () => {
  it.each([
    ["change their actor", "update", "Actor", { _id: id("mine"), name: "Ada" }],
    ["give it an item", "create", "Item", { _id: id("rope") }, inActor("mine")],
    ["edit their message", "update", "ChatMessage", { _id: id("mine"), content: "Hi" }],
    ["set their own flags", "update", "User", { _id: ONE, flags: { demo: 1 } }],
  ])("may %s", (_, ...write) => {
    const { collections, player } = table();
    const before = structuredClone(collections);
    expect(player(...write).userId).toBe(ONE);
    expect(collections).not.toEqual(before);
  });

  it.each([
    ["change an actor that they only observe", "update", "Actor", { _id: id("theirs"), name: "Ada" }],
    ["give it an item", "create", "Item", { _id: id("rope") }, inActor("theirs")],
    ["create an actor", "create", "Actor", { _id: id("new") }],
    ["delete their actor", "delete", "Actor", { _id: id("mine") }],
    ["change ownership", "update", "Actor", { _id: id("mine"), ownership: { default: 3 } }],
    ["edit another's message", "update", "ChatMessage", { _id: id("theirs"), content: "Hi" }],
    ["post as someone else", "create", "ChatMessage", { _id: id("new"), author: TWO }],
    ["draw from a deck", "update", "Card", { _id: id("ace"), drawn: true }, [["Cards", id("deck")]]],
    ["write a world setting", "create", "Setting", { _id: id("new"), key: "demo.x", user: null }],
    ["raise their role", "update", "User", { _id: ONE, role: 4 }],
    ["write a GM-only field", "update", "Item", { _id: id("relic"), system: { curse: "x" } }, inActor("mine")],
    [
      "slip a refused entry into a batch",
      "update",
      "Actor",
      ["mine", "theirs"].map((name) => ({ _id: id(name), name })),
    ],
  ])("may not %s, and nothing changes", (_, ...write) => {
    const { collections, player, gm } = table();
    const before = structuredClone(collections);
    expect(() => player(...write)).toThrow("lacks permission");
    expect(collections).toEqual(before);
    gm(...write);
    expect(collections).not.toEqual(before);
  });

  it("may create a type that has GM-only fields in v13, but not in v14", () => {
    const write = ["create", "Item", { _id: id("new"), type: "relic" }, inActor("mine")];
    expect(table(13).player(...write).entries).toHaveLength(1);
    expect(() => table(14).player(...write)).toThrow("lacks permission");
  });
});

it("lets only the Gamemaster change a role", () => {
  expect(() => table().assistant("update", "User", { _id: ONE, role: 3 })).toThrow("lacks permission");
});

it("replaces a world document whose id is created again", () => {
  const { gm, collections } = table();
  gm("create", "Actor", { _id: id("mine"), name: "New" });
  expect(collections.actors.map(({ name }) => name)).toEqual(["New", undefined]);
});

it.each([
  ["already exists", "create", "Item", { _id: id("relic") }, inActor("mine")],
  ["does not exist", "update", "Actor", { _id: id("nobody") }],
  ["does not have a valid id", "create", "Actor", { _id: "short" }],
  ["can't hold a Token", "create", "Token", { _id: id("new") }, inActor("mine")],
  ["is locked", "create", "Item", { _id: id("new") }, [], "demo.gear"],
])("refuses even a GM with: %s", (reason, ...write) => {
  expect(() => table().gm(...write)).toThrow(reason);
});

it("keeps changes to an unlinked token's actor in the token", () => {
  const { collections, player } = table();
  const before = structuredClone(collections.actors);
  const token = [
    ["Scene", id("Scene")],
    ["Token", id("token")],
  ];
  player("update", "Actor", { _id: id("mine"), system: { hp: 1 } }, token);
  player("delete", "Item", { _id: id("relic") }, [...token, ...inActor("mine")]);
  expect(collections.actors).toEqual(before);
  const { system, items } = collections.scenes[0].tokens[0].delta;
  expect({ system, items }).toEqual({ system: { hp: 1 }, items: [{ _id: id("relic"), _tombstone: true }] });
});
