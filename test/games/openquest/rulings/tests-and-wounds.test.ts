// Each test is titled with the first sentence of a ruling in docs/games/openquest.md.
import { describe } from "vitest";
import { CALLINGS, TRAINING } from "../../../../src/games/openquest/growth/callings";
import { SKILLS } from "../../../../src/games/openquest/skills/skills";
import { mage } from "../../../e2e/street/cast.ts";
import { Fight, type Seat, testsOf } from "../../../memory/index.ts";
import {
  answersOn,
  castAt,
  d,
  diceOn,
  expect,
  HP,
  MP,
  namesOn,
  nextRounds,
  passHours,
  person,
  RUNNING,
  shownOn,
  SLOWED,
  sorcerer,
  startFight,
  use,
} from "../play.ts";

const test = testsOf("openquest", "street");

const verdictOn = (seat: Seat) => seat.card.record.steps[0].verdict;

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
