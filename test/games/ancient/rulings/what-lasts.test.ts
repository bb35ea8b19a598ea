// Each test is titled with the first sentence of a ruling in docs/games/ancient.md.
import { describe } from "vitest";
import { expect, Fight, testsOf } from "../../../memory/index.ts";
import {
  ALL_DICE,
  cast,
  counterWith,
  factsOf,
  finished,
  give,
  GONE,
  hits,
  HOUR,
  namesOn,
  pool,
  shaped,
  shown,
  slowed,
  sorcerer,
  SUMMONING,
  unmake,
  WILLPOWER,
} from "../cast.ts";

const test = testsOf("ancient");

describe("What lasts", () => {
  test("Luck, and any condition that lasts as long as an instant spell, lasts one turn", async ({ table, gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
    await gm.update(gm.itemOf(ada, "Luck"), { "system.carries": [slowed("user")] });
    const { spell } = await cast(gm, ada, "Luck", 2, { aspect1: 2, targets: [ada] });
    gm.sees(spell, GONE);
    gm.sees(ada, { [ALL_DICE]: 1, "system.attributes.dexterity": 1 });
    await table.advanceTime(3);
    gm.sees(ada, { "system.conditions": [] });
  });

  test("Nobody is asked to resist good luck from their own side", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bo", "Player2")];
    for (const luck of ["good", "ill"]) {
      const { card } = await cast(gm, ada, "Luck", 2, { aspect1: 2, luck, targets: [bo] });
      expect(card.text.includes("Resisting")).toBe(luck === "ill");
    }
  });

  test("A spell holds its targets until they break free", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bo", "Player2")];
    await gm.update(gm.itemOf(ada, "Luck"), { "system.carries": [slowed("targets", { unit: "days", amount: "2" })] });
    const { card } = await cast(gm, ada, "Luck", 3, { aspect1: 2, aspect5: 1, luck: "ill", targets: [bo] });
    expect(namesOn(gm, bo)).toEqual(["Spell", "Slowed"]);
    gm.willRoll(hits(4, 7));
    await card.press("ancient.resist");
    gm.sees(bo, { "system.conditions": [] });
  });

  test("A summons or a usurpation lasts a scene at the least, and countermagic never lowers it", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", [SUMMONING]), await sorcerer(gm, "Bo", "Player2")];
    const { spell } = await cast(gm, ada, SUMMONING, 5, { aspect1: 3, aspect2: 2 });
    const creature = gm.read(spell, "system.creature");
    await counterWith(gm, bo, spell, 2);
    gm.sees(spell, { "system.minutes": 60, "system.rows.0.level": 3, "system.rows.1.level": 0 });
    await counterWith(gm, bo, spell, 1);
    for (const each of [spell, creature]) gm.sees(each, GONE);
  });

  test("A summons calls one creature, which acts on its caster's initiative", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
    const { combat } = await Fight.of(gm, [ada]);
    await gm.update(gm.itemOf(ada, SUMMONING), { "system.circle": 1 });
    await shaped(gm, ada, SUMMONING, [10, 7], { circle: 1 });
    await gm.act("ancient.release", ada, { aspect1: 4, aspect4: 3 });
    const [own, called] = combat.combatants.contents;
    expect(called.initiative).toBe(own.initiative);
    gm.sees(called.actor.uuid, { name: "Lesser demon", "system.size": 2, "system.attributes.strength": 4 });
  });

  test("A usurped ward serves the usurper, against its targets and its own caster", async ({ gm }) => {
    const [ada, bo] = [
      await sorcerer(gm, "Ada", "Player1", [SUMMONING]),
      await sorcerer(gm, "Bo", "Player2", [SUMMONING]),
    ];
    const cy = await sorcerer(gm, "Cy");
    const ward = await cast(gm, bo, SUMMONING, 2, { aspect3: 2, targets: [ada, cy] });
    const lost = async (actor: string, against: string) =>
      factsOf(await gm.act("ancient.roll", actor, { against })).pool.diceFrom.ward ?? 0;
    const losses = async () => [await lost(ada, bo), await lost(cy, bo), await lost(cy, ada), await lost(bo, ada)];
    const { spell, card } = await cast(gm, ada, SUMMONING, 3, { aspect7: true, usurped: ward.spell });
    expect(card.text).toContain("Spell takes the caster for its owner");
    expect(await losses()).toEqual([0, 0, -2, -2]);
    await gm.act("ancient.end", ada, { item: spell });
    expect(await losses()).toEqual([-2, -2, 0, 0]);
  });

  test("A usurped Working gives the usurper the conditions that it gives its owner, who keeps them", async ({
    table,
    gm,
  }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", [SUMMONING]), await sorcerer(gm, "Bo", "Player2")];
    const { item } = await finished(gm, bo, "Seal a Building", { carries: [slowed("user")] });
    await cast(gm, ada, SUMMONING, 3, { aspect7: true, usurped: item });
    expect([namesOn(gm, ada), namesOn(gm, bo)]).toEqual([["Slowed"], ["Slowed"]]);
    await table.advanceTime(HOUR);
    expect([namesOn(gm, ada), namesOn(gm, bo)]).toEqual([[], ["Slowed"]]);
  });

  test("A cure ends any conditions that are no secret and that no spell keeps up", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Healing", "Luck"]);
    await gm.act("core.condition", null, { name: "Poisoned", targets: [ada] });
    await cast(gm, ada, "Luck", 3, { aspect1: 2, aspect5: 1, targets: [ada] });
    await shaped(gm, ada, "Healing", [3]);
    const dialog = await p1.open("ancient.release", ada, { aspect2: 3, targets: [ada] });
    expect(dialog.options("cured")).toEqual(["Poisoned"]);
    await dialog.choose("Poisoned").confirm();
    expect(namesOn(gm, ada)).toEqual(["Spell"]);
  });

  test("A blow brings its conditions only if a level gets through", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
    await give(gm, ada, "gear", "Knife", { damage: 0, carries: [slowed("hit", { unit: "scene" })] });
    gm.willRoll(hits(1, 2), hits(1, 2), hits(1, 2));
    const card = await gm.act("ancient.attack", ada, { targets: [bo] });
    await card.press("ancient.soak");
    expect(namesOn(gm, bo)).toEqual([]);
    await card.overrule({ verdict: 1 }, 2);
    expect(shown(gm, bo)).toMatchObject([{ name: "Slowed", source: "Ada, by Knife" }]);
  });

  test("A save against a condition needs one success at difficulty 6", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    await gm.act("core.condition", null, { name: "Poisoned", save: "stamina", targets: [ada] });
    const { save } = shown(p1, ada)[0];
    for (const face of [5, 6]) {
      p1.willRoll(pool([face], 2));
      await p1.act(save.action, ada, save.choices);
      expect(namesOn(p1, ada)).toEqual(face < 6 ? ["Poisoned"] : []);
    }
  });

  test("Whoever slips on Ice loses 2 Dexterity for a turn", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
    const { card } = await cast(gm, ada, "Destruction", 1, { aspect9: true });
    await card.press("Keep your feet");
    gm.willRoll(hits(0, 2));
    await gm.dialog.choose("Ada").confirm();
    gm.sees(ada, { "system.attributes.dexterity": 0 });
    expect(namesOn(gm, ada)).toEqual(["Off their feet"]);
  });

  test("Permanence takes a spell that is running, whoever cast it", async ({ table, gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2", ["Luck"])];
    await gm.update(bo, { "system.abilities.occult.rating": 5 });
    const { spell } = await cast(gm, bo, "Luck", 8, { aspect1: 2, aspect5: 6, targets: [ada] });
    gm.sees(bo, { [WILLPOWER]: 7 });
    const tooLow = await finished(gm, ada, "Permanence 1", {}, { lasting: spell });
    expect(tooLow.card.text).toContain("higher aspect");
    await tooLow.card.undo();
    const { card } = await finished(gm, ada, "Permanence 2", {}, { lasting: spell });
    expect(card.text).not.toContain("higher aspect");
    gm.sees(bo, { [WILLPOWER]: 8 });
    expect(await gm.act("ancient.notice", bo, { item: spell, targets: [ada] })).toBeNull();
    await gm.act("ancient.die", bo);
    await gm.act("ancient.rest", null, { span: "story" });
    await table.advanceTime(1000 * HOUR);
    expect(shown(gm, ada)).toMatchObject([{ left: "Permanent", lines: ["Dice on all rolls +1."] }]);
  });

  test("An unmade Working ends its conditions and the spell that it made permanent, and breaks its wonder", async ({
    gm,
  }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Illusions"]);
    const { spell } = await cast(gm, ada, "Illusions", 2, { aspect1: 1, aspect5: 1 });
    const { item } = await finished(gm, ada, "Permanence 1", { carries: [slowed("targets")] }, { targets: [ada] });
    expect(namesOn(gm, ada)).toEqual(["Slowed"]);
    await unmake(gm, ada, item);
    gm.sees(spell, GONE);
    gm.sees(ada, { "system.conditions": [] });

    const manse = await finished(gm, ada, "Raise a Manse");
    await unmake(gm, ada, manse.item);
    gm.sees(gm.itemOf(ada, "Ada's manse"), { "system.manse": true, "system.broken": true });
  });
});
