import { usualModifier } from "../../../src/games/awakening/rolling/modifiers.ts";
import { ATTRIBUTES } from "../../../src/games/awakening/rolling/attributes.ts";
import { expect, testsOf } from "../../memory/index.ts";
import { cardsLeft, chronicle, HEALTH, IQ, neonate, NERVE, npc } from "./support.ts";

const test = testsOf("awakening");

test("Exhaustion weighs on every roll until they sleep", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.exhaust", ada);
  expect(ATTRIBUTES.map((each) => usualModifier(p1.world.find(ada), each))).toEqual([1, 1, 0, -1, 1]);
  await p1.act("awakening.exhaust", ada);
  p1.sees(ada, { [NERVE]: 0, statuses: ["sleepless", "asleep"] });
  await p1.act("awakening.sleep", ada);
  p1.sees(ada, { [NERVE]: 2, statuses: [], "system.exhaustion": 0 });
});

test("injuries and lasting spells across Chapters, and undoing a Chapter End", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const [grazed, maimed] = [await npc(gm, "Grazed", 5), await npc(gm, "Maimed", 5)];
  await p1.act("awakening.goal", null, { goal: "A home" });
  await p1.act("awakening.channel", ada, { name: "Portal", card: "major-21" });
  const portal = p1.itemOf(ada, "Portal");
  await gm.act("awakening.harm", grazed, { amount: 3 });
  await gm.act("awakening.harm", maimed, { amount: 4 });
  await gm.update(ada, { [NERVE]: -1 });

  const ended = await gm.act("awakening.chapterEnd", null);
  gm.sees(portal, { "system.lasting": false });
  gm.sees(grazed, { [HEALTH]: 0 });
  await p1.card.press("awakening.reflect");
  expect(await p1.dialog.choose("Legend").choose("Audacity").text()).toContain("That takes 4 XP, and there is only 2");
  await p1.dialog.choose("Audacity").confirm();
  gm.sees(ada, { [NERVE]: 0, [IQ]: 2, "system.attributes.legend.value": 1 });

  await ended.undo({ withLater: true });
  expect(ended.text).toContain("Undone by");
  gm.sees(ada, { [NERVE]: -1, [IQ]: 1, "system.attributes.legend.value": 0 });
  gm.sees(portal, { "system.lasting": true });
  expect(chronicle(gm)).toBe("Game Goal: <p>A home</p>");
  expect(cardsLeft(gm)).toBe(77);

  await gm.act("awakening.chapterEnd", null);
  await gm.act("awakening.chapterEnd", null);
  gm.sees(grazed, { [HEALTH]: 3 });
  gm.sees(maimed, { [HEALTH]: -1, "system.heavy": true });
  expect(p1.card.message._source.content).toBe("Chapter 2");
  expect(p1.card.text).not.toContain("Grazed");
});

test("overruling who rested neither ends the Chapter again nor renumbers it", async ({ gm, p1 }) => {
  const [ada, grazed] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Grazed", 5)];
  await gm.act("awakening.harm", grazed, { amount: 3 });
  await gm.act("awakening.chapterEnd", null);
  const ended = await gm.act("awakening.chapterEnd", null);
  await p1.card.press("awakening.reflect");
  await p1.dialog.confirm();
  await gm.act("awakening.draw", null);
  const pages = chronicle(gm);

  await ended.press("Overrule");
  await gm.dialog.choose("Grazed").confirm();
  gm.sees(grazed, { [HEALTH]: 0 });
  gm.sees(ada, { "system.xp": 1 });
  expect(cardsLeft(gm)).toBe(77);
  expect(ended.text).toContain("Chapter 2");
  expect(chronicle(gm)).toBe(pages);
  expect((await gm.act("awakening.chapterEnd", null)).text).toContain("Chapter 3");
});

test("the unplayed don't rest", async ({ gm }) => {
  await neonate(gm, "Ada", "Player1");
  await gm.create("Actor", { name: "Spare", type: "awakeningNeonate" });
  const { text } = await gm.act("awakening.chapterEnd", null);
  expect(text).toContain("Ada");
  expect(text).not.toContain("Spare");
});
