// One test for each of the rulings in docs/games/sorcerer.md, titled with its first sentence.
import { describe } from "vitest";
import { demonFaults } from "../../../src/games/sorcerer/demons/rules.ts";
import { pointsToSpend } from "../../../src/games/sorcerer/growth/rules.ts";
import { expect, Fight, testsOf } from "../../memory/index.ts";
import { each, give, names, NUMB, put, ROLL, shown } from "./conditions.ts";
import {
  ability,
  conferred,
  d10,
  demon,
  facesMarked,
  playSupplements,
  pool,
  poolsOn,
  requestsOn,
  sizesOn,
  sorcerer,
  thug,
} from "./helpers.ts";

const test = testsOf("sorcerer", "street");

const REVOLVER = { name: "Revolver", type: "sorcererWeapon", system: { damage: "Small handgun" } };
const termsOn = (card) => poolsOn(card).map(({ terms }) => terms);
const newest = (gm, type: string) => gm.world.all("Actor").findLast((actor) => actor.type === type).uuid;

test("Equal top dice are set aside in pairs", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  gm.willRoll(d10(9, 8, 7, 5), d10(9, 5, 2));
  const card = await gm.act("sorcerer.roll", ada, { against: 3 });
  expect([facesMarked(card, "struck"), facesMarked(card, "counted")]).toEqual([
    [9, 9],
    [8, 7],
  ]);
  expect(card.view.steps[0].result.text).toBe("2 victories for Ada");

  gm.willRoll(d10(9, 8, 7, 6), d10(5), d10(9, 8, 7, 6), d10(9));
  expect((await gm.act("sorcerer.roll", ada, { against: 1 })).text).toContain("Total victory: 4 victories");
  expect((await gm.act("sorcerer.roll", ada, { against: 1 })).view.steps[0].result.text).toBe("3 victories for Ada");
});

test("Identical pools are rolled again, but a tied Binding holds at strength 0, and a tied check at creation costs nothing", async ({
  gm,
}) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  gm.willRoll(pool(4, 7), pool(4, 7));
  expect(requestsOn(await gm.act("sorcerer.roll", ada, { against: 4 }))).toEqual(["The pools are identical"]);

  gm.willRoll(pool(4, 7), pool(4, 7));
  await gm.act("sorcerer.bind", ada, { targets: [moth] });
  gm.sees(moth, { "system.master": ada, "system.binding": 0 });

  gm.willRoll(pool(4), pool(4), pool(4, 7), pool(4, 7));
  await gm.act("sorcerer.create", null, { quick: false });
  gm.sees(newest(gm, "sorcererSorcerer"), { "system.humanity": 4 });
});

test("A pool under 1 rolls one die, and the opponent gains the shortfall: one die at 0", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  expect(sizesOn(await gm.act("sorcerer.roll", ada, { bonus: -4, against: 2 }))).toEqual([1, 3]);
  expect(sizesOn(await gm.act("sorcerer.roll", ada, { bonus: -6, against: 2 }))).toEqual([1, 5]);

  await gm.update(ada, { "system.lasting": 6 });
  expect(requestsOn(await gm.act("sorcerer.roll", ada, { against: 2 }))).toEqual(["Will roll to act"]);
  await gm.act("sorcerer.attack", foe, { targets: [ada] });
  await gm.card.press(/^Stamina/);
  expect(sizesOn(gm.card)).toEqual([2 + 4, 1]);

  await gm.update(ada, { "system.lasting": 7, "system.next": 0 });
  const helpless = await gm.act("sorcerer.roll", ada, { against: 2 });
  expect(helpless.text).toContain("no Will roll can win any");
  expect([helpless.record.steps[0].faces, requestsOn(helpless)]).toEqual([undefined, []]);
  expect((await gm.act("sorcerer.willpower", ada)).text).toContain("no Will roll can win any");
});

test("A full defence, or a defence that you dropped your action for, bears your next-action penalty and ends it", async ({
  gm,
}) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const foe = await thug(gm);
  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "defend" });
  await gm.act("sorcerer.declare", bo, { move: "draw" });
  await gm.act("sorcerer.lock", null);

  for (const [victim, button, terms] of [
    [ada, /^Stamina/, "Stamina 3, −1 Wounds, +2 Full defence"],
    [bo, /^Drop my action/, "Stamina 3, −1 Wounds"],
  ] as const) {
    await gm.update(victim, { "system.next": 1 });
    gm.willRoll(pool(2), d10(9));
    await gm.act("sorcerer.attack", foe, { targets: [victim] });
    await gm.card.press(button);
    expect(termsOn(gm.card)[1]).toBe(terms);
    gm.sees(victim, { "system.next": 0 });
  }
  expect(await gm.act("sorcerer.attack", foe, { targets: [ada, bo] })).toBeNull();
});

