// Each test is titled with the first sentence of a ruling in docs/games/sorcerer.md.
import { demonFaults } from "../../../../src/games/sorcerer/demons/rules.ts";
import { expect, testsOf } from "../../../memory/index.ts";
import { d10, demon, newest, playSupplements, pool, requestsOn, sorcerer, termsOn, thug } from "../helpers.ts";

const test = testsOf("sorcerer", "street");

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

test("A demon that becomes human starts at Humanity 1", async ({ gm }) => {
  await playSupplements(gm);
  await gm.act("sorcerer.transform", await demon(gm, "Moth", { power: 7 }), { type: "human" });
  gm.sees(newest(gm, "sorcererSorcerer"), { name: "Moth", "system.humanity": 1 });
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

test("A life can be trapped only once", async ({ gm }) => {
  await playSupplements(gm);
  const [ada, targets] = [await sorcerer(gm, "Ada", "Player1"), [await thug(gm, { lasting: 9 })]];
  gm.willRoll(pool(3, 9), pool(2));
  const first = await gm.act("sorcerer.trap", ada, { targets });
  expect(await gm.act("sorcerer.trap", ada, { targets })).toBeNull();
  await first.undo();
  expect(await gm.act("sorcerer.trap", ada, { targets })).not.toBeNull();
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
