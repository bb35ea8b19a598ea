// Undo and Overrule, where changes lie on top of each other.
import { entriesOf } from "../../src/engine/index.ts";
import { neonate } from "../e2e/awakening/cast.ts";
import { HP, MANA, mage } from "../e2e/street/cast.ts";
import { expect, testsOf } from "../memory/index.ts";
import { adding, scripted, setting } from "./scripted.ts";

const test = testsOf("street", "awakening");
const NICKNAME = "system.nickname";

test("an overrule takes back no healing that an undo has already cancelled", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const wound = await scripted(gm, ada, { does: [adding(ada, HP, -3)] });
  const healing = await scripted(gm, ada, { does: [adding(ada, HP, 3)] });
  await wound.undo();
  await healing.overrule({ verdict: 1 });
  gm.sees(ada, { [HP]: 6 });
  await healing.undo();
  gm.sees(ada, { [HP]: 6 });
});

test("an overruled cost rests on whatever has set that number since", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const paid = await scripted(gm, ada, { mana: 1 });
  const reset = await scripted(gm, ada, { does: [setting(ada, MANA, 1)] });
  await paid.overrule({ cost: 0 });
  expect(await reset.undo()).toBeNull();
  await reset.undo({ withLater: true });
  gm.sees(ada, { [MANA]: 3 });
});

test("an overrule takes back a follow-up before the step that it changed", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const card = await scripted(gm, ada, { does: [setting(ada, NICKNAME, "A")], asks: [setting(ada, NICKNAME, "B")] });
  await card.answer(1);
  gm.sees(ada, { [NICKNAME]: "B" });
  await card.overrule({ verdict: 1 });
  gm.sees(ada, { [NICKNAME]: "" });
});

test("cards that rest on each other go back in the order of their changes", async ({ gm }) => {
  const [ada, bo] = [await mage(gm, "Ada"), await mage(gm, "Bo")];
  const [brick, into] = [gm.itemOf(ada, "Brick"), `${bo}.Item.theBrickOnceMore`];
  const card = await scripted(gm, ada, {
    does: [setting(brick, "name", "Stone")],
    asks: [setting(into, "name", "Rock")],
  });
  await scripted(gm, ada, { does: [{ kind: "move", doc: brick, into, name: "Stone", sort: 9, sortBefore: 1 }] });
  await card.answer(1);
  gm.sees(into, { name: "Rock" });
  await card.undo({ withLater: true });
  gm.sees(brick, { name: "Brick" });
  expect([gm.world.find(into), card.view.missed]).toEqual([null, undefined]);
});

test("handing an item on rests on whatever made a link to it", async ({ gm }) => {
  const [ada, bo] = [await mage(gm, "Ada"), await mage(gm, "Bo")];
  const [brick, into] = [gm.itemOf(ada, "Brick"), `${bo}.Item.theBrickOnceMore`];
  const linked = await scripted(gm, ada, { does: [setting(ada, NICKNAME, brick)] });
  await scripted(gm, ada, { does: [{ kind: "move", doc: brick, into, name: "Brick", sort: 9, sortBefore: 1 }] });
  gm.sees(ada, { [NICKNAME]: into });
  await linked.undo({ withLater: true });
  gm.sees(ada, { [NICKNAME]: "" });
});

test("a list whose member an undo has put back at its end hasn't been edited", async ({ gm }) => {
  const [ada, path] = [await mage(gm, "Ada"), "flags.sorceries.list"];
  await gm.update(ada, { [path]: ["old"] });
  const listed = await scripted(gm, ada, { does: [setting(ada, path, ["a", "b"])] });
  await scripted(gm, ada, { does: [{ kind: "list", doc: ada, path, member: "a", to: false }] });
  await listed.undo({ withLater: true });
  expect(gm.read(ada, `_source.${path}`)).toEqual(["old"]);
});

test("cards that are undone as one are each cleared up after, once all are reversed", async ({ gm, p1 }) => {
  const ada = await gm.create("Actor", { name: "Ada", type: "awakeningNeonate" }, { Player1: 3 });
  const endChapter = () => gm.act("awakening.chapterEnd", null, { targets: [ada] });
  const first = await endChapter();
  p1.setMode("blind");
  const draw = await p1.act("awakening.draw", ada);
  const second = await endChapter();
  await gm.cardFor(draw).reveal();
  await endChapter();
  await second.overrule({ targets: [] });
  await first.undo({ withLater: true });

  expect(draw.record.undoneWith).toBe(first.id);
  const [chronicle] = gm.world.all("JournalEntry");
  expect(Object.values(chronicle._source.flags.sorceries.turnedIn)).toEqual([null]);
});

test("what an overrule has brought back is undone as if it had never gone", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const brick = gm.itemOf(ada, "Brick");
  const card = await scripted(gm, ada, {
    does: [setting(brick, "name", "Stone")],
    asks: [{ kind: "delete", doc: brick }],
  });
  await card.answer(1);
  await card.overrule({ verdict: 1 }, 1);
  gm.sees(brick, { name: "Stone" });
  await card.undo();
  gm.sees(brick, { name: "Brick" });
});