test("Wounds reduce every roll but Humanity rolls, Grace rolls and the two Will rolls", async ({ gm }) => {
  await playSupplements(gm);
  const patron = await demon(gm, "Porter", { origin: "angel" });
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { lasting: 1, patron }), await thug(gm)];
  const isReduced = async (verb: string, choices = {}) => {
    gm.willRoll(d10(10, 10, 10));
    return termsOn(await gm.act(`sorcerer.${verb}`, ada, choices))[0].includes("Wounds");
  };
  for (const verb of ["roll", "attack", "prime", "trap"]) expect(await isReduced(verb), verb).toBe(true);
  for (const verb of ["check", "gain", "subsist", "redeem", "willpower", "dread"])
    expect(await isReduced(verb), verb).toBe(false);
  expect(await isReduced("roll", { score: "humanity" })).toBe(false);
  const victim = await thug(gm, { lasting: 9 });
  for (const verb of ["trap", "sense"]) {
    gm.willRoll(d10(9, 9), pool(2));
    expect(termsOn(await gm.act(`sorcerer.${verb}`, ada, { targets: [victim] }))[1]).toBe("Humanity 2");
  }
  gm.sees(gm.itemOf(ada, "The life of Thug"), { "system.dice": 2 });
  await gm.act("sorcerer.use", await demon(gm, "Moth", {}, [ability("taint")]), {
    targets: [await thug(gm, { lasting: 3 })],
  });
  gm.willRoll(pool(2, 9));
  expect(termsOn(await gm.card.press("Humanity"))[1]).toBe("Humanity 2");

  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "attack", targets: [foe] });
  await gm.act("sorcerer.lock", null);
  await gm.act("sorcerer.harm", ada, { next: 2, lasting: 1 });
  await gm.act("sorcerer.resolve", ada);
  await gm.card.press(/^Stamina/);
  expect(sizesOn(gm.card)).toEqual([3 - 1, 2 + 3]);
});

test("Above twice Stamina a human is helpless, and above four times, dying", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [lasting, severity] of [
    [6, "It hurts"],
    [1, "Helpless"],
    [5, "Helpless"],
    [1, "Dying"],
  ] as const) {
    const card = await gm.act("sorcerer.harm", ada, { lasting });
    expect(card.text).toContain(severity);
    expect(requestsOn(card)).toEqual(severity === "Dying" ? ["A mortal wound"] : []);
  }

  const knight = await thug(gm, { armour: "heavy" });
  await gm.act("sorcerer.harm", knight, { victories: 3, damage: "Edged" });
  gm.sees(knight, { "system.next": 3, "system.lasting": 1 });
});

test("Your last four wins can each be carried once, until you rest", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { will: 5 }), await thug(gm, { stamina: 9 })];
  const kept = () => gm.read(ada, "system.victories");
  for (const victories of [1, 2, 3, 4, 5]) {
    gm.willRoll(pool(5, ...Array(victories).fill(9)), d10(2));
    await gm.act("sorcerer.roll", ada, { against: 1 });
  }
  expect(kept().map(({ dice }) => dice)).toEqual([2, 3, 4, 5]);

  const carry = kept()[0].id;
  gm.willRoll(pool(3 + 2, 9), pool(9));
  await gm.act("sorcerer.attack", ada, { targets: [foe], carry });
  await gm.card.press(/^Stamina/);
  gm.sees(foe, { "system.next": 1 });
  expect(kept().map(({ dice }) => dice)).toEqual([3, 4, 5]);
  expect(await gm.act("sorcerer.roll", ada, { carry })).toBeNull();

  await gm.act("sorcerer.rest", ada);
  expect(kept()).toEqual([]);
});

