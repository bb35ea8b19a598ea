import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import { currentPlace, GRIMOIRE, HP, mage, MANA } from "../../e2e/street/cast.ts";

const test = testsOf("street");

test("a whole evening, from making mages to downtime", async ({ gm, p1, p2 }) => {
  // Two players with default rights roll up their mages.
  p1.willRoll(d(12, 4, 6, 2), d(6, 5), d(12, 3, 3, 1));
  await p1.act("street.create", null, { name: "Ada", grimoire: GRIMOIRE, descriptor: "Boiling tar", save: "psyche" });
  p2.willRoll(d(12, 8, 1, 1), d(6, 4));
  await p2.act("street.create", null, { name: "Bo" });
  const [ada, bo] = [p1.user.character.uuid, p2.user.character.uuid];
  p1.sees(ada, { "system.abilities": { body: 10, intellect: 12, psyche: 8 }, [HP]: 5, [MANA]: 3 });
  expect(gm.cards[0].text).toContain("Loose Masonry, That'll Hold, and Service Door");

  // Bo casts a new spell carefully.
  const careful = await p2.open("street.cast", bo, { item: await p2.give(bo, "street-grimoires", "Wet Floor") });
  expect(await careful.text()).toMatch(/1 Mana, leaving 2.*Full action/);
  expect((await careful.preview()).odds[0].chance).toBe(0);
  await careful.confirm();
  for (const seat of [gm, p1, p2]) expect(seat.card.text).toMatch(/Wet Floor.*−1 Mana/);

  // They argue.
  p1.willRoll(d(20, 9));
  await (await p1.open("street.oppose", ada)).choose("Intellect").choose(/^Bo$/).confirm();
  expect(p1.card.text).toContain("Waiting for an answer");
  p2.willRoll(d(20, 13));
  await p2.card.press("Body 25%");
  expect(gm.card.text).toContain("Bo wins");

  // A fight begins.
  const place = await currentPlace(gm, 6);
  const thug = await gm.placeToken(await gm.import("street-foes", "Doorstep Thug"));
  await gm.update(thug, { "system.hp": { value: 9, max: 9 }, "system.abilities.psyche": 10 });
  const fight = await Fight.of(gm, [], { started: false });
  for (const [seat, actor, face] of [
    [gm, thug, 1],
    [p2, bo, 2],
    [p1, ada, 15],
  ] as const) {
    seat.willRoll(d(20, face));
    await fight.rollInitiative(seat, actor);
  }
  expect(fight.order).toEqual(["Ada", "Bo", "Doorstep Thug"]);
  await fight.start();

  // Ada's prepared spell is quick. Overcharged, it brings a catastrophe.
  const item = p1.itemOf(ada, "Loose Masonry");
  p1.target(thug);
  const overcharged = (await p1.open("street.cast", ada, { item })).set({ extraMana: 1 });
  expect(await overcharged.text()).toMatch(/40%.*1d10/);
  p1.willRoll(d(10, 4), d(20, 13), d(6, 3));
  await overcharged.confirm();
  expect(p2.card.text).toContain("Floor's Gone");
  await gm.card.press("Take 4");
  gm.sees(thug, { [HP]: 5 });

  // She rushes it a second time, and holds it.
  const again = await p1.open("street.cast", ada, { item });
  expect(await again.text()).toContain("A full action needs the whole turn");
  expect(await again.choose("Rushed").text()).not.toContain("needs the whole turn");
  p1.willRoll(d(8, 1), d(20, 12));
  await again.confirm();
  expect(gm.card.text).toMatch(/for rushing 12 Success/);
  await gm.card.press("Skip");

  // Next round she seizes Mana within the pool, and Bo beyond it.
  await fight.nextRound();
  p1.willRoll(d(20, 8));
  expect((await p1.act("street.seize", ada, { amount: 4 })).text).toMatch(/for seizing 8 Success/);
  expect((await p2.act("street.seize", bo, { amount: 3 })).text).toContain("runs dry");
  gm.sees(ada, { [MANA]: 4 });
  gm.sees(bo, { [MANA]: 2 });
  gm.sees(place, { "system.pool.value": 0 });

  // Ada's Maleficence catches everyone, and each saves for themselves.
  const blast = (await p1.open("street.maleficence", ada)).choose("Everyone nearby");
  expect(blast.values.targets).toHaveLength(2);
  p1.willRoll(d(6, 6, 3));
  await blast.confirm();
  p2.willRoll(d(20, 1));
  await p2.card.press(/^Save/);
  gm.willRoll(d(20, 11));
  await gm.card.press(/^Save/);
  p1.sees(bo, { [HP]: 0, statuses: [] });
  p1.sees(thug, { [HP]: 0, statuses: ["senseless"] });

  // Bo strikes to kill. The GM confirms it, and Bo thinks better of it.
  p2.willRoll(d(4, 2));
  await p2.act("street.attack", bo, { targets: [thug], lethal: true });
  await gm.card.press("Take 2");
  expect(p2.card.text).toContain("Waiting for the GM");
  await gm.card.press("Confirm the death");
  p2.sees(thug, { statuses: ["senseless", "dead"] });
  await p2.card.press("Undo");
  gm.sees(thug, { statuses: ["senseless"] });

  // A stray brick fells Bo, and the crew takes downtime.
  await p2.act("street.damage", bo);
  const downtime = await gm.open("street.partyDowntime", null);
  expect(await downtime.text()).toContain("Mana 3 → 3");
  gm.willRoll(d(6, 2));
  await downtime.confirm();
  p1.sees(bo, { [HP]: 2, [MANA]: 3, statuses: [] });
  p1.sees(item, { "system.ready": true });

  // Ada gains a Level, and prepares two spells.
  p1.willRoll(d(4, 3));
  await p1.act("street.level", ada);
  p2.sees(ada, { "system.level": 2, "system.hp": { value: 8, max: 8 }, "system.mana": { value: 4, max: 4 } });
  await (await p1.open("street.downtime", ada)).choose("Service Door").confirm();
  expect(p1.card.text).toContain("Loose Masonry and Service Door");
  expect(p1.read(ada, "system.growthLog")).toMatchObject([{ text: "Level 2, with +3 Hit Protection" }]);

  // Out of sight, a rival casts and grows. Then the GM ends the evening.
  const rival = await mage(gm, "Nemesis");
  await gm.placeToken(rival, { hidden: true });
  await gm.act("street.cast", rival, { item: gm.itemOf(rival, "Brick") });
  await gm.act("street.level", rival);
  await gm.act("core.endEvening", null);
  const [open, secret] = ["sorceriesRecord0", "sorceriesSecrets"].map((id) =>
    gm.world.plainText(gm.world.find(`JournalEntry.${id}`).pages.contents[0]._source.text.content),
  );
  expect(open.split(/\s*\n\s*/).slice(1)).toEqual([
    "Cast",
    "Bo cast Wet Floor",
    "Ada cast Loose Masonry (2 times)",
    "Ada conjured Maleficence",
    "Won",
    "Ada seized 4 Mana",
    "Lost",
    "Ada: Catastrophe — Floor's Gone",
    "Bo reached for 3 Mana, and the place ran dry",
    expect.stringMatching(/^Bo: Catastrophe — /),
    "Learned",
    "Ada reached Level 2",
    "Who fell",
    "Doorstep Thug was knocked senseless",
    "Bo was knocked senseless",
  ]);
  expect(secret).toMatch(/^Cast\s+Nemesis cast Brick\s+Learned\s+Nemesis reached Level \d$/);
});