test("a lowered maximum rests on a wound, however other wounds hide that", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const hurt = (by: number) => scripted(gm, ada, { does: [adding(ada, HP, -by)] });
  const [first, second] = [await hurt(1), await hurt(3)];
  await first.undo();
  const lowered = await scripted(gm, ada, { does: [adding(ada, "system.hp.max", -1)] });
  const third = await hurt(1);
  await second.undo({ withLater: true });
  expect([lowered, third].map(({ record }) => record.undoneBy)).toEqual(["Gamemaster", ""]);
  await third.undo();
  gm.sees(ada, { [HP]: 6, "system.hp.max": 6 });
});

test("what one card made and then changed goes whole, with nothing said to be left", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const doc = `${ada}.Item.aSpellThatIsMade`;
  const making = { kind: "create", doc, name: "Zap", data: { name: "Zap", type: "streetSpell" } };
  const card = await scripted(gm, ada, { does: [making], asks: [setting(doc, "name", "Zing")] });
  await card.answer(1);
  gm.sees(doc, { name: "Zing" });
  await card.undo();
  expect([gm.world.find(doc), card.view.missed]).toEqual([null, undefined]);
});

const MADE = "Actor.anActorThatsMade";
const mark = {
  id: "aMarkOnWhatsMade",
  kind: "general",
  name: "Marked",
  source: "",
  secret: false,
  began: 0,
  skipped: 0,
  until: {},
  terms: {},
};

for (const [what, change] of Object.entries({
  "a condition": { kind: "condition", doc: MADE, condition: mark, to: true },
  "a status": { kind: "status", doc: MADE, id: "dead", to: true },
  "an item": {
    kind: "create",
    doc: `${MADE}.Item.aSpellThatIsMade`,
    name: "Zap",
    data: { name: "Zap", type: "streetSpell" },
  },
})) {
  test(`so does an actor that it made and then gave ${what}, unless a person has edited it`, async ({ gm }) => {
    const ada = await mage(gm, "Ada");
    const making = { kind: "create", doc: MADE, name: "Imp", data: { name: "Imp", type: gm.world.find(ada).type } };
    const summon = async () => {
      const card = await scripted(gm, ada, { does: [making], asks: [change] });
      await card.answer(1);
      expect(entriesOf(card.record.steps[1])).toHaveLength(1);
      return card;
    };
    const card = await summon();
    await card.press("Undo");
    expect([gm.hasDialog, gm.world.find(MADE), card.view.missed]).toEqual([false, null, undefined]);

    const again = await summon();
    await gm.update(MADE, { name: "Pet" });
    await again.undo();
    gm.sees(MADE, { name: "Pet" });
  });
}

test("so does what it made and then made anew under the same id", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const doc = `${ada}.Item.aSpellThatIsMade`;
  const making = (name: string) => ({ kind: "create", doc, name, data: { name, type: "streetSpell" } });
  const card = await scripted(gm, ada, { does: [making("Zap")], asks: [{ kind: "delete", doc }, making("Zing")] });
  await card.answer(1);
  await card.undo();
  expect(gm.world.find(doc)).toBeNull();
});

test("a page that a late answer has rewritten goes with the cards that are undone as one", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const channelled = await gm.act("awakening.channel", ada, { secret: true });
  await channelled.reveal();
  const ended = await gm.act("awakening.gameEnd", null);
  await channelled.press("Put it on the sheet");
  await channelled.press("Shape the spell");
  await gm.dialog.set({ name: "Thistledown" }).confirm();
  const pages = () => gm.world.all("JournalEntry")[0].pages.contents.map(({ _source }) => _source.text.content);
  expect(pages()).toContainEqual(expect.stringContaining("Thistledown"));

  await channelled.undo({ withLater: true });
  expect([ended.record.undoneWith, pages()]).toEqual([channelled.id, []]);
});

test("a maximum goes back before the cost that it cut off, though that card was answered later", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const paid = await scripted(gm, ada, { mana: 1, asks: [setting(ada, NICKNAME, "B")] });
  const lowered = await scripted(gm, ada, { does: [setting(ada, "system.mana.max", 2), setting(ada, NICKNAME, "A")] });
  await paid.answer(1);
  await lowered.undo({ withLater: true });
  gm.sees(ada, { [MANA]: 3, "system.mana.max": 3, [NICKNAME]: "" });
});

test("a lowered maximum rests on a cost though another card has raised it again", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const paid = await scripted(gm, ada, { mana: 1 });
  const lowered = await scripted(gm, ada, { does: [adding(ada, "system.mana.max", -1)] });
  const raised = await scripted(gm, ada, { does: [adding(ada, "system.mana.max", 1)] });
  await paid.undo({ withLater: true });
  expect([lowered, raised].map(({ record }) => record.undoneBy)).toEqual(["Gamemaster", ""]);
  await raised.undo();
  gm.sees(ada, { [MANA]: 3, "system.mana.max": 3 });
});