test("A ritual's Humanity check is against the demon's Power, and follows success", async ({ gm }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1", { humanity: 2 }), await demon(gm, "Moth", { power: 6 })];
  gm.willRoll(pool(3), pool(6, 9));
  expect(requestsOn(await gm.act("sorcerer.contact", ada, { targets: [moth] }))).toEqual([]);
  gm.willRoll(pool(2, 9), pool(6), pool(2, 9), pool(6));
  await gm.act("sorcerer.contact", ada, { targets: [moth] });
  await gm.card.press("Roll Humanity");
  expect(termsOn(gm.card)).toEqual(["Humanity 2", "Power 6"]);

  gm.willRoll(pool(2), pool(6, 9), pool(2), pool(5, 9));
  await gm.act("sorcerer.summon", ada, { targets: [moth], victim: 5 });
  await gm.card.press("Roll Humanity");
  expect(termsOn(gm.card)).toEqual(["Humanity 2", "Dice 5"]);

  gm.willRoll(d10(2), d10(9));
  const last = await gm.act("sorcerer.check", ada);
  expect(termsOn(last)).toEqual(["Humanity 1", "Humanity 1"]);
  expect(requestsOn(last)).toEqual(["Humanity has reached 0"]);
  await last.press("Take note");
  gm.sees(ada, { "system.humanity": 0, statuses: [], hasPlayerOwner: true });
});

test("Each helper adds a die", async ({ gm }) => {
  const [ada, ...helpers] = [
    await sorcerer(gm, "Ada", "Player1"),
    await sorcerer(gm, "Bo", "Player2"),
    await sorcerer(gm, "Cy", "Player2"),
  ];
  const targets = [await demon(gm, "Moth")];
  expect(termsOn(await gm.act("sorcerer.contain", ada, { targets, helpers }))[0]).toBe("Lore 3, +2 Helpers");
  await gm.act("sorcerer.die", helpers[0]);
  expect(termsOn(await gm.act("sorcerer.contain", ada, { targets, helpers }))[0]).toBe("Lore 3, +1 Helpers");
  expect(termsOn(await gm.act("sorcerer.bind", ada, { targets, trueName: 2 }))[0]).toBe("Will 4, −2 True Name");
  expect(termsOn(await gm.act("sorcerer.punish", ada, { targets }))[0]).toBe("Will 4, +2 True Name");
});

test("Between master and demon, the Binding's strength and any rebellion dice change the demon's pool", async ({
  gm,
}) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const moth = await demon(gm, "Moth", { master: ada, binding: 2, rebellion: 1 });
  const targets = [moth];
  expect(termsOn(await gm.act("sorcerer.instruct", ada, { targets }))).toEqual([
    "Will 4",
    "Will 4, −2 Binding, +1 Rebellion",
  ]);
  expect(termsOn(await gm.act("sorcerer.roll", moth, { targets: [ada] }))).toEqual([
    "Will 4, −2 Binding, +1 Rebellion",
  ]);
  expect(termsOn(await gm.act("sorcerer.instruct", bo, { targets }))).toEqual(["Will 4", "Will 4"]);

  gm.willRoll(pool(4, 9), pool(3));
  await gm.act("sorcerer.punish", bo, { targets });
  gm.sees(moth, { "system.punished": 1, "system.rebellion": 1 });
  await gm.act("sorcerer.punish", ada, { targets, freely: 1 });
  await gm.act("sorcerer.feed", ada, { targets });
  gm.sees(moth, { "system.rebellion": 2 });
  await gm.act("sorcerer.wane", moth);
  await gm.act("sorcerer.feed", ada, { targets });
  gm.sees(moth, { "system.rebellion": 1 });
});

test("A demon's Will is above both its Stamina and its Lore, and its type's ability counts toward its Lore", async ({
  gm,
}) => {
  expect(demonFaults({ stamina: 2, will: 3, lore: 3, power: 3 }, 3)).toEqual(["will"]);
  expect(demonFaults({ stamina: 3, will: 3, lore: 2, power: 3 }, 2)).toEqual(["will"]);
  expect(demonFaults({ stamina: 3, will: 4, lore: 3, power: 4 }, 3)).toEqual([]);

  await gm.act("sorcerer.createDemon", null, { type: "object", abilities: ["hint", "hold"] });
  gm.sees(newest(gm, "sorcererDemon"), { "items.size": 3, "system.lore": 3, "system.will": 4 });
});

test("Instruct and Hypnotise are Will against Will", async ({ gm }) => {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1");
  const moth = await demon(gm, "Moth", { will: 6 });
  expect(termsOn(await gm.act("sorcerer.instruct", ada, { targets: [moth] }))).toEqual(["Will 4", "Will 6"]);
  await gm.act("sorcerer.hypnotise", ada, { targets: [await thug(gm)] });
  expect(termsOn(await gm.card.press("sorcerer.oppose"))).toEqual(["Will 4", "Will 2"]);
});

