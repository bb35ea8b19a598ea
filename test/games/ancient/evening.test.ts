import { messagesToClear } from "../../../src/engine/index.ts";
import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import { growthLog } from "../../memory/record.ts";
import { BOTCH, cast, giveSet, HEALTH, hits, QUANTITY, shaped, sorcerer, SUCCESSES, WILLPOWER } from "./cast.ts";

const test = testsOf("ancient");

test("a whole evening, from awakening to a new school", async ({ gm, p1, p2 }) => {
  // Two players with default rights awaken their sorcerers.
  const schools = [p1.entry("ancient-schools", "Destruction")];
  await p1.act("ancient.create", null, { name: "Ada", tier: "celestial", willpower: 8, expert: ["occult"], schools });
  await p2.act("ancient.create", null, { name: "Bo", schools: [p2.entry("ancient-schools", "Luck")] });
  const [ada, bo] = [p1.user.character.uuid, p2.user.character.uuid];
  p1.sees(ada, { [WILLPOWER]: 8, "system.tier": "celestial", "system.abilities.occult.rating": 4 });
  expect(gm.cards[0].text).toContain("Knows Destruction and Countermagic");

  // A fight begins.
  const foe = await gm.placeToken(await gm.import("ancient-foes", "Sister Cinder"));
  const fight = await Fight.of(gm, [], { started: false });
  p1.willRoll(d(10, 7));
  await fight.rollInitiative(p1, ada);
  expect(gm.card.text).toContain("Acts on 11");
  await fight.start();

  // Ada shapes a blast over two rolls.
  const declaring = (await p1.open("ancient.declare", ada)).choose("Artifact");
  expect(await declaring.text()).toMatch(/Difficulty 7\s*Base 9 − Means 2/);
  await declaring.confirm();
  const spell = p1.world.find(ada).items.contents.find(({ type }) => type === "ancientSpell").uuid;
  p1.willRoll(d(10, 7, 7, 10, 1, 2, 2, 2, 2, 2, 6));
  await p1.act("ancient.shape", ada);
  expect(p2.card.text).toContain("3 successes");
  p1.willRoll(hits(2));
  await p1.card.press("ancient.shape");
  expect(await p1.dialog.text()).toContain("already acted this turn");
  await p1.dialog.confirm();
  gm.sees(spell, { [SUCCESSES]: 5 });
  gm.sees(ada, { [WILLPOWER]: 6 });

  // Sister Cinder notices and counters, and the rest is released at her.
  await gm.card.press("ancient.notice");
  await gm.dialog.choose("Sister Cinder").confirm();
  gm.willRoll(hits(2, 9));
  await gm.card.press("ancient.counter", { shift: true });
  gm.sees(spell, { [SUCCESSES]: 3 });
  const releasing = await p1.open("ancient.release", ada);
  expect(await releasing.set({ aspect1: 4 }).text()).toContain("1 success more than the spell has");
  p1.willRoll(hits(4, 6));
  await releasing.set({ aspect1: 3 }).choose("Sister Cinder").confirm();
  expect(gm.card.text).toContain("4 Lethal");
  gm.willRoll(hits(1, 3));
  await gm.card.press("ancient.soak");
  gm.sees(foe, { [HEALTH]: 4, [WILLPOWER]: 7 });
  gm.sees(ada, { [WILLPOWER]: 7 });

  // She shoots Bo, who soaks for himself.
  gm.willRoll(hits(2, 5), hits(3, 4));
  await (await gm.open("ancient.attack", foe)).choose(/^Bo$/).confirm();
  p2.willRoll(hits(1, 2));
  await p2.card.press("ancient.soak");
  p2.sees(bo, { [HEALTH]: 5, "system.health.lethal": 2 });
  await fight.end();

  // Ada gathers reagents, and gains a school by a Working.
  const item = await p1.give(ada, "ancient-workings", "Gain a School");
  const [salt] = await giveSet(p1, ada, 2);
  const working = await p1.open("ancient.work", ada, { item });
  expect(await working.text()).toContain("can't start without");
  await p1.update(item, { "system.checklist": { workshop: 1, reagents: 2 } });
  expect(await working.text()).toMatch(/rolls left: 5.*Uses up Desert Salt ×1, Grave Honey ×1/);
  p1.willRoll(hits(5));
  await working.confirm();
  await p1.card.press("ancient.complete");
  await p1.dialog.choose("Healing").confirm();
  expect(p2.card.text).toContain("Gains the school of Healing");
  gm.sees(gm.itemOf(ada, "Healing"), { type: "ancientSchool" });
  gm.sees(salt, { [QUANTITY]: 1 });

  // A day passes, and the GM takes it back.
  const resting = await gm.open("ancient.rest", null);
  expect(await resting.text()).toContain("Willpower 7 → 8");
  await resting.confirm();
  p1.sees(ada, { [WILLPOWER]: 8 });
  p2.sees(bo, { [HEALTH]: 6 });
  await gm.card.press("Undo");
  p1.sees(ada, { [WILLPOWER]: 7 });
  p2.sees(bo, { [HEALTH]: 5 });

  // Offstage, a rival botches one spell and casts another. Then the evening ends.
  const rival = await sorcerer(gm, "Rival", undefined, ["Luck"]);
  await shaped(gm, rival, "Luck", [], { name: "Long Odds" });
  gm.willRoll(BOTCH);
  await gm.act("ancient.shape", rival);
  gm.setMode("gm");
  await cast(gm, rival, "Luck", 2, { targets: [rival] });
  gm.setMode("public");
  await gm.act("core.endEvening", null);
  const [open, secret] = ["sorceriesRecord0", "sorceriesSecrets"].map((id) =>
    gm.world.plainText(gm.world.find(`JournalEntry.${id}`).pages.contents[0]._source.text.content).split(/\n+/),
  );
  expect(open.slice(1)).toEqual([
    "Cast",
    "Ada: Destruction",
    "Learned",
    "Ada awakens",
    "Bo awakens",
    "Ada: Gains the school of Healing.",
  ]);
  expect(secret).toEqual(["Cast", "Rival: Spell", "Lost", "Rival botched Long Odds"]);
  expect(growthLog(p1, ada)).toEqual(["Gains the school of Healing."]);
  expect(messagesToClear(gm.world)).toHaveLength(gm.cards.length);
});
