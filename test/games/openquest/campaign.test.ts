// What a character keeps from one evening to the next: skills, growth, silver and things.
import { describe } from "vitest";
import { PARTY_STASH } from "../../../src/engine/index.ts";
import type { Seat } from "../../memory/index.ts";
import { clearChat, growthLog } from "../../memory/record.ts";
import {
  d,
  endEvening,
  expect,
  giveStick,
  HP,
  MP,
  nextRounds,
  person,
  RUNNING,
  startFight,
  test,
  use,
} from "./play.ts";

const [POINTS, PURSE] = ["system.growthPoints", "system.purse"];
const POISONS = { namedSkills: [{ kind: "lore", name: "Poisons", points: 45 }] };
const skillOf = (seat: Seat, actor: string, id: string) => seat.world.find(actor).system.skill(id);

describe("A new character", () => {
  test("takes totals in place of a calling's points", async ({ gm }) => {
    await gm.act("openquest.create", null, { calling: "thief", skills: { dodge: 55, trade: 5 } });
    const [{ uuid }] = gm.world.all("Actor");
    expect(["dodge", "trade", "deception"].map((id) => skillOf(gm, uuid, id))).toEqual([55, 5, 64]);
    expect(await gm.act("openquest.create", null, { skills: { flying: 55 } })).toBeNull();
  });

  test("knows their kit by where it came from, and starts afresh with no growth", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { ...POISONS, purse: 2000 });
    await gm.update(await gm.give(ada, "openquest-gear", "Dagger"), { name: "Dolch" });
    await gm.act("core.award", null, { amount: 3, targets: [ada] });
    await gm.act("openquest.create", ada, { calling: "sorcerer" });
    expect(gm.world.find(ada).items.contents.map(({ name }) => name)).toEqual(["Club", "Bow", "Dolch", "Quarterstaff"]);
    gm.sees(ada, { [POINTS]: 0, [PURSE]: 2000, "system.growthLog": [], "system.namedSkills": [] });
  });
});

describe("A named skill", () => {
  test("is tested and opposed, and its card outlives it", async ({ gm, p1, p2 }) => {
    const [ada, bo] = [await person(gm, "Ada", "Player1", [], POISONS), await person(gm, "Bo", "Player2")];
    p1.willRoll(d(100, 54));
    await p1.act("openquest.test", ada, { skill: "lore:Poisons", targets: [bo] });
    p2.willRoll(d(100, 12));
    await p2.card.press("Lore (Poisons)");
    await p1.update(ada, { "system.namedSkills": [] });
    expect(gm.card.text).toMatch(/Lore \(Poisons\).*against 55%.*against 10%.*Ada wins/s);
    for (const skill of ["lore:", "dodge:Low", "Poisons", 3])
      expect(await p1.act("openquest.test", ada, { skill })).toBeNull();
  });

  test("is on a GM's list for anyone, and can be asked for", async ({ gm, p1, p2 }) => {
    const [bo, ada] = [await person(gm, "Bo", "Player2"), await person(gm, "Ada", "Player1", [], POISONS)];
    expect(await (await gm.open("openquest.test", bo)).text()).toContain("Lore (Poisons)");
    expect(await (await p2.open("openquest.test", bo)).text()).not.toContain("Poisons");
    await gm.act("core.request", null, {
      action: "openquest.test",
      settled: { skill: "lore:Poisons" },
      targets: [ada],
    });
    await p1.card.press("Roll");
    expect(p1.card.text).toContain("against 55%");
  });
});