test("Will opposes Command, Confuse, Hop, Mark and Psychic Force, and Stamina opposes Daze, Hold and Special Damage", async ({
  gm,
}) => {
  const opposed = {
    "Will 2": ["command", "confuse", "hop", "mark", "psychicForce"],
    "Stamina 2": ["daze", "hold", "specialDamage"],
    "Humanity 2": ["taint"],
  };
  const use = async (effect: string, choices: object) => {
    gm.willRoll(pool(4, 9, 9), pool(2));
    return gm.act("sorcerer.use", await demon(gm, "Moth", {}, [ability(effect)]), choices);
  };
  for (const [score, effects] of Object.entries(opposed)) {
    for (const effect of effects) {
      const card = await use(effect, { targets: [await thug(gm)] });
      expect(termsOn(await card.press("sorcerer.oppose"))[1], effect).toBe(score);
    }
  }
  gm.sees(newest(gm, "sorcererNpc"), { "system.tainted": 2 });
  expect((await use("hint", { against: 2 })).text).toContain("up to 2 yes-or-no questions");
});

test("Each day that a demon goes hungry, or without a master or a host, costs it 1 Power", async ({ gm }) => {
  const master = await sorcerer(gm, "Ada", "Player1");
  for (const [lack, rebellion] of [
    [{ master, fed: false }, 1],
    [{}, 0],
    [{ master, hostless: true }, 0],
  ] as const) {
    const moth = await demon(gm, "Moth", lack);
    await gm.act("sorcerer.wane", moth);
    gm.sees(moth, { "system.drained": 1, "system.rebellion": rebellion });
  }
  for (const origin of ["immanent", "angel"]) {
    const free = await demon(gm, "Porter", { origin });
    await gm.act("sorcerer.wane", free);
    gm.sees(free, { "system.drained": 0 });
  }
});

test("Fatigue costs a die for each use past Stamina", async ({ gm }) => {
  const moth = await demon(gm, "Moth", { stamina: 1 }, [ability("hint")]);
  for (const terms of ["hint 4", "hint 4, −1 Fatigue", "hint 4, −2 Fatigue"]) {
    expect(termsOn(await gm.act("sorcerer.use", moth, { against: 1 }))[0]).toBe(terms);
  }

  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const shell = await demon(gm, "Shell", { master: ada }, conferred("armor", "big", "cloak", "fast"));
  await gm.act("sorcerer.harm", ada, { victories: 1, damage: "Edged" });
  await gm.act("sorcerer.roll", foe, { targets: [ada], perceiving: true });
  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "draw" });
  await gm.act("sorcerer.lock", null);
  gm.sees(shell, { "system.fatigue": 0 });
});

test("Rest rounds lasting penalties down", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", {
    lasting: 5,
    tainted: 1,
    dazed: 2,
    held: 1,
    failures: ["contact x y"],
  });
  const moth = await demon(gm, "Moth", { master: ada, fatigue: 4, punished: 2 });
  await gm.act("sorcerer.partyRest", null);
  gm.sees(ada, {
    "system.lasting": 2,
    "system.tainted": 0,
    "system.dazed": 0,
    "system.held": 0,
    "system.failures": [],
  });
  gm.sees(moth, { "system.fatigue": 0, "system.punished": 0 });
});

test("Aiming gives one die", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm, { hardened: false })];
  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "aim" });
  await gm.act("sorcerer.lock", null);
  await gm.act("sorcerer.resolve", ada);
  expect(termsOn(await gm.act("sorcerer.attack", ada, { against: 1 }))[0]).toBe("Stamina 3, +1 Edge");
  gm.sees(ada, { "system.edge": 0 });

  gm.willRoll(pool(2), pool(4, 9, 9, 9));
  await gm.act("sorcerer.dread", foe, { targets: [await demon(gm, "Moth")] });
  gm.sees(foe, { "system.shaken": 3, "system.next": 0 });
  expect(requestsOn(await gm.act("sorcerer.harm", foe, { lasting: 4 }))).toEqual([]);
  expect(gm.card.text).toContain("It hurts");
});

test("Raising a score takes a win with Humanity against that score", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [top, lore] of [
    [2, 3],
    [9, 4],
  ]) {
    gm.willRoll(pool(4, top), pool(3, 5));
    expect(termsOn(await gm.act("sorcerer.kicker", ada, { score: "lore" }))).toEqual(["Humanity 4", "Lore 3"]);
    gm.sees(ada, { "system.lore": lore });
  }
});

