// One test for each of "Our rulings" in docs/games/openquest.md, in its order.
import { describe } from "vitest";
import { CALLINGS, TRAINING } from "../../../src/games/openquest/growth/callings";
import { elementsOf, PURSE_DICE, rolledPurse, rolledSpells } from "../../../src/games/openquest/growth/rules";
import { SKILLS } from "../../../src/games/openquest/skills/skills";
import { PLAIN } from "../../../src/games/openquest/spells/build";
import { TEXT_COSTS } from "../../../src/games/openquest/spells/costs";
import { SPELLS } from "../../../src/games/openquest/spells/kinds";
import { blendPrices, price } from "../../../src/games/openquest/spells/prices";
import { mage } from "../../e2e/street/cast.ts";
import { Fight, type Seat, testsOf } from "../../memory/index.ts";
import {
  answersOn,
  castAt,
  d,
  diceOn,
  expect,
  giveStick,
  HP,
  MP,
  namesOn,
  nextRounds,
  passHours,
  person,
  RUNNING,
  sharedCasting,
  shownOn,
  SLOWED,
  sorcerer,
  startFight,
  timeLeftOn,
  use,
  WITH_SPELL,
  writeSpell,
} from "./play.ts";

const test = testsOf("openquest", "street");

const cost = (kind, changes = {}) => price(TEXT_COSTS, kind, { ...PLAIN, ...changes });
const verdictOn = (seat: Seat) => seat.card.record.steps[0].verdict;
const threw = (seat: Seat) => seat.card.record.steps.some(({ faces }) => faces);