describe("Growth points", () => {
  test("buy skills, characteristics and spells, and each purchase can be undone", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Blast"], POISONS);
    await gm.act("core.award", null, { amount: 20, reason: "The bell" });
    const buy = (advance: string, name = "") => p1.act("core.spend", ada, { advance, name });
    const cards = [
      await buy("skills.lore:Poisons"),
      await buy("named.craft", "Bells"),
      await buy("characteristics.pow"),
      await buy("spells.shape.water"),
      await buy("spells.custom", "Treacle"),
    ];
    expect(["lore:Poisons", "craft:Bells"].map((id) => skillOf(gm, ada, id))).toEqual([60, 25]);
    gm.sees(ada, { [POINTS]: 5, "system.maxMp": 11 });
    gm.sees(gm.itemOf(ada, "Shape Element"), { "system.element": "water" });
    gm.sees(gm.itemOf(ada, "Treacle"), { "system.kind": "custom" });
    expect(growthLog(gm, ada)[1]).toBe("Lore (Poisons) 55% → 60%");
    for (const again of ["spells.blast", "spells.shape.water", "named.craft"])
      expect(await buy(again, "bells")).toBeNull();

    for (const card of cards.toReversed()) await card.undo();
    gm.sees(ada, { [POINTS]: 20, "system.maxMp": 10, "items.size": 3 });
    expect(gm.read(ada, "system.namedSkills")).toEqual(POISONS.namedSkills);
    expect(growthLog(gm, ada)).toHaveLength(1);
  });

  const ROWS = "_source.system.namedSkills";
  const THREE = ["Poisons", "Bells", "Tides"].map((name) => ({ kind: "lore", name, points: 5 }));

  test("raise a named skill where it stands, and each rise is undone there", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1", [], { namedSkills: THREE, growthPoints: 9 });
    const raise = (name: string) => p1.act("core.spend", ada, { advance: `skills.lore:${name}` });
    const rows = () => gm.read(ada, ROWS).map(({ name, points }) => `${name} ${points}`);
    const [first, other] = [await raise("Poisons"), await raise("Bells")];
    await raise("Poisons");
    expect(rows()).toEqual(["Poisons 15", "Bells 10", "Tides 5"]);
    expect(await first.undo()).toBeNull();
    await first.undo({ withLater: true });
    expect(rows()).toEqual(["Poisons 5", "Bells 10", "Tides 5"]);
    await other.undo();
    expect([gm.read(ada, ROWS), gm.read(ada, POINTS)]).toEqual([THREE, 9]);
  });

  for (const [what, choices, place] of [
    ["raised", { advance: "skills.lore:Bells" }, 1],
    ["bought", { advance: "named.craft", name: "Knots" }, 3],
  ] as const) {
    test(`keep a row that was ${what} and then edited, once, and say so first`, async ({ gm, p1 }) => {
      const ada = await person(gm, "Ada", "Player1", [], { namedSkills: THREE, growthPoints: 9 });
      const card = await p1.act("core.spend", ada, choices);
      const edited = gm.read(ada, ROWS).map((row, at) => (at === place ? { ...row, name: "Gongs" } : row));
      await p1.update(ada, { "system.namedSkills": edited });
      await card.press("Undo");
      expect(await p1.dialog.text()).toContain("left as it is: Named skills");
      await p1.dialog.confirm();
      expect([card.record.undoneBy, gm.read(ada, ROWS)]).toEqual(["Player1", edited]);
    });
  }

  test("come back only with what they bought, whatever was done since", async ({ gm, p1, p2 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Blast"], POISONS);
    await gm.update(ada, { "ownership.default": 2 });
    await gm.act("core.award", null, { amount: 20 });
    const lore = await p1.act("core.spend", ada, { advance: "skills.lore:Poisons" });
    expect([lore.text, p2.card.text].map((text) => text.includes("20 → 17"))).toEqual([true, false]);
    const added = { kind: "craft", name: "Bells", points: 5 };
    await p1.update(ada, { "system.namedSkills": [...gm.read(ada, "_source.system.namedSkills"), added] });
    await lore.undo();
    expect([skillOf(gm, ada, "lore:Poisons"), gm.read(ada, POINTS)]).toEqual([55, 20]);

    const pow = await p1.act("core.spend", ada, { advance: "characteristics.pow" });
    await p1.act("openquest.enchant", ada, { permanent: 11 });
    expect(await pow.undo()).toBeNull();
  });

  test("go by a GM's own prices", async ({ gm }) => {
    await gm.create("Item", {
      name: "Prices",
      type: "openquestCosts",
      system: { growth: { step: 1, from50: 7, limit: 10 } },
    });
    const ada = await person(gm, "Ada", undefined, [], { growthPoints: 12 });
    await gm.act("core.spend", ada, { advance: "skills.dodge" });
    expect([skillOf(gm, ada, "dodge"), gm.read(ada, POINTS)]).toEqual([51, 5]);
    expect((await gm.act("core.spend", ada, { advance: "characteristics.str" })).text).toContain(
      "past the usual limit of 10",
    );
  });
});