test("A traded point of Humanity, or a cap, buys one point at creation", async ({ gm }) => {
  await playSupplements(gm);
  expect([pointsToSpend(0, false), pointsToSpend(1, false), pointsToSpend(0, true)]).toEqual([10, 11, 11]);
  gm.willRoll(pool(4), pool(2), pool(3, 9), pool(2));
  await gm.act("sorcerer.create", null, { traded: 1, capped: true });
  const ada = newest(gm, "sorcererSorcerer");
  gm.sees(ada, { "system.humanity": 3, "system.cap": 3 });

  const moth = await demon(gm, "Moth");
  gm.willRoll(pool(4), pool(5, 9), pool(4, 9), pool(6));
  await gm.act("sorcerer.pact", ada, { targets: [moth] });
  gm.sees(moth, { "system.master": "" });
  await gm.act("sorcerer.pact", ada, { targets: [moth], term: "One moon" });
  await gm.act("sorcerer.wane", moth);
  gm.sees(moth, { "system.master": ada, "system.drained": 0, "system.rebellion": 0 });

  gm.willRoll(pool(3, 9, 9), pool(2));
  expect(termsOn(await gm.act("sorcerer.trap", ada, { targets: [await thug(gm)] }))).toEqual(["Lore 3", "Humanity 2"]);
  const token = gm.itemOf(ada, "The life of Thug");
  expect(termsOn(await gm.act("sorcerer.roll", ada, { token, against: 1 }))[0]).toBe("Will 4, +2 Token");
  gm.sees(token, { "system.dice": 2 });

  for (const [style, dice] of Object.entries({ other: 4, sword: 4, dagger: 4, heavy: 3 })) {
    const item = await gm.createIn(ada, "Item", { name: style, type: "sorcererWeapon", system: { style } });
    expect(sizesOn(await gm.act("sorcerer.attack", ada, { item, situation: "surprise" })), style).toEqual([dice]);
  }
});

test("A demon that becomes human starts at Humanity 1", async ({ gm }) => {
  await playSupplements(gm);
  await gm.act("sorcerer.transform", await demon(gm, "Moth", { power: 7 }), { type: "human" });
  gm.sees(newest(gm, "sorcererSorcerer"), { name: "Moth", "system.humanity": 1 });
});

test("The round goes on without the dead, the helpless, the banished and anyone under three Holds", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2", { next: 7 })];
  const others = [await thug(gm, { held: 3 }), await demon(gm, "Moth", { presence: "beyond" })];
  await Fight.of(gm, []);
  for (const each of [bo, ...others])
    expect((await gm.act("sorcerer.declare", each, { move: "draw" })).text).toContain("In no state to act");
  await gm.act("sorcerer.declare", ada, { move: "draw" });

  const { record } = await gm.act("sorcerer.lock", null);
  expect(record.steps.slice(1).map(({ actor }) => actor)).toEqual([ada]);
  gm.sees(bo, { "system.next": 0 });
  expect(await gm.act("sorcerer.resolve", bo)).toBeNull();
});

test("A roll that still waits for its answer lapses if the roller dies or is banished", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  const blow = p1.cardFor(await gm.act("sorcerer.attack", moth, { targets: [ada] }));
  const death = await gm.act("sorcerer.die", moth);
  expect([blow.buttons, blow.text]).toEqual([[], expect.stringContaining("Whoever rolled is dead or gone")]);
  await death.undo();
  expect(blow.buttons).toContain("Stamina");
});

test("A failed Contain breaks only the roller's own bounds", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const moth = await demon(gm, "Moth");
  for (const [who, top, statuses] of [
    [ada, 9, ["sorcererContained"]],
    [bo, 2, ["sorcererContained"]],
    [bo, 9, ["sorcererContained"]],
    [ada, 2, ["sorcererContained"]],
    [bo, 2, []],
  ] as const) {
    gm.willRoll(pool(3, top), pool(4, 5));
    await gm.act("sorcerer.contain", who, { targets: [moth] });
    gm.sees(moth, { statuses });
  }
});