describe("Tests and wounds", () => {
  test("A skill is held between 0 and 100", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { skills: { dodge: 30, lore: 200, trade: -100 } });
    const grade = async (skill: string, face: number) => {
      gm.willRoll(d(100, face));
      await gm.act("openquest.test", ada, { skill });
      return verdictOn(gm);
    };
    expect([await grade("lore", 100), gm.card.view.steps[0].reckoning]).toEqual(["critical", "against 100%"]);
    expect([await grade("trade", 1), gm.card.view.steps[0].reckoning]).toEqual(["failure", "against 0%"]);
    const atFifty = {
      1: "success",
      11: "critical",
      50: "success",
      51: "failure",
      55: "fumble",
      99: "fumble",
      100: "fumble",
    };
    for (const [face, expected] of Object.entries(atFifty)) expect(await grade("dodge", Number(face))).toBe(expected);
  });

  test("In an opposed test the better result wins, then the higher of two successes or the lower of two failures", async ({
    gm,
  }) => {
    const [ada, bo] = [await person(gm, "Ada"), await person(gm, "Bo")];
    for (const [adas, bos, outcome] of [
      [11, 49, "Ada wins"],
      [60, 1, "Bo wins"],
      [40, 30, "Ada wins"],
      [70, 60, "Bo wins"],
      [30, 30, "Nobody"],
      [66, 77, "Nobody"],
    ] as const) {
      gm.willRoll(d(100, adas, bos));
      await gm.act("openquest.test", ada, { skill: "dodge", targets: [bo] });
      expect((await gm.card.press("Dodge")).text).toContain(outcome);
    }
  });

  test("Advantage is the better of two rolls", async ({ gm }) => {
    const ada = await sorcerer(gm, "Focus");
    for (const [faces, verdict] of [
      [[90, 40], "success"],
      [[22, 45], "critical"],
      [[66, 70], "failure"],
    ] as const) {
      await use(gm, "cast", ada, "Focus");
      gm.willRoll(d(100, ...faces));
      await gm.act("openquest.test", ada, { skill: "dodge" });
      expect([diceOn(gm.card).length, verdictOn(gm)]).toEqual([2, verdict]);
    }
  });

  test("A secret sorcerer never shows their Sorcery as initiative", async ({ gm, p1, p2 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Scry"], { secret: true, skills: { sorcery: 63, dodge: 45 } });
    const fight = await startFight(gm, ada);
    await p1.act("openquest.initiative", ada, { skill: "sorcery" });
    expect([p2.card.text, fight.combatantOf(ada).initiative]).toEqual([expect.stringContaining("Acts on 65"), 65]);
    await gm.update(ada, { "system.secret": false });
    await fight.rollInitiative(p1, ada);
    expect(fight.combatantOf(ada).initiative).toBe(73);
  });

  test("A successful dodge or parry stops a blow", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { characteristics: { str: 18 } });
    const bo = await person(gm, "Bo", undefined, [], { hp: { value: 50, bonus: 40 } });
    const clubbed = async (attack: number, defence: string, face: number) => {
      gm.willRoll(d(100, attack), d(6, 1), d(4, 2), d(100, face));
      await use(gm, "attack", ada, "Club", { targets: [bo] });
      await gm.card.press(defence);
      return gm.read(bo, HP);
    };
    expect([await clubbed(20, "Dodge", 30), await clubbed(20, "Parry", 30), await clubbed(20, "Dodge", 90)]).toEqual([
      50, 50, 47,
    ]);
    expect([await clubbed(11, "Dodge", 22), await clubbed(11, "Parry", 30)]).toEqual([47, 39]);

    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "attack", ada, "Bow", { targets: [bo] });
    expect(answersOn(gm.card)).toEqual(["Dodge", "Take it", "With a modifier…"]);
    await gm.card.press("Take it");
    gm.sees(bo, { [HP]: 38 });
  });

  test("Only the best armour worn counts, and it doesn't stop spells", async ({ gm }) => {
    const ada = await person(gm, "Ada");
    for (const system of [{ armour: 2 }, { armour: 3 }, { armour: 6, worn: false }]) {
      await gm.createIn(ada, "Item", { name: "Armour", type: "openquestGear", system });
    }
    await gm.act("openquest.damage", ada, { amount: 4 });
    gm.sees(ada, { [HP]: 9 });
    gm.willRoll(d(6, 4));
    await use(gm, "cast", await person(gm, "Foe", undefined, ["Blast"]), "Blast", { at: [ada] });
    await gm.card.press("Take 4");
    gm.sees(ada, { [HP]: 5 });
  });

  test("A major wound is a marker until Hit Points are full again", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1");
    await p1.act("openquest.damage", ada, { amount: 5 });
    await p1.act("openquest.heal", ada, { amount: 4 });
    p1.sees(ada, { [HP]: 9, statuses: ["openquestMajorWound"] });
    await p1.act("openquest.heal", ada, { amount: 1 });
    p1.sees(ada, { statuses: [] });

    await p1.act("openquest.damage", ada, { amount: 10 });
    expect([answersOn(p1.card), answersOn(gm.card)]).toEqual([[], ["Confirm the death"]]);
    await passHours(gm, 6);
    p1.sees(ada, { [HP]: 0, statuses: ["openquestMajorWound", "unconscious"] });
    await gm.act("openquest.newDay", null);
    p1.sees(ada, { [HP]: 2, statuses: ["openquestMajorWound"] });

    await p1.act("openquest.damage", ada, { amount: 2 });
    await p1.act("openquest.heal", ada, { amount: 1 });
    p1.sees(ada, { [HP]: 1, statuses: ["openquestMajorWound"] });
  });

  test("Healing Rate also restores Hit Points each day, even to the deprived", async ({ gm }) => {
    const worn = { hp: { value: 3 }, mp: { value: 3 } };
    const fed = await person(gm, "Fed", "Player1", ["Scry"], worn);
    const hungry = await person(gm, "Hungry", "Player2", ["Scry"], { ...worn, deprived: true });
    await gm.act("openquest.newDay", null);
    gm.sees(fed, { [HP]: 5, [MP]: 5 });
    gm.sees(hungry, { [HP]: 5, [MP]: 3 });
  });

  test("Sleep leaves its victim unable to act", async ({ gm, p1, p2 }) => {
    const bo = await person(gm, "Bo", "Player1");
    await castAt(gm, await sorcerer(gm, "Sleep"), "Sleep", bo);
    await p1.act("openquest.test", bo);
    expect(p2.card.text).toContain("In no state to act: Asleep");
    await gm.act("openquest.damage", bo, { amount: 1 });
    gm.sees(bo, { statuses: [], [RUNNING]: 0 });
  });

  test("A blow that armour stops still wears down Protect, and still calls for the test to keep a casting", async ({
    gm,
  }) => {
    const ada = await person(gm, "Ada", undefined, ["Protect", "Scry"]);
    await use(gm, "cast", ada, "Protect", { duration: 3600 });
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Scry", { calm: true, time: 15 });
    gm.willRoll(d(100, 60));
    expect((await gm.act("openquest.damage", ada, { amount: 1 })).text).toContain("The spell is lost");
    gm.sees(ada, { [HP]: 10, "system.protect.mundane": 1 });
  });

  test("A condition On a hit needs a blow or a spell that gets past armour", async ({ gm }) => {
    const [ada, foe] = [await person(gm, "Ada"), await person(gm, "Foe", undefined, [], { naturalArmour: 2 })];
    await gm.update(gm.itemOf(ada, "Club"), {
      "system.carries": [
        { ...SLOWED, trigger: "hit" },
        { ...SLOWED, name: "Winded", trigger: "user" },
      ],
    });
    for (const [face, left] of [
      [2, []],
      [3, ["Slowed"]],
    ] as const) {
      gm.willRoll(d(100, 20), d(6, face));
      await use(gm, "attack", ada, "Club", { targets: [foe] });
      await gm.card.press("Take it");
      expect([namesOn(gm, ada), namesOn(gm, foe)]).toEqual([["Winded"], left]);
    }
  });

  test("A test to avoid or end a condition is forced", async ({ gm }) => {
    const [ada, foe] = [await person(gm, "Ada"), await sorcerer(gm, "Focus")];
    await use(gm, "cast", foe, "Focus", { duration: 60 });
    await startFight(gm, ada, foe);
    const carries = [{ ...SLOWED, unit: "scene", cannotAct: true, avoidedBy: "dodge", save: "athletics" }];
    const item = await gm.createIn(ada, "Item", { name: "Net", type: "openquestGear", system: { carries } });
    await gm.act("core.use", ada, { item, targets: [foe] });
    gm.willRoll(d(100, 90));
    await gm.card.press(/^Dodge/);
    expect(namesOn(gm, foe)).toEqual(["Slowed", "Focus"]);

    await nextRounds(gm);
    expect(answersOn(gm.card)).toEqual(["Athletics"]);
    const { action, choices } = shownOn(gm, foe)[0].save!;
    gm.willRoll(d(100, 5));
    await gm.act(action, foe, choices);
    expect(namesOn(gm, foe)).toEqual(["Focus"]);
  });

  test("Harm from another game meets armour, and can't be dodged", async ({ gm, p1 }) => {
    const mia = await mage(gm, "Mia", "Player1");
    const hound = await gm.import("openquest-foes", "Slag Hound");
    await Fight.of(gm, [mia, hound]);
    p1.willRoll(d(4, 4));
    await p1.act("street.attack", mia);
    await gm.card.press(/^4 harm/);
    await gm.dialog.choose("Slag Hound").confirm();
    expect(answersOn(gm.card)).toEqual(["Take 4"]);
    await gm.card.press("Take 4");
    gm.sees(hound, { [HP]: 11 });
  });

  test("The callings, their 200 skill points and the weapons' damage are ours", async ({ gm }) => {
    for (const calling of CALLINGS) {
      expect(SKILLS.reduce((sum, id) => sum + (TRAINING[calling][id] ?? 0), 0)).toBe(200);
      await gm.act("openquest.create", null, { calling });
      const { system, items } = gm.world.all("Actor").at(-1);
      expect(system.skills).toMatchObject(TRAINING[calling]);
      const weapons = items.contents.filter(({ type }) => type === "openquestWeapon");
      expect(weapons.length).toBeGreaterThan(0);
      for (const weapon of weapons) expect(weapon.system.damage).toMatch(/^\dd\d/);
    }
  });

  test("A shield's cover comes off any missile that is aimed at its bearer", async ({ gm }) => {
    const [ada, bo] = [await person(gm, "Ada"), await person(gm, "Bo")];
    await gm.give(ada, "openquest-gear", "Javelin");
    const shoot = async (weapon: string, face = 2) => {
      gm.willRoll(d(100, face), d(6, 1));
      return use(gm, "attack", ada, weapon, { targets: [bo] });
    };
    expect(answersOn(await shoot("Javelin"))).not.toContain("Parry");
    await gm.give(bo, "openquest-gear", "Medium Shield");
    const thrown = await shoot("Javelin");
    expect(thrown.text).toMatch(/Cover −20%.*against 30%/s);
    expect(answersOn(thrown)).toContain("Parry");
    expect(answersOn(await shoot("Bow"))).not.toContain("Parry");
    expect((await shoot("Club")).text).toContain("against 50%");
    const large = await gm.give(bo, "openquest-gear", "Large Shield");
    await gm.update(ada, { "system.skills.rangedCombat": 60 });
    expect((await shoot("Bow")).text).toContain("against 30%");
    await gm.update(large, { "system.worn": false });
    expect((await shoot("Bow")).text).toContain("against 60%");
  });

  test("Healing uses up one of a kit, pass or fail", async ({ gm, p1, p2 }) => {
    const ada = await person(gm, "Ada", "Player1", [], { skills: { healing: 50 } });
    const bo = await person(gm, "Bo", "Player2");
    await gm.update(bo, { [HP]: 1 });
    const kit = await gm.give(ada, "openquest-gear", "Healer's Kit");
    const treat = (face: number, targets = [bo]) => {
      p1.willRoll(d(100, face));
      return p1.act("openquest.treat", ada, { targets });
    };
    await treat(71);
    expect(answersOn(p2.card)).toEqual([]);
    await treat(70);
    p2.willRoll(d(6, 2));
    await p2.card.press("Recover");
    gm.sees(bo, { [HP]: 3 });
    await treat(11);
    await p2.card.press("Recover");
    gm.sees(bo, { [HP]: 9 });
    gm.sees(kit, { "system.quantity": 2 });
    await gm.card.undo();
    gm.sees(bo, { [HP]: 3 });
    gm.sees(kit, { "system.quantity": 3 });

    await gm.update(kit, { "system.quantity": 0 });
    await gm.update(ada, { [HP]: 1 });
    expect((await treat(20, [])).text).toMatch(/against 20%/);
    p1.willRoll(d(6, 4));
    await p1.card.press("Recover");
    gm.sees(ada, { [HP]: 5 });
  });
});

