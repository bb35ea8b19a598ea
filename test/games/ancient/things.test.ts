import { PARTY_STASH } from "../../../src/engine/index.ts";
import { expect, type Seat, testsOf } from "../../memory/index.ts";
import { clearChat } from "../../memory/record.ts";
import {
  cast,
  CHECKLIST,
  finished,
  give,
  giveSet,
  GONE,
  hits,
  HOUR,
  QUANTITY,
  shaped,
  sorcerer,
  unmake,
} from "./cast.ts";

const test = testsOf("ancient");

const stacksOf = (gm: Seat, actor: string) =>
  gm.world.find(actor).items.contents.flatMap(({ name, system }) => (name === "Desert Salt" ? system.quantity : []));

async function endAndClear(gm: Seat) {
  await gm.act("core.endEvening", null);
  await clearChat(gm);
}

test("reagents split and merge, but not with those of other concepts", async ({ gm, p1 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const item = await give(gm, ada, "gear", "Desert Salt", { quantity: 5000 });
  await give(gm, bo, "gear", "Desert Salt", { quantity: 1, concepts: { third: "Grief" } });
  await p1.act("core.give", ada, { item, to: bo, quantity: 2 });
  expect([stacksOf(gm, ada), stacksOf(gm, bo)]).toEqual([[4998], [1, 2]]);
  const rest = await p1.act("core.give", ada, { item, to: bo });
  expect([stacksOf(gm, ada), stacksOf(gm, bo)]).toEqual([[], [1, 5000]]);
  await rest.undo();
  expect([stacksOf(gm, ada), stacksOf(gm, bo)]).toEqual([[4998], [1, 2]]);
});

test.for([0, 4])(
  "what a Working has used can't be given, and comes back once (the friend has %s)",
  async (has, { gm, p1 }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
    const [salt] = await giveSet(gm, ada, 3);
    if (has) await give(gm, bo, "gear", "Desert Salt", { quantity: has });
    p1.willRoll(hits(1));
    const item = await give(gm, ada, "workings", "Seal a Building", { checklist: CHECKLIST });
    const roll = await p1.act("ancient.work", ada, { item });
    expect(await p1.act("core.give", ada, { item: salt, to: bo, quantity: 3 })).toBeNull();
    await p1.act("core.give", ada, { item: salt, to: bo });
    expect([stacksOf(gm, ada), stacksOf(gm, bo)]).toEqual([[], [has + 2]]);
    await roll.undo({ withLater: true });
    expect([stacksOf(gm, ada), stacksOf(gm, bo)]).toEqual([[3], has ? [has] : []]);
  },
);

test("a Working warns of the reagents that it needed and that have been given away", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada, 2);
  const ember = await give(gm, ada, "gear", "Ember of the Green Sun");
  const item = await give(gm, ada, "workings", "Seal a Building", { checklist: CHECKLIST, circle: 2, goal: 20 });
  const dialog = await p1.open("ancient.work", ada, { item });
  expect(await dialog.text()).not.toContain("reagents that you lack");
  await p1.act("core.give", ada, { item: ember, to: PARTY_STASH });
  expect(await dialog.text()).toContain("reagents that you lack");
});

test("an artifact in the stash still breaks with its Working", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const { item } = await finished(gm, ada, "Craft an Artifact", {}, { called: "Lamp" });
  await p1.act("core.give", ada, { item: p1.itemOf(ada, "Lamp"), to: PARTY_STASH });
  await endAndClear(gm);
  await unmake(gm, ada, item);
  gm.sees(gm.itemOf(PARTY_STASH, "Lamp"), { "system.broken": true });
});

test("gear is used up, and isn't called a reagent", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const item = await give(gm, ada, "gear", "Flask of Night Coffee");
  expect((await p1.act("core.use", ada, { item })).text).toContain("−1 in stock");
  p1.sees(item, { [QUANTITY]: 2 });
  p1.sees(ada, { "system.abilities.alertness.rating": 1 });
});

test("a spell and a Working go on when the chat is cleared", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const spell = await shaped(p1, ada, "Luck", [2]);
  const { item } = await finished(gm, ada, "Gain a School", {}, { school: gm.entry("ancient-schools", "Healing") });
  const school = gm.itemOf(ada, "Healing");
  await endAndClear(gm);
  expect(gm.cards).toEqual([]);
  p1.willRoll(hits(1));
  await p1.act("ancient.shape", ada);
  p1.sees(spell, { "system.successes": 3 });
  await unmake(gm, ada, item);
  gm.sees(school, GONE);
});

test("clearing the chat keeps the only note of an old Working's school", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const { item } = await finished(gm, ada, "Gain a School", {}, { school: gm.entry("ancient-schools", "Healing") });
  await gm.update(item, { system: { school: "", schoolName: "" } });
  const school = gm.itemOf(ada, "Healing");
  await endAndClear(gm);
  await unmake(gm, ada, item);
  gm.sees(school, GONE);
});

test("clearing the chat keeps the card of smoke for as long as it lingers", async ({ table, gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const { rows } = gm.read(gm.itemOf(ada, "Destruction"), "system");
  const place = [...new Set(rows.map(({ aspect }) => aspect))].indexOf(
    rows.find(({ effect }) => effect === "smoke").aspect,
  );
  const { card } = await cast(p1, ada, "Destruction", 1, { [`aspect${place + 1}`]: true });
  await endAndClear(gm);
  expect(gm.cards.map(({ id }) => id)).toEqual([card.id]);
  await table.advanceTime(HOUR);
  await endAndClear(gm);
  expect(gm.cards).toEqual([]);
});