test("A demon starts afresh with each master", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const grudge = { master: ada, rebellion: 2, fed: false };
  const [moth, soot] = [await demon(gm, "Moth", grudge), await demon(gm, "Soot", grudge)];
  gm.willRoll(pool(8, 9), pool(10));
  await gm.act("sorcerer.banish", ada, { targets: [moth] });
  gm.sees(moth, { "system.presence": "beyond", "system.rebellion": 0, "system.fed": true });

  await gm.act("sorcerer.die", ada);
  expect(termsOn(await gm.act("sorcerer.bind", bo, { targets: [soot] }))[1]).toBe("Will 4, +2 Rebellion");
  gm.sees(soot, { "system.master": bo, "system.rebellion": 0, "system.fed": true });
});

test("A Pact ends after the days that its length gives", async ({ table, gm, p1, p2 }) => {
  await playSupplements(gm);
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  const strike = (term: string, dice: number) => {
    gm.willRoll(pool(4, 9), pool(dice));
    return gm.act("sorcerer.pact", ada, { targets: [moth], term });
  };
  await strike("One night", 5);
  expect(termsOn(await gm.act("sorcerer.instruct", ada, { targets: [moth] }))[1]).toContain("+1 Concession owed");
  await p1.act("sorcerer.feed", ada, { targets: [moth] });
  expect(termsOn(await gm.act("sorcerer.instruct", ada, { targets: [moth] }))[1]).not.toContain("Concession");
  await gm.act("sorcerer.wane", moth);
  gm.sees(moth, { "system.master": "", "system.conditions": [] });
  expect(p1.card.text).toContain("Your Pact with Moth has run its term");

  await strike("One moon", 6);
  await gm.act("sorcerer.wane", moth);
  await table.advanceTime(26 * 86_400);
  gm.sees(moth, { "system.master": ada });
  await table.advanceTime(86_400);
  gm.sees(moth, { "system.master": "", "system.pact": "" });
  expect(p1.card.text).toContain("has run its term");
  expect(p2.card.text).not.toContain("has run its term");
});

test("Vitality works once for each fight", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { lasting: 8 });
  await demon(gm, "Moth", { master: ada, power: 2 }, conferred("vitality"));
  const fight = await Fight.of(gm, [ada]);
  expect((await gm.act("sorcerer.aftermath", null)).text).not.toContain("In no state");
  await fight.nextRound();
  await gm.act("sorcerer.aftermath", null);
  expect((await gm.act("sorcerer.use", ada)).text).toContain("has done all that it can");
  gm.sees(ada, { "system.lasting": 6 });

  await gm.act("sorcerer.harm", ada, { lasting: 1 });
  await gm.act("sorcerer.use", ada);
  await gm.act("sorcerer.aftermath", null);
  gm.sees(ada, { "system.lasting": 5 });
});

test("A Hold lasts only while whoever made it can act", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const moth = await demon(gm, "Moth", { master: ada }, conferred("hold"));
  gm.willRoll(pool(4, 9), pool(2));
  await (await gm.act("sorcerer.use", ada, { targets: [foe] })).press(/^Stamina/);
  const waiting = await gm.act("sorcerer.use", ada, { targets: [foe] });

  const fall = await gm.act("sorcerer.harm", ada, { lasting: 7 });
  gm.sees(foe, { "system.held": 0 });
  await fall.undo();
  gm.sees(foe, { "system.held": 1 });
  const release = await gm.act("sorcerer.release", ada, { targets: [moth] });
  gm.sees(foe, { "system.held": 0 });
  await release.undo();
  await gm.act("sorcerer.die", moth);
  gm.sees(foe, { "system.held": 0, "system.conditions": [] });
  expect(waiting.text).toContain("What it was done with is gone");
});

test("A Hold never begins if whoever makes it can't act by the time that it lands", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  await demon(gm, "Moth", { master: ada }, conferred("hold"));
  gm.willRoll(pool(4, 9), pool(2));
  const card = await gm.act("sorcerer.use", ada, { targets: [foe] });
  await gm.act("core.condition", null, { name: "Stunned", targets: [ada], cannotAct: true });
  await card.press(/^Stamina/);
  expect(card.text).toContain("stays free of this Hold");
  gm.sees(foe, { "system.held": 0, "system.conditions": [] });
});

test("A life can be trapped only once", async ({ gm }) => {
  await playSupplements(gm);
  const [ada, targets] = [await sorcerer(gm, "Ada", "Player1"), [await thug(gm, { lasting: 9 })]];
  gm.willRoll(pool(3, 9), pool(2));
  const first = await gm.act("sorcerer.trap", ada, { targets });
  expect(await gm.act("sorcerer.trap", ada, { targets })).toBeNull();
  await first.undo();
  expect(await gm.act("sorcerer.trap", ada, { targets })).not.toBeNull();
});