describe("Skills and growth", () => {
  const namedSkills = [
    { kind: "craft", name: "Candles", points: 30 },
    { kind: "lore", name: "Poisons", points: 45 },
    { kind: "own", name: "Juggling", points: 35 },
  ];
  const scores = (gm: Seat, actor: string, ...ids: string[]) => ids.map((id) => gm.world.find(actor).system.skill(id));

  test("Someone who lacks a named skill has its base", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { namedSkills, skills: { lore: 30 } });
    expect(
      scores(gm, ada, "lore:poisons", "lore:Bells", "craft:Candles", "craft:Boots", "own:Juggling", "own:Darts"),
    ).toEqual([55, 10, 50, 20, 35, 0]);
  });

  test("What a condition does to Lore, it does to every Lore", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { namedSkills });
    const changes = Object.entries({ "skills.lore": -20, "characteristics.int": 2, "modifiers.tests": 5 }).map(
      ([key, by]) => ({ path: `system.${key}`, by }),
    );
    await gm.act("core.condition", null, { name: "Muddled", targets: [ada], changes });
    expect(scores(gm, ada, "lore:Poisons", "craft:Candles", "own:Juggling")).toEqual([42, 57, 40]);
    expect((await gm.act("openquest.test", ada, { skill: "lore:Poisons" })).text).toMatch(/Muddled.*Lore −20/);
  });

  test("A rise in a skill is priced by where it starts, and stops at 99%", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { growthPoints: 999 });
    await gm.act("core.condition", null, {
      name: "Dull",
      targets: [ada],
      changes: [{ path: "system.skills.lore", by: -9 }],
    });
    const rises = [];
    for (const from of [24, 25, 49, 50, 74, 75, 97, 99]) {
      await gm.update(ada, { "system.skills.lore": from - 10, "system.growthPoints": 20 });
      await gm.act("core.spend", ada, { advance: "skills.lore" });
      rises.push([gm.read(ada, "_source.system.skills.lore") + 10, 20 - gm.read(ada, "system.growthPoints")]);
    }
    expect(rises.join(" ")).toBe("29,1 30,2 54,2 55,3 79,3 80,5 99,5 100,10");
    expect(await gm.act("core.spend", ada, { advance: "skills.lore" })).toBeNull();
  });

  test("A new character has 4d6 × 10 silver", async ({ gm }) => {
    expect([PURSE_DICE.groups, rolledPurse([[1, 2, 3, 6]])]).toEqual([[{ count: 4, sides: 6 }], 120]);
    await gm.act("openquest.create", null);
    await gm.act("openquest.create", null, { purse: 2500 });
    expect(gm.world.all("Actor").map(({ system }) => system.purse)).toEqual([140, 2500]);
  });
});