describe("Things", () => {
  test("silver above 999 is given, stashed and looted, and none is made or lost", async ({ gm, p1, p2 }) => {
    const [ada, bo] = [await person(gm, "Ada", "Player1", [], { purse: 12000 }), await person(gm, "Bo", "Player2")];
    const doctor = await gm.import("openquest-foes", "Doctor Compline");
    const purses = () => [ada, bo, PARTY_STASH, doctor].map((uuid) => gm.world.find(uuid)?.system.purse);
    const gift = await p1.act("core.give", ada, { item: "purse", to: bo, quantity: 1500 });
    expect(gift.text).toContain("1,500 Silver");
    await p1.act("core.give", ada, { item: "purse", to: PARTY_STASH, quantity: 9000 });
    await p2.act("core.give", PARTY_STASH, { item: "purse", to: bo, quantity: 1001 });
    await gm.act("core.openLoot", doctor);
    const looted = await p2.act("core.loot", bo, { item: doctor, quantity: 1300 });
    expect(purses()).toEqual([1500, 3801, 7999, 100]);
    expect(await p1.act("core.give", ada, { item: "purse", to: bo, quantity: 1501 })).toBeNull();
    await looted.undo();
    await gift.undo();
    expect(purses()).toEqual([3000, 1001, 7999, 1400]);
  });

  test("armour that is given counts once it is put on", async ({ gm }) => {
    const [ada, bo] = [await person(gm, "Ada"), await person(gm, "Bo")];
    await gm.act("core.give", ada, { item: await gm.give(ada, "openquest-gear", "Ringmail"), to: bo });
    await gm.act("openquest.damage", bo, { amount: 3 });
    await gm.update(gm.itemOf(bo, "Ringmail"), { "system.worn": true });
    await gm.act("openquest.damage", bo, { amount: 3 });
    gm.sees(bo, { [HP]: 7 });
  });

  test("a magic item that is stashed in mid-casting loses the spell, and comes back whole", async ({ gm }) => {
    const ada = await person(gm, "Ada");
    const stick = await giveStick(gm, ada);
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Stick");
    await gm.act("core.give", ada, { item: stick, to: PARTY_STASH });
    await nextRounds(gm, 13);
    await gm.act("openquest.newDay", null, { targets: [ada] });
    await gm.act("core.give", PARTY_STASH, { item: gm.itemOf(PARTY_STASH, "Stick"), to: ada });
    gm.sees(ada, { [RUNNING]: 0, "items.size": 3 });
    gm.sees(PARTY_STASH, { "items.size": 0 });
    gm.sees(gm.itemOf(ada, "Stick"), { "system.charge.value": 5 });
  });
});