const MOMENTS = ["before the lock", "before anyone acts", "between them", "after both"];
const BRIEF = [NUMB, { ...NUMB, unit: "turns" }, { name: "Stunned", unit: "turns", amount: "1", cannotAct: true }];
const BEGINNINGS = BRIEF.flatMap((written) =>
  MOMENTS.flatMap((moment) => ["first", "last"].map((place) => ({ written, moment, place }))),
);

describe.each(BEGINNINGS)("$written.name in $written.unit, on the $place, $moment", ({ written, moment, place }) => {
  test("Each round or turn of a condition covers one of its bearer's rolls", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
    const bearer = place === "first" ? ada : bo;
    const fight = await Fight.of(gm, [ada, bo]);
    let covered = 0;
    // The order is turned over every round.
    for (const [round, order] of [
      [ada, bo],
      [bo, ada],
      [ada, bo],
    ].entries()) {
      const begin = async (now: number) => {
        if (round > 0 || MOMENTS[now] !== moment) return;
        await put(gm, bearer, written);
        expect(shown(gm, bearer)[0].left).toBe("1 round left");
      };
      const isStunned = (actor: string) => names(gm, actor).includes("Stunned");
      await begin(0);
      for (const actor of order) await gm.act("sorcerer.declare", actor, ROLL);
      const dice = (actor: string) => 4 + gm.world.find(actor).system.modifiers.rolls;
      gm.willRoll(...[ada, bo].flatMap((one) => (isStunned(one) ? [] : [pool(dice(one), 10 - order.indexOf(one))])));
      if ((await gm.act("sorcerer.lock", null)).text.includes("−1 All rolls")) covered += 1;
      for (const [turn, actor] of order.entries()) {
        await begin(turn + 1);
        if (isStunned(actor)) covered += 1;
        else await gm.act("sorcerer.resolve", actor);
      }
      await begin(3);
      await fight.nextRound();
    }
    expect(covered).toBe(1);
    expect(names(gm, bearer)).toEqual([]);
  });
});

test("A hit is a roll that wins, or that nothing opposes", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const carries = each("hit", "targets", "user");
  const item = await give(gm, ada, "sorcererWeapon", { carries });
  const dialog = await p1.open("sorcerer.attack", ada, { item, targets: [foe] });
  expect(await dialog.text()).toContain("On a hit · Until it is ended");
  p1.willRoll(pool(3, 5));
  const card = await dialog.confirm();
  expect([names(gm, ada), names(gm, foe)]).toEqual([["user"], []]);
  gm.willRoll(pool(2, 9));
  await gm.card.press(/^Stamina/);
  expect(names(gm, foe)).toEqual(["targets"]);
  await gm.card.overrule({ verdict: 1 }, 1);
  expect(names(gm, foe)).toEqual(["targets", "hit"]);
  await gm.card.overrule({ verdict: -1 }, 1);
  expect(names(gm, foe)).toEqual(["targets"]);
  await gm.cardFor(card).undo();
  expect([names(gm, ada), names(gm, foe)]).toEqual([[], []]);

  await p1.act("sorcerer.use", ada, { item: await give(gm, ada, "sorcererAbility", { carries }) });
  await gm.card.press("Apply to…");
  await gm.dialog.set({ targets: [foe] }).confirm();
  expect([names(gm, ada), names(gm, foe)]).toEqual([["user"], ["targets", "hit"]]);
});

test("Resisting a condition costs no action, and bears wounds", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { next: 1, edge: 1 });
  await put(gm, ada, { save: "will", cannotAct: true });
  const [{ save }] = shown(p1, ada);
  p1.willRoll(pool(3, 2), pool(3, 9));
  const card = await p1.act(save.action, ada, save.choices);
  expect(poolsOn(card).map(({ terms }) => terms)).toEqual(["Will 4, −1 Wounds", "Dice 3"]);
  expect(card.text).not.toContain("Can't act");
  expect(names(p1, ada)).toEqual(["Odd"]);
  p1.willRoll(pool(3, 9), pool(3, 2));
  await p1.act(save.action, ada, save.choices);
  expect(names(p1, ada)).toEqual([]);
  p1.sees(ada, { "system.next": 1, "system.edge": 1 });
});