describe("Casting", () => {
  test("The table of casting times lists one minute twice", () => {
    expect([TEXT_COSTS.time.get(60), TEXT_COSTS.time.get(600)]).toEqual([0, -1]);
  });

  test("A spell costs at least 1 MP, except Prestidigitate, which is always free", async ({ gm }) => {
    expect(SPELLS.filter((kind) => cost(kind, { time: 43200, extra: -9 }) !== 1)).toEqual(["prestidigitate"]);
    expect(cost("prestidigitate", { time: 5, targets: "2d6", extra: 9 })).toBe(0);
    expect(
      [{}, { damage: "2d6", time: 5 }, { time: 43200 }].map((build) => cost("pain", { damage: "1d6", ...build })),
    ).toEqual([3, 18, 3]);
    expect(cost("pain", { time: 5 })).toBe(4);
    expect([5, 21600, 43200].map((time) => cost("project", { time, duration: 3600 }))).toEqual([3, 3, 3]);

    const [ada, bo] = [await sorcerer(gm, "Pain"), await person(gm, "Bo")];
    await startFight(gm, ada, bo);
    gm.willRoll(d(6, 2));
    await castAt(gm, ada, "Pain", bo, { damage: "1d6" });
    const card = await gm.card.press("Take 2");
    await nextRounds(gm, 3);
    gm.sees(bo, { [HP]: 8, [RUNNING]: 1 });
    expect(gm.card.id).toBe(card.id);
  });

  test("Each spell in a blend is priced on its own, with one casting time", async ({ gm, p1, p2 }) => {
    expect(blendPrices(TEXT_COSTS, ["fool", "affliction"], { ...PLAIN, time: 30, extra: 2 })).toEqual([4, 2]);
    expect(blendPrices(TEXT_COSTS, ["project", "scry"], { ...PLAIN, time: 5, duration: 604800 })).toEqual([6, 1]);

    const bob = await person(gm, "Bob", "Player1", ["Shape"]);
    const rob = await person(gm, "Rob", "Player2", ["Sleep", "Heal"]);
    const blend = [p1.itemOf(rob, "Sleep"), p1.itemOf(rob, "Heal")];
    const pointsAfter = async (share: number) => {
      await use(p1, "cast", bob, "Shape", { blend, duration: 60, calm: false, share });
      await p2.card.press("Accept");
      expect([answersOn(p1.card), answersOn(p2.card)]).toEqual([["Roll Sorcery"], []]);
      p1.willRoll(d(100, 20));
      await p1.card.press("Roll Sorcery");
      return [gm.read(bob, MP), gm.read(rob, MP)];
    };
    expect(await pointsAfter(0)).toEqual([8, 7]);
    expect(await pointsAfter(2)).toEqual([4, 6]);
    expect(await use(p1, "cast", bob, "Shape", { blend, duration: 60, share: 3 })).toBeNull();
  });

  test("Pain that is blended with Blast wounds only if you say so", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Blast", "Pain"), await person(gm, "Bo")];
    const blend = { damage: "2d6", blend: [gm.itemOf(ada, "Pain")], at: [bo] };
    gm.willRoll(d(6, 1, 1, 1, 1));
    await use(gm, "cast", ada, "Blast", blend);
    await gm.card.press("Take 2");
    gm.sees(ada, { [MP]: 36 });

    const builder = await gm.open("openquest.cast", ada, { item: gm.itemOf(ada, "Blast"), ...blend });
    await builder.choose("Pain wounds too").confirm();
    await gm.card.press("Take 4");
    expect([gm.read(ada, MP), gm.read(bo, HP)]).toEqual([24, 4]);
  });

  test("A spell that is over at once is not charged for a duration", async ({ gm }) => {
    const free = SPELLS.filter((kind) => cost(kind, { duration: 604800 }) === cost(kind));
    expect(free).toEqual(["blast", "divine", "question", "prestidigitate"]);
    const ada = await sorcerer(gm, "Blast", "Sleep");
    expect((await use(gm, "cast", ada, "Blast", { duration: 3600 })).text).not.toContain("Lasts");
    await use(gm, "cast", ada, "Blast", { duration: 3600, blend: [gm.itemOf(ada, "Sleep")] });
    gm.sees(ada, { [MP]: 35 });
  });

  test("Everyone who shares a slow casting is casting it", async ({ gm, p1, p2 }) => {
    const { bob, rob, begin } = await sharedCasting(gm, p1, p2);
    const foe = await person(gm, "Foe");
    await begin();
    expect([timeLeftOn(gm, bob), timeLeftOn(gm, rob)]).toEqual([{ "Shape + Sleep": 15 }, { Sleep: 15 }]);
    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "attack", foe, "Club", { targets: [rob] });
    expect(answersOn(p2.card)).toEqual(["Take it: a caster can't dodge"]);
    p2.willRoll(d(100, 60));
    expect((await p2.card.press("Take it")).text).toContain("The spell is lost");
    for (const each of [bob, rob]) gm.sees(each, { [RUNNING]: 0, [MP]: 10 });

    await begin();
    await gm.world.setStatus(gm.world.find(rob), "dead", true);
    await nextRounds(gm, 3);
    expect(gm.card.text).toContain("The spell is lost, at no cost");
    for (const each of [bob, rob]) gm.sees(each, { [RUNNING]: 0, [MP]: 10 });
  });

  test("A critical on the test to keep a casting makes it free", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"]);
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Scry", { calm: true, time: 15 });
    await nextRounds(gm);
    gm.willRoll(d(100, 22));
    expect((await gm.act("openquest.damage", ada)).text).toContain("will cost nothing");
    await nextRounds(gm, 2);
    gm.sees(ada, { [MP]: 10, "system.conditions.0.kind": "running" });
  });

  test("Points are paid when the casting ends, and stop at 0", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Blast"]);
    gm.willRoll(d(100, 80));
    await use(gm, "cast", ada, "Blast", { time: 43200 });
    expect(gm.card.text).toContain("The spell is lost, at no cost");
    gm.sees(ada, { [MP]: 10 });

    await startFight(gm, ada);
    for (const [keep, left] of [
      [60, 10],
      [66, 9],
    ]) {
      gm.willRoll(d(100, 30, keep));
      await use(gm, "cast", ada, "Blast");
      await gm.act("openquest.damage", ada, { amount: 1 });
      gm.sees(ada, { [MP]: left, [RUNNING]: 0 });
    }
    await use(gm, "cast", ada, "Blast", { calm: true, time: 15, extra: 20 });
    await nextRounds(gm, 2);
    gm.sees(ada, { [MP]: 9 });
    await nextRounds(gm);
    gm.sees(ada, { [MP]: 0 });
  });

  test("A casting doesn't go off by itself while its caster is unconscious or incapacitated", async ({ gm }) => {
    const ada = await sorcerer(gm, "Blast");
    await startFight(gm, ada);
    for (const status of ["unconscious", "openquestIncapacitated"]) {
      await use(gm, "cast", ada, "Blast", { calm: true, time: 15 });
      await gm.world.setStatus(gm.world.find(ada), status, true);
      await nextRounds(gm, 5);
      gm.sees(ada, { [RUNNING]: 1 });
      await gm.world.setStatus(gm.world.find(ada), status, false);
      await nextRounds(gm);
      gm.sees(ada, { [RUNNING]: 0 });
    }
  });

  test("An overspent spell is still cast", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 1 } });
    gm.willRoll(d(100, 22));
    await use(gm, "cast", ada, "Scry", { calm: false, extra: 5 });
    gm.sees(ada, { [MP]: 1, statuses: [], [RUNNING]: 1 });
    expect(gm.card.text).not.toContain("Resilience, for overspending");
    await gm.card.undo();

    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "cast", ada, "Scry", { extra: 5 });
    gm.sees(ada, { [MP]: 0, statuses: ["unconscious"] });
    expect(timeLeftOn(gm, ada)).toHaveProperty("Scry");
  });

  test("A casting of one round goes off at once", async ({ gm }) => {
    const ada = await sorcerer(gm, "Scry", "Sleep");
    const quick = await person(gm, "Quick", undefined, [], { skills: { closeCombat: 60 } });
    const slow = await person(gm, "Slow", undefined, [], { skills: { closeCombat: 0 } });
    await (await startFight(gm, ada, quick, slow)).nextTurn();
    for (const victim of [quick, slow]) await castAt(gm, ada, "Sleep", victim, { duration: 60 });
    expect([timeLeftOn(gm, quick), timeLeftOn(gm, slow)]).toEqual([{ Sleep: 65 }, { Sleep: 60 }]);

    await use(gm, "cast", ada, "Scry", { calm: true, time: 15 });
    await nextRounds(gm, 2);
    gm.sees(ada, { "system.conditions.0.kind": "casting" });
    await nextRounds(gm);
    gm.sees(ada, { "system.conditions.0.kind": "running" });
    expect(timeLeftOn(gm, ada)).toEqual({ Scry: 10 });
  });

  test("A spell that reaches fewer targets than were picked takes them in the list's order", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Blast"]);
    const original = await gm.import("openquest-foes", "Mudlark");
    const copies = [await gm.placeToken(original), await gm.placeToken(original), await gm.placeToken(original)];
    p1.target(...copies);
    p1.willRoll(d(3, 2), d(6, 4));
    await use(p1, "cast", ada, "Blast", { targets: "1d3" });
    expect(gm.card.text).toContain("Beyond its reach: Mudlark (3)");
    await gm.card.press("Answer for all NPCs");
    expect([...copies, original, ada].map((uuid) => gm.read(uuid, HP))).toEqual([6, 6, 10, 10, 10]);
  });

  test("Heal and Live last their day at no surcharge, and Heal doubles the recovery of Magic Points too", async ({
    gm,
  }) => {
    const ada = await person(gm, "Ada", undefined, ["Heal", "Live", "Compel"], { hp: { value: 1 }, mp: { value: 5 } });
    for (const spell of ["Heal", "Live"]) await use(gm, "cast", ada, spell);
    expect(timeLeftOn(gm, ada)).toEqual({ Heal: 86400, Live: 86400 });
    for (const kind of ["heal", "live"]) {
      expect([3600, 86400, 604800].map((duration) => cost(kind, { duration }))).toEqual([1, 1, 6]);
    }
    gm.sees(ada, { [MP]: 3 });
    await gm.act("openquest.rest", ada);
    gm.sees(ada, { [HP]: 5, [MP]: 7 });

    for (const [spells, answers] of [
      [[], []],
      [["Scry"], ["Resilience"]],
    ]) {
      await castAt(gm, ada, "Compel", await person(gm, "Bo", undefined, spells), { time: 60 });
      expect(answersOn(gm.card)).toEqual(answers);
    }
  });

  test("Pain and Project last while the caster keeps them up, unless a duration is paid for", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Pain", "Project"), await person(gm, "Bo")];
    await use(gm, "cast", ada, "Project");
    await castAt(gm, ada, "Pain", bo);
    await passHours(gm, 100);
    expect([timeLeftOn(gm, ada), timeLeftOn(gm, bo)]).toEqual([
      { Project: Infinity, chant: Infinity },
      { Pain: Infinity },
    ]);

    gm.willRoll(d(100, 20), d(6, 1), d(100, 80));
    await use(gm, "attack", await person(gm, "Cy"), "Club", { targets: [ada] });
    expect(answersOn(gm.card)).toEqual(["Take it: a caster can't dodge"]);
    expect((await gm.card.press("Take it")).text).toContain("The spell is lost");
    gm.sees(bo, { [RUNNING]: 0 });

    await use(gm, "cast", ada, "Project", { duration: 3600 });
    await castAt(gm, ada, "Pain", bo, { duration: 60 });
    expect([timeLeftOn(gm, ada), timeLeftOn(gm, bo)]).toEqual([{ Project: 3600 }, { Pain: 60 }]);
  });

  test("Whoever can't act keeps nothing up", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Pain", "Project"), await person(gm, "Bo")];
    for (const secret of [false, true]) {
      await use(gm, "cast", ada, "Project");
      await castAt(gm, ada, "Pain", bo);
      await castAt(gm, await person(gm, "Cy", undefined, ["Sleep"], { secret }), "Sleep", ada);
      expect([timeLeftOn(gm, ada), timeLeftOn(gm, bo)]).toEqual([{ Sleep: 5 }, {}]);
      expect((await gm.act("openquest.test", ada)).text).toContain("In no state to act");
      await passHours(gm, 1);
    }
    await castAt(gm, ada, "Pain", bo);
    await gm.delete(ada);
    await passHours(gm, 1);
    gm.sees(bo, { [RUNNING]: 0, statuses: [] });
  });

  test("A Projecting body can't dodge or parry", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm, "Project"), await person(gm, "Foe")];
    await use(gm, "cast", ada, "Project");
    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "attack", foe, "Club", { targets: [ada] });
    expect(answersOn(gm.card)).toEqual(["Take it"]);
  });

  test("Only a critical Ward stops a critical blow", async ({ gm }) => {
    const [ada, foe] = [await person(gm, "Ada", undefined, ["Ward"]), await person(gm, "Foe")];
    await use(gm, "cast", ada, "Ward", { at: [foe] });
    const isStopped = async (attack: number, ward: number) => {
      gm.willRoll(d(100, attack), d(6, 1), d(100, ward));
      await use(gm, "attack", foe, "Club", { targets: [ada] });
      return (await gm.card.press("Ward")).text.includes("The attack is stopped");
    };
    expect([await isStopped(20, 30), await isStopped(11, 30), await isStopped(11, 22)]).toEqual([true, false, true]);
  });

  test("A secret Ward is rolled for you, after any dodge or parry", async ({ gm, p1, p2 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Ward"], { secret: true });
    const [cy, foe] = [await person(gm, "Cy", "Player1"), await person(gm, "Foe")];
    await use(p1, "cast", ada, "Ward", { at: [foe] });
    const seenByOthers = async (victim: string, ...ward: number[]) => {
      gm.willRoll(d(100, 20), d(6, 3));
      await use(gm, "attack", foe, "Club", { targets: [victim] });
      const waiting = p2.card.text;
      p1.willRoll(d(100, 90, ...ward));
      await p1.card.press("Dodge");
      return `${waiting} ${p2.card.text}`.replaceAll(/Ada|Cy/g, "X");
    };
    expect(await seenByOthers(ada, 80)).toBe(await seenByOthers(cy));
    await gm.update(cy, { "system.naturalArmour": 3 });
    const armoured = await seenByOthers(cy);
    expect(await seenByOthers(ada, 20)).toBe(armoured);
    expect(p1.card.text).toContain("The attack is stopped");
    gm.sees(ada, { [HP]: 7 });
  });

  test("A second Protect tops the first up to 2", async ({ gm }) => {
    const ada = await sorcerer(gm, "Protect");
    await use(gm, "cast", ada, "Protect");
    await gm.act("openquest.damage", ada, { amount: 1 });
    gm.sees(ada, { "system.protect.mundane": 1 });
    await castAt(gm, await person(gm, "Bo", undefined, ["Protect"]), "Protect", ada);
    gm.sees(ada, { "system.protect.mundane": 2 });
    await use(gm, "cast", ada, "Protect");
    gm.sees(ada, { "system.protect.mundane": 2 });
  });

  test("Assailing a spirit needs no test", async ({ gm }) => {
    const [ada, bo] = [await person(gm, "Ada", undefined, ["Project"]), await person(gm, "Bo", undefined, ["Scry"])];
    await use(gm, "cast", ada, "Project");
    await gm.act("openquest.assail", bo, { amount: 4, targets: [ada] });
    await gm.card.press("Lose 4 MP");
    expect([threw(gm), gm.read(ada, MP), gm.read(bo, MP)]).toEqual([false, 5, 6]);

    gm.willRoll(d(100, 80), d(6, 1), d(100, 80));
    await gm.act("openquest.assail", bo, { amount: 6, targets: [ada] });
    await gm.card.press("Lose 6 MP");
    gm.sees(bo, { [MP]: 0, statuses: ["unconscious"] });
    await gm.card.press("Confirm the death");
    gm.sees(ada, { [MP]: 0, statuses: ["dead"] });
  });

  test("Abandoning magic takes all your Magic Points, with no test, and ends your spells, with the conditions that last as long as they do", async ({
    gm,
  }) => {
    const [ada, bo] = [await sorcerer(gm, "Scry", "Sleep"), await person(gm, "Bo")];
    await use(gm, "cast", ada, "Scry");
    await castAt(gm, ada, "Sleep", bo);
    const foe = await person(gm, "Foe");
    await writeSpell(gm, ada, {}, [WITH_SPELL, { ...SLOWED, name: "Sticky" }]);
    await castAt(gm, ada, "Treacle", foe);
    expect(namesOn(gm, foe)).toContain("Slowed");
    await gm.act("openquest.abandon", ada);
    expect([threw(gm), gm.read(ada, MP), gm.read(ada, RUNNING), gm.read(bo, RUNNING)]).toEqual([false, 0, 0, 0]);
    expect(namesOn(gm, foe)).toEqual(["Sticky"]);
    await gm.act("openquest.rest", ada);
    gm.sees(ada, { [MP]: 0 });
    expect((await gm.act("openquest.abandon", ada)).text).toContain("Takes up magic again");
    await gm.act("openquest.rest", ada);
    gm.sees(ada, { [MP]: 2 });
  });

  test("When creation rolls a spell twice, you get the next on the list", () => {
    expect(rolledSpells([3, 3, 3])).toEqual(["blast", "compel", "divine"]);
    expect(rolledSpells([20, 20, 1])).toEqual(["ward", "affliction", "animate"]);
    expect(rolledSpells([17, 17, 17])).toEqual(["shape", "shape", "shape"]);
    expect(elementsOf(["shape", "shape", "shape"], ["water", "water"])).toEqual(["water", "fire", "wind"]);
  });
});

