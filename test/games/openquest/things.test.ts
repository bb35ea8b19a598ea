// Gear and magic items as they change hands, lie in the stash, or come from an older world.
import { PARTY_STASH } from "../../../src/engine/index.ts";
import { openSaved } from "../../memory/index.ts";
import { named, savedWorld } from "../../support/saved-worlds.ts";
import { change, d, expect, giveStick, namesOn, passHours, person, test, use } from "./play.ts";

test("Refresh gives a 0.1.0 world's gear and weapons their prices, unless they were edited", async () => {
  const { gm, world } = openSaved(savedWorld("format-1-openquest.json"));
  const { uuid } = named(world.all("Actor"), "Ysolde Marrow");
  const things = ["Quarterstaff", "Shuttered Lantern", "Dagger"].map((name) => gm.itemOf(uuid, name));
  const prices = () => things.map((thing) => gm.read(thing, "system.price"));
  await gm.update(things[2], { "system.damage": "1d8" });
  expect(prices()).toEqual([0, 0, 0]);
  const card = await gm.act("core.refresh", null);
  expect(prices()).toEqual([20, 10, 0]);
  await card.undo();
  expect(prices()).toEqual([0, 0, 0]);
});

test("giving someone a magic item doesn't show whether they are a secret sorcerer", async ({ gm, p2 }) => {
  const [ada, bo] = [await person(gm, "Ada", "Player1", ["Scry"], { secret: true }), await person(gm, "Bo", "Player2")];
  const card = await p2.act("core.give", bo, { item: await giveStick(gm, bo), to: ada });
  expect([card.view.privacy, card.message.whisper]).toEqual([undefined, []]);
});

test("only a secret sorcerer's owners see what their worn item does", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Scry"], { secret: true });
  const keen = { name: "Keen", trigger: "worn", unit: "open", changes: [change("modifiers.tests", 5)] };
  await giveStick(gm, ada, { worn: true, carries: [keen] });
  await p1.act("openquest.test", ada);
  expect([namesOn(p1, ada), namesOn(p2, ada)]).toEqual([["Keen"], []]);
  expect([p1.card.text.includes("Keen"), p2.card.text.includes("Keen")]).toEqual([true, false]);
});

test.for(["Pass time", "a new day", "the clock"])("an item in the stash recharges by %s", async (way, { gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1");
  await person(gm, "Bo", "Player2");
  const item = await giveStick(gm, ada, { recharge: 2 });
  await use(p1, "cast", ada, "Stick");
  await p1.act("core.give", ada, { item, to: PARTY_STASH });
  await {
    "Pass time": () => gm.act("openquest.passTime", null, { hours: 24 }),
    "a new day": () => gm.act("openquest.newDay", null),
    "the clock": () => passHours(gm, 24),
  }[way]!();
  gm.sees(gm.itemOf(PARTY_STASH, "Stick"), { "system.charge.value": 2 });
});

test("no kit or spell is spent on the dead without a warning", async ({ gm, p1 }) => {
  const [ada, bo] = [await person(gm, "Ada", "Player1", ["Heal", "Question"]), await person(gm, "Bo")];
  await gm.act("openquest.die", bo);
  p1.willRoll(d(100, 90));
  expect((await p1.act("openquest.treat", ada, { targets: [bo] })).text).toContain("Bo is dead");
  expect((await use(p1, "cast", ada, "Heal", { at: [bo] })).text).toContain("Bo is dead");
  expect((await use(p1, "cast", ada, "Question", { at: [bo] })).text).not.toContain("Bo is dead");
});