test("For conditions, a round is six seconds, a rest is eight hours and ends the scene, and Time passes is a day for that demon", async ({
  table,
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const imp = await demon(gm, "Imp", { master: ada });
  await put(gm, ada, NUMB);
  await table.advanceTime(6);
  expect(names(gm, ada)).toEqual([]);

  await put(gm, ada, { name: "Brief", unit: "scene" });
  for (const target of [ada, imp]) await put(gm, target, { name: "Long", unit: "hours", amount: "30" });
  expect(await (await p1.open("sorcerer.rest", ada)).text()).toContain("Brief ends · Timed conditions run down");
  await gm.act("sorcerer.partyRest", null, { targets: [ada, imp], wane: true });
  expect([ada, imp].map((one) => shown(gm, one))).toMatchObject([
    [{ left: "22 hours left" }],
    [{ left: "6 hours left" }],
  ]);
  expect((await gm.act("sorcerer.wane", imp)).text).toContain("Long ends");

  await put(gm, imp, {});
  p1.willRoll(pool(8, 10));
  gm.willRoll(pool(7, 2));
  await p1.act("sorcerer.banish", ada, { targets: [imp] });
  expect(names(gm, imp)).toEqual([]);
  await p1.act("sorcerer.create", ada, { name: "Bo", demonName: "Mite" });
  expect(names(gm, ada)).toEqual([]);
});

test("In a fight that uses another game's turns, initiative is the highest die of Stamina", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const fight = await Fight.of(gm, [ada], { started: false, ordered: false });
  await fight.join(await gm.create("Actor", { name: "Wren", type: "streetMage" }), 17);
  await gm.update(fight.uuid, { "flags.sorceries.game": "street" });
  gm.willRoll(d10(3, 8, 5));
  await fight.rollInitiative(gm, ada);
  expect(fight.combatantOf(ada).initiative).toBe(8);
});

test("Harm to another game is both penalties added together", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { armour: "heavy" }, [REVOLVER]);
  const [foe, wren] = [await thug(gm), await gm.create("Actor", { name: "Wren", type: "streetMage" })];
  await Fight.of(gm, [ada, foe, wren]);
  await p1.act("sorcerer.declare", ada, { move: "attack", item: gm.itemOf(ada, "Revolver") });
  gm.willRoll(pool(3, 9, 8), pool(2, 3));
  await gm.act("sorcerer.lock", null);
  await p1.act("sorcerer.resolve", ada);
  await gm.card.press(/^2$/);
  expect(p1.card.text).toContain("6 harm to someone of another game");

  gm.willRoll(pool(3, 2), pool(2, 9));
  expect((await gm.act("sorcerer.attack", ada, { against: 2 })).text).not.toContain("another game");

  for (const [name, lasting] of [
    ["Thug", 2],
    ["Ada", 1],
  ] as const) {
    const knife = await gm.createIn(wren, "Item", { name: "Knife", type: "streetWeapon", system: { dice: "3d1" } });
    await (await gm.act("street.attack", wren, { item: knife })).press(/^3 harm/);
    await (await gm.dialog.choose(name).confirm()).answer(2);
    gm.sees(name === "Ada" ? ada : foe, { "system.next": 2, "system.lasting": lasting });
  }
});

test("A Passing demon is taken for human until a player has rights to it, their sorcerer has Contacted or Bound it, or it is Contained", async ({
  gm,
  p1,
  p2,
}) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const placed = async (name: string, system = {}, type = "sorcererDemon") => {
    const uuid = await gm.create("Actor", { name, type, system: { type: "passing", ...system } });
    await gm.placeToken(uuid, { actorLink: true });
    return uuid;
  };
  const [clerk, caged] = [await placed("Clerk"), await placed("Caged")];
  await placed("Known", { contacts: [ada] });
  await placed("Servant", { master: ada });
  await placed("Shade", { type: "inconspicuous" });
  gm.willRoll(pool(3, 10), pool(4));
  await gm.act("sorcerer.contain", ada, { targets: [caged] });
  const listed = async (seat, actor: string) => {
    const dialog = await seat.open("sorcerer.banish", actor);
    const names = dialog.options("targets").toSorted();
    await dialog.dismiss();
    return names;
  };
  p1.target(clerk);
  for (const [seat, actor] of [
    [p1, ada],
    [p2, bo],
  ] as const)
    expect(await listed(seat, actor)).toEqual(["Caged", "Known", "Servant", "Shade"]);
  expect(await listed(gm, ada)).toContain("Clerk");
  await gm.act("sorcerer.reveal", clerk);
  gm.sees(clerk, { "system.presence": "present" });
  expect(await listed(p2, bo)).toContain("Clerk");
});