describe("Home-made spells", () => {
  test("A home-made spell's own dice take the place of a damage tier's first die", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe")];
    const item = await writeSpell(gm, ada, { cost: 3, damage: "1d8 + 1" });
    const dialog = await gm.open("openquest.cast", ada, { item, at: [foe], damage: "2d6" });
    expect(dialog.options("damage")).toEqual(["1d8+1", "1d8+1d4+1", "1d8+1d6+1", "1d8+1d6+1d4+1", "1d8+2d6+1"]);
    gm.willRoll(d(8, 2), d(6, 1));
    await dialog.confirm();
    await gm.card.press("Take 4");
    gm.sees(foe, { [HP]: 6 });
    gm.sees(ada, { [MP]: 35 });
  });

  test("A success against a home-made spell avoids all of it", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe", undefined, ["Blast"])];
    await writeSpell(gm, ada, { damage: "1d4", resistance: "dodge" }, [{ ...SLOWED, trigger: "failedSave" }]);
    gm.willRoll(d(4, 3), d(100, 20));
    await use(gm, "cast", ada, "Treacle", { at: [foe] });
    await gm.card.press(/^Dodge/);
    expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([10, []]);
    await gm.card.overrule({ verdict: "failure" }, 3);
    expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([7, ["Slowed"]]);
    await gm.card.undo();
    expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([10, []]);

    await gm.act("core.condition", null, { name: "Held", cannotAct: true, targets: [foe] });
    gm.willRoll(d(4, 1));
    await use(gm, "cast", ada, "Treacle", { at: [foe] });
    expect(answersOn(gm.card)).toEqual(["Take it"]);
  });

  test("The spells of a blend that can be resisted are resisted together", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm, "Blast"), await person(gm, "Foe")];
    const blend = [
      await writeSpell(gm, ada, { cost: 2, damage: "1d4", resistance: "resilience" }),
      await writeSpell(gm, ada, { cost: 3, resistance: "persistence" }, [SLOWED], "Tar"),
    ];
    gm.willRoll(d(6, 1), d(4, 3), d(100, 90));
    await use(gm, "cast", ada, "Blast", { blend, at: [foe] });
    expect(answersOn(gm.card)).toEqual(["Take 1", "Resilience"]);
    await gm.card.press("Take 1");
    await gm.card.press(/^Resilience/);
    expect([gm.read(ada, MP), gm.read(foe, HP), namesOn(gm, foe)]).toEqual([34, 6, ["Slowed"]]);
  });

  test("A spell with a base cost of 0 can be free", async ({ gm }) => {
    const ada = await sorcerer(gm);
    await writeSpell(gm, ada, { cost: 0, aim: "friends" }, [SLOWED]);
    await use(gm, "cast", ada, "Treacle");
    expect([gm.read(ada, MP), namesOn(gm, ada)]).toEqual([40, ["Slowed"]]);
    await use(gm, "cast", ada, "Treacle", { time: 5 });
    gm.sees(ada, { [MP]: 37 });
  });

  test("A condition that lasts as long as a spell comes and goes with it", async ({ gm, table }) => {
    const [ada, foe] = [await sorcerer(gm, "Pain", "Blast"), await person(gm, "Foe")];
    await writeSpell(gm, ada, {}, [WITH_SPELL, { ...WITH_SPELL, name: "Intent", trigger: "user" }]);
    const both = () => [namesOn(gm, ada), namesOn(gm, foe)];
    const cast = () => castAt(gm, ada, "Treacle", foe, { duration: 60 });
    const id = () => shownOn(gm, foe).find(({ name }) => name === "Treacle")!.id;

    await cast();
    expect(both()).toEqual([["Intent"], ["Slowed", "Treacle"]]);
    await gm.act("openquest.retime", foe, { id: id(), left: 3, unit: "minutes" });
    await table.advanceTime(179);
    expect(both()).toEqual([["Intent"], ["Slowed", "Treacle"]]);
    await table.advanceTime(1);
    expect([both(), gm.notices]).toEqual([[[], []], []]);

    await cast();
    await gm.act("openquest.end", foe, { id: id() });
    expect(both()).toEqual([[], []]);

    await gm.update(gm.itemOf(ada, "Pain"), { "system.carries": [WITH_SPELL] });
    await castAt(gm, ada, "Pain", foe);
    expect(namesOn(gm, foe)).toEqual(["Slowed", "Pain"]);
    await gm.act("openquest.end", ada, { id: shownOn(gm, ada)[0].id });
    expect(both()).toEqual([[], []]);

    await gm.update(gm.itemOf(ada, "Blast"), { "system.carries": [WITH_SPELL] });
    gm.willRoll(d(6, 1));
    await use(gm, "cast", ada, "Blast", { at: [foe] });
    await gm.card.press("Take 1");
    expect(shownOn(gm, foe)).toMatchObject([{ left: "1 round left" }]);
  });
});