describe("The record", () => {
  test("a secret sorcerer's magic items are loot for the GM alone, until the secret is out", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1");
    const foe = await person(gm, "Foe", undefined, ["Blast"], { secret: true });
    await giveStick(gm, foe, { kind: "scry" });
    await gm.give(foe, "openquest-gear", "Ringmail");
    // The dialog starts from the first thing that its user may see.
    await gm.update(gm.itemOf(foe, "Stick"), { sort: -1 });
    const opening = await gm.open("core.openLoot", foe);
    expect(await opening.text()).toMatch(
      /can take them: Club, Bow, and Ringmail\..*Only you will see these.*: Stick\./s,
    );
    const card = await opening.confirm();
    const item = gm.itemOf(foe, "Stick");
    async function showsStick(seat: Seat) {
      await seat.cardFor(card).press("Loot as Ada…");
      const shown = [seat.cardFor(card).text, seat.dialog.options("item").join(), seat.dialog.question.values.item];
      await seat.dialog.dismiss();
      return shown.map((each) => each.includes("Stick") || each === item);
    }
    expect([await showsStick(p1), await showsStick(gm)]).toEqual([
      [false, false, false],
      [true, true, true],
    ]);
    expect(await p1.act("core.loot", ada, { item })).toBeNull();

    await gm.update(foe, { "system.secret": false });
    expect(await showsStick(p1)).toEqual([true, true, true]);
    expect(await p1.act("core.loot", ada, { item })).not.toBeNull();
  });

  test.for([true, false])(
    "keeps a sorcerer's growth and things from the table only if they are secret: %s",
    async (secret, { gm, p1, p2 }) => {
      const ada = await person(gm, "Ada", "Player1", ["Blast"], { secret, growthPoints: 9 });
      const foe = await person(gm, "Foe", undefined, ["Blast"], { secret });
      await giveStick(gm, foe, { kind: "scry" });
      await p1.act("core.spend", ada, { advance: "spells.ward" });
      await p1.act("core.spend", ada, { advance: "skills.sorcery" });
      await p1.act("core.show", ada, { item: p1.itemOf(ada, "Blast") });
      await gm.act("core.openLoot", foe);
      await (secret ? gm : p1).act("core.loot", ada, { item: gm.itemOf(foe, "Stick") });
      await p1.act("core.give", ada, { item: p1.itemOf(ada, "Stick"), to: PARTY_STASH });
      await p1.act("core.give", PARTY_STASH, { item: p1.itemOf(PARTY_STASH, "Stick"), to: ada });
      p1.willRoll(d(100, 30));
      await (await use(p1, "destroy", ada, "Stick")).press("Learn Scry");

      const told = (text: string) =>
        ["Ward", "Sorcery", "Blast", "Stick", "Scry"].filter((word) => text.includes(word)).length;
      const [chat, log] = [p2.cards.map(({ text }) => text).join(), growthLog(gm, ada).join()];
      const [open, gms] = await endEvening(gm);
      expect([chat, log, open, gms].map(told)).toEqual(secret ? [0, 0, 0, 4] : [5, 3, 4, 0]);
    },
  );

  test("tells of a slow spell once it goes off, and clearing the chat in mid-play loses nothing", async ({
    gm,
    p1,
    p2,
  }) => {
    const [ada, bo] = [await person(gm, "Ada", "Player1", ["Blast"]), await person(gm, "Bo", "Player2", ["Sleep"])];
    await giveStick(gm, bo);
    await startFight(gm, ada, bo);
    await use(p1, "cast", ada, "Blast", { calm: true, time: 15, at: [bo] });
    p2.willRoll(d(100, 30));
    await use(p2, "destroy", bo, "Stick");
    expect((await endEvening(gm))[0]).toBe("Lost Bo destroyed Stick");
    await clearChat(gm);
    expect(gm.cards).toHaveLength(1);

    await p2.card.press("+5 maximum MP");
    gm.willRoll(d(6, 2));
    await nextRounds(gm, 3);
    await clearChat(gm);
    await p2.card.press("Take 2");
    gm.sees(ada, { [MP]: 7, [RUNNING]: 0 });
    gm.sees(bo, { [HP]: 8, "system.maxMp": 15 });
    expect(growthLog(gm, bo)).toEqual(["+5 permanent MP from a magic item"]);
    expect((await endEvening(gm))[0]).toBe("Cast Ada cast Blast Won Bo took a magic item’s permanent Magic Points");
  });
});
