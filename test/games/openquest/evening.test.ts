import { Fight } from "../../memory/index.ts";
import { answersOn, d, endEvening, expect, HP, MP, RUNNING, test, timeLeftOn, use } from "./play.ts";

test("a whole evening, from making characters to a new day", async ({ gm, p1, p2 }) => {
  // Two players with default rights make a sorcerer and a soldier.
  await p1.act("openquest.create", null, {
    name: "Rob",
    calling: "sorcerer",
    characteristics: { str: 9, con: 12, dex: 10, siz: 12, int: 14, pow: 16, cha: 6 },
    spells: [{ kind: "blast", name: "Laser" }, { kind: "shape" }, { kind: "shape", element: "water" }],
  });
  const characteristics = { str: 16, con: 8, dex: 8, siz: 16, int: 8, pow: 8, cha: 8 };
  await p2.act("openquest.create", null, { name: "Bran", characteristics });
  const [rob, bran] = [p1.user.character.uuid, p2.user.character.uuid];
  p1.sees(rob, { [HP]: 12, [MP]: 16 });
  expect(p1.cards[0].text).toContain("Laser, Shape Element, Shape Element");

  // Rob learns Protect, and casts it calmly on Bran.
  const protect = await p1.open("openquest.cast", rob, { item: await p1.give(rob, "openquest-spells", "Protect") });
  protect.set({ duration: 3600 }).choose("Bran");
  expect(await protect.text()).toMatch(/3 Magic Points 16 now, leaving 13 Takes 12 rounds/);
  await protect.confirm();
  await p2.card.press("Let it land");
  expect(timeLeftOn(p2, bran)).toEqual({ Protect: 3600 });
  gm.sees(rob, { [MP]: 13 });

  // A fight begins, in order of skill.
  const thug = await gm.placeToken(await gm.import("openquest-foes", "Mudlark"));
  const fight = await Fight.of(gm, [], { started: false });
  await (await p1.open("openquest.initiative", rob)).set({ skill: "sorcery" }).confirm();
  expect(p2.card.text).toContain("Acts on 64");
  await p2.act("openquest.initiative", bran);
  await gm.act("openquest.initiative", thug);
  expect(fight.combat.turns.map(({ initiative }) => initiative)).toEqual([64, 64, 39]);
  p1.sees(rob, { "system.initiative": "sorcery" });
  await fight.start();

  // Rob starts a Blast of three rounds, and keeps it as a favourite.
  p1.target(thug);
  const item = p1.itemOf(rob, "Laser");
  const blast = (await p1.open("openquest.cast", rob, { item })).set({ time: 15, damage: "2d6", favourite: "Quick" });
  expect((await blast.preview()).odds.map(({ chance }) => chance)).toEqual([0.64, 0.05, 0.05]);
  p1.willRoll(d(100, 40));
  await blast.confirm();
  expect(timeLeftOn(gm, rob)).toEqual({ Laser: 15 });
  p1.sees(item, { "system.favourites.0.name": "Quick" });
  gm.sees(rob, { [MP]: 13 });

  // He can't dodge the mudlark, but holds the spell.
  await fight.nextRound();
  gm.willRoll(d(100, 20), d(6, 4));
  await use(gm, "attack", thug, "Cudgel", { targets: [rob] });
  expect(answersOn(p1.card)).toEqual(["Take it: a caster can't dodge"]);
  p1.willRoll(d(100, 60));
  await p1.card.press("Take it");
  expect(p2.card.text).toContain("The spell holds");
  gm.sees(rob, { [HP]: 8 });

  // Bran misses a parry, and Protect wears down. Then he hits back.
  gm.willRoll(d(100, 20), d(6, 6));
  await use(gm, "attack", thug, "Cudgel", { targets: [bran] });
  p2.willRoll(d(100, 90, 30), d(8, 1), d(6, 2));
  await p2.card.press("Parry");
  p2.sees(bran, { [HP]: 11, "system.protect.mundane": 1 });
  p2.target(thug);
  await use(p2, "attack", bran, "Arming Sword");
  gm.willRoll(d(100, 98));
  await gm.card.press("Dodge");
  gm.sees(thug, { [HP]: 7 });

  // The Blast goes off, is paid for, and kills.
  gm.willRoll(d(6, 4, 4));
  await fight.nextRound();
  await fight.nextRound();
  await gm.card.press("Take 8");
  await gm.card.press("Confirm the death");
  p2.sees(thug, { [HP]: 0, statuses: ["openquestMajorWound", "unconscious", "dead"] });
  p2.sees(rob, { [MP]: 8, [RUNNING]: 0 });
  await fight.end();

  // Rob makes the Laser Stick, and fires it.
  const ritual = (await p1.open("openquest.enchant", rob)).set({ name: "Laser Stick", damage: "3d6", permanent: 5 });
  expect(await ritual.text()).toContain("Your maximum falls by 5, for good");
  await ritual.confirm();
  p1.sees(rob, { [MP]: 3, "system.maxMp": 11 });
  p1.target();
  p1.willRoll(d(6, 1, 2, 3));
  expect((await use(p1, "cast", rob, "Laser Stick")).text).toContain("6 damage");
  const stick = p1.itemOf(rob, "Laser Stick");
  p1.sees(stick, { "system.charge": { value: 0, max: 5 } });

  // An hour ends Protect, and a new day restores people and sticks.
  await gm.act("openquest.passTime", null);
  expect(p2.card.text).toContain("Protect ends");
  p2.sees(bran, { [RUNNING]: 0, "system.protect.mundane": 0 });
  const newDay = await gm.open("openquest.newDay", null);
  expect(await newDay.text()).toContain("+2 HP · +2 MP");
  await newDay.confirm();
  p1.sees(stick, { "system.charge.value": 5 });
  p1.sees(rob, { [HP]: 10, [MP]: 5 });
  await gm.card.press("Undo");
  p1.sees(stick, { "system.charge.value": 0 });
  p1.sees(rob, { [HP]: 8, [MP]: 3 });

  // Rob takes to hiding his gift, and the record keeps that from the table.
  await p1.update(rob, { "system.secret": true });
  await use(p1, "cast", rob, "Protect");
  expect(await endEvening(gm)).toEqual([
    "Cast Rob cast Protect Rob cast Laser Rob cast Laser Stick Bound Rob made Laser Stick Who fell Mudlark",
    "Cast Rob cast Protect",
  ]);
});