describe("Items", () => {
  test("An item starts full, and casts with no test, in the time that it was built with", async ({ gm }) => {
    const ada = await sorcerer(gm, "Scry");
    await gm.act("openquest.enchant", ada, { name: "Lens", time: 15, permanent: 0 });
    const lens = gm.itemOf(ada, "Lens");
    gm.sees(lens, { "system.charge": { value: 3, max: 3 } });
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Lens");
    expect([threw(gm), timeLeftOn(gm, ada)]).toEqual([false, { Lens: 15 }]);
    await nextRounds(gm, 3);
    await gm.act("openquest.rest", ada);
    gm.sees(lens, { "system.charge.value": 0 });
  });

  test("An item's 24 hours run from when it is used", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1");
    const stick = await giveStick(gm, ada, { recharge: 2 });
    const charge = () => gm.read(stick, "system.charge.value");
    await gm.act("openquest.passTime", null, { hours: 20 });
    await use(p1, "cast", ada, "Stick");
    await gm.act("openquest.passTime", null, { hours: 23 });
    expect(charge()).toBe(0);
    await gm.act("openquest.passTime", null);
    expect(charge()).toBe(2);
    await passHours(gm, 24);
    expect([charge(), p1.cards.some(({ text }) => text.includes("recharge"))]).toEqual([4, false]);
    await gm.update(stick, { "system.charge.value": 0, "system.rechargesAt": 0 });
    await gm.act("openquest.passTime", null, { hours: 72 });
    expect(charge()).toBe(5);
  });

  test("A slow casting is lost if its item is destroyed, emptied or handed on", async ({ gm }) => {
    const ada = await person(gm, "Ada");
    const stick = await giveStick(gm, ada);
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Stick");
    await gm.delete(stick);
    await nextRounds(gm, 12);
    expect(gm.card.text).toContain("The spell is lost");
    expect(gm.card.text).not.toContain("damage");
  });

  test("Making one needs no test, but paying for it can strain you like any spell", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 2 } });
    await gm.act("openquest.enchant", ada);
    expect([threw(gm), gm.read(ada, MP)]).toEqual([false, 1]);
    gm.willRoll(d(100, 80), d(6, 1));
    await gm.act("openquest.enchant", ada);
    gm.sees(ada, { [MP]: 0, statuses: ["unconscious"], "items.size": 5 });
  });

  test("An item that lashes out aims at its breaker", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 7 } });
    const fumble = async () => {
      await giveStick(gm, ada, { charge: { value: 1, max: 5 } });
      gm.willRoll(d(100, 66), d(6, 1, 1, 1));
      return use(gm, "destroy", ada, "Stick");
    };
    await (await fumble()).press("Take 3");
    gm.sees(ada, { [HP]: 7, [MP]: 3 });
    expect((await fumble()).text).toContain("fizzles");
    expect([answersOn(gm.card), gm.read(ada, MP)]).toEqual([[], 3]);
  });
});
