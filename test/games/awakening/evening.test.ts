import { paragraphs, SECRETS } from "../../../src/engine/index.ts";
import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import { growthLog } from "../../memory/record.ts";
import { actorNamed, answer, cardsLeft, chronicle, HEALTH, IQ, NERVE, pagesIn, willDrawTop } from "./support.ts";

const test = testsOf("awakening");

test("a whole evening, from the spread to Chapter End", async ({ gm, p1, p2 }) => {
  // A player with default rights lays a spread in a new world, and picks the Turn by hand.
  willDrawTop(gm, 6);
  const dealt = [];
  for (const kind of ["past", "present"]) {
    dealt.push(...(await p1.act("awakening.draw", null, { kind })).record.steps[0].facts.cards);
  }
  await p1.act("awakening.create", null, {
    name: "Ada",
    cards: [...dealt, "wands-8"],
    present: "My present.",
    points: ["audacity", "nerve", "iq"],
    nerve: "Because of nerve.",
    meanings: [
      { type: "awakeningBond", name: "Aunt Kora", card: "major-3" },
      { type: "awakeningItem", name: "A bindle", card: "major-0" },
    ],
  });
  const ada = p1.user.character.uuid;
  p1.sees(ada, {
    [NERVE]: 2,
    [IQ]: 2,
    "system.attributes.legend.value": 0,
    "system.reasons.nerve": "Because of nerve.",
    "system.spread.present": { cards: ["major-3", "major-4", "major-5"], reading: "My present." },
  });
  expect(cardsLeft(gm)).toBe(71);

  // One of her cards becomes an Item with a modifier.
  const meaning = (await p1.open("awakening.meaning", ada, { card: "major-4" })).choose("Meaningful Item");
  await meaning.set({ name: "Chains", modifier: -2 }).choose("Audacity").choose("Always applies").confirm();
  expect(await (await p1.open("awakening.roll", ada, { attribute: "audacity" })).text()).toContain("−2 Disadvantage");
  await p1.dialog.dismiss();

  // A guest takes a Sidekick, with a weapon.
  await p2.act("awakening.create", null, {
    name: "Bo",
    sidekick: true,
    points: ["nerve", "nerve", "audacity", "legend"],
  });
  const bo = p2.user.character.uuid;
  const boathook = await p2.give(bo, "awakening-items", "Boathook");

  // The Worldkeeper draws a Situation and makes an NPC.
  await (await gm.open("awakening.draw", null, { kind: "situation" })).choose(/^Nine of Swords$/).confirm();
  expect(p1.card.text).toContain("An Ambush");
  await (await gm.open("awakening.npc", null)).set({ name: "Guard" }).choose("3: Workman").confirm();
  const guard = await gm.placeToken(actorNamed(gm, "Guard"));
  gm.sees(guard, { [HEALTH]: 2 });

  // Ada misses a DC by 3, and pays.
  const roll = await p1.open("awakening.roll", ada, { attribute: "nerve" });
  expect(await roll.text()).toMatch(/2\.78%.*55\.56%.*33\.33%.*8\.33%/);
  p1.willRoll(d(6, 1, 3));
  await roll.confirm();
  expect(p2.card.text).toContain("Partial success");
  await p1.card.press("Pay in the story");
  expect(gm.card.text).toContain("Success, at a price");

  // She Channels the Mystic, and the guard fails to shake it off on a tie.
  const channel = await p1.open("awakening.channel", ada);
  expect(await channel.text()).toContain("1 IQ, leaving 1");
  await channel.choose(/^Two of Swords$/).confirm();
  expect(p2.card.text).toContain("Cantrip");
  await p1.card.press("Shape the spell");
  p1.willRoll(d(6, 4, 3));
  await p1.dialog.set({ name: "Flash", lesser: "A blink of light." }).choose("Guard").confirm();
  await answer(gm, 2, 4);
  expect(p1.card.text).toContain("Caught up in the magic");
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Flash") });
  expect(p2.card.text).toContain("A blink of light.");
  p1.sees(ada, { [IQ]: 1 });

  // A fight: the guard hurts Ada, and the Sidekick fells him.
  const fight = await Fight.of(gm, [], { started: false });
  p1.target(guard);
  p1.willRoll(d(6, 1, 2));
  await p1.act("awakening.first", ada);
  await answer(gm, 2, 2);
  expect(fight.order).toEqual(["Guard", "Ada"]);
  await fight.start();
  gm.willRoll(d(6, 6, 5));
  await (await gm.open("awakening.cuff", guard)).choose("Ada").confirm();
  await answer(p1, 3, 3);
  p1.sees(ada, { [NERVE]: 1 });
  p2.target(guard);
  p2.willRoll(d(6, 6, 5));
  await p2.act("awakening.cuff", bo, { item: boathook });
  await answer(gm, 1, 2);
  gm.sees(guard, { [HEALTH]: 0 });
  expect(gm.card.text).toContain("ready to Flee or Petition");
  await p1.act("awakening.petition", ada);
  await gm.card.press("Accept");
  expect(p2.card.text).toContain("Peace");

  // Chapter End restores, asks, reshuffles and writes it all down.
  const chapterEnd = await gm.open("awakening.chapterEnd", null);
  expect(await chapterEnd.text()).toContain("Nerve 1 → 2 · IQ 1 → 2");
  await chapterEnd.set({ title: "The Gate" }).confirm();
  await p1.card.press("Look back");
  p1.dialog.choose("Win a major success").choose("Nerve");
  await p1.dialog.set({ nerve: "I stood my ground.", priorities: "Find a bed." }).confirm();
  p1.sees(ada, { "system.attributes.nerve": { value: 3, max: 3 }, [IQ]: 2, "system.xp": 1 });
  expect(chronicle(p2)).toMatch(/^Chapter 1: The Gate.*Two of Swords.*Flash/s);
  expect(cardsLeft(gm)).toBe(78);
  gm.sees(guard, { [HEALTH]: 0 });

  // The evening's page tells what the Chapter's hasn't, and a secret goes to the GMs alone.
  await gm.act("awakening.draw", null, { kind: "checkpoint", card: "major-16" });
  await p2.act("core.give", bo, { item: boathook, to: ada });
  await gm.act("core.endEvening", null);
  const pages = pagesIn(p2);
  const deeds = (page: string) => paragraphs(page.slice(page.search(/(Cast|Learned)$/m)));
  expect(Object.keys(pages)).toEqual(["Chapter 1: The Gate", "Evening 1"]);
  expect(deeds(pages["Chapter 1: The Gate"])).toEqual([
    "Cast",
    "Ada channelled the Mystic, and drew Two of Swords",
    "Ada cast Flash",
    "Won",
    "Guard agreed to peace",
    "Bound",
    "Ada has a new Meaningful Item: Chains",
    "Learned",
    "Ada learned the spell Flash",
  ]);
  expect(deeds(pages["Evening 1"])).toEqual([
    "Learned",
    "Ada looked back on Chapter 1: +3 XP and +1 Nerve (“I stood my ground.”). Priorities: Find a bed.",
    "Given",
    "Bo gave Boathook to Ada",
  ]);
  expect(chronicle(p2)).not.toMatch(/Tower|Checkpoint/);
  expect(pagesIn(gm, SECRETS.uuid)).toEqual({
    "Evening 1": expect.stringMatching(/Checkpoint, face down: The Tower$/),
  });
  expect(growthLog(p1, ada)).toEqual([
    "Meaningful Item: Chains",
    "Known Spell: Flash",
    "Chapter 1: +3 XP and +1 Nerve (“I stood my ground.”)",
  ]);
});
