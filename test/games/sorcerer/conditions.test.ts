import { conditionRulesOf, hasScore, rulesWithId } from "../../../src/engine/index.ts";
import { expect, Fight } from "../../memory/index.ts";
import { change, each, give, names, NUMB, put, ROLL, shown } from "./conditions.ts";
import { ability, demon, lockRound, playSupplements, pool, poolsOn, sorcerer, test, thug } from "./helpers.ts";

test("every score that is listed, or that a preset changes, is one that somebody has", async ({ gm }) => {
  const people = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Imp")].map((uuid) => gm.world.find(uuid));
  const { scores, presets } = conditionRulesOf("sorcerer");
  const paths = [...scores(), ...presets().flatMap(({ changes }) => changes)].map(({ path }) => path);
  expect(paths.filter((path) => !people.some((actor) => hasScore(actor, path)))).toEqual([]);
});

test("each modifier counts on its own kind of roll, and is named there alone", async ({ gm, p1 }) => {
  const [ada, foe, imp] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm), await demon(gm, "Imp")];
  const kinds = ["attacks", "defence", "rituals", "noticing"];
  for (const name of kinds) await put(gm, ada, { name: `Keen ${name}`, changes: [change(`modifiers.${name}`, 2)] });
  const rolls = [
    ["attacks", "attack", { against: 1 }, "Stamina 3, +2 Attacks"],
    ["rituals", "contain", { targets: [imp] }, "Lore 3, +2 Rituals"],
    ["noticing", "roll", { against: 1, perceiving: true }, "Will 4, +2 Noticing"],
  ] as const;
  for (const [kind, verb, choices, terms] of rolls) {
    const { text } = await p1.act(`sorcerer.${verb}`, ada, choices);
    expect(text).toContain(terms);
    expect(kinds.filter((name) => text.includes(`Keen ${name}`))).toEqual([kind]);
  }
  const dialog = await gm.open("sorcerer.attack", foe, { targets: [ada] });
  expect(await dialog.text()).toContain("Keen defence, on Ada: Defence +2");
  await dialog.confirm();
  p1.willRoll(pool(5, 10, 10, 10));
  await p1.card.press(/^Stamina/);
  expect(poolsOn(p1.card)[1].terms).toBe("Stamina 3, +2 Defence");
});

test("a condition on a demon's Power changes what it confers, and only GMs are told", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const imp = await demon(gm, "Imp", { master: ada }, [ability("hint", { conferred: true })]);
  await put(gm, imp, { name: "Starved", changes: [change("power", -2)] });
  await p1.act("sorcerer.use", ada, { item: gm.itemOf(imp, "hint"), against: 1 });
  expect(poolsOn(gm.card)[0].terms).toBe("hint 2");
  expect(gm.card.text).toContain("Starved, on Imp: Power −2");
  expect(p1.card.text).not.toContain("Starved");
  expect(shown(p1, imp)).toMatchObject([{ name: "Starved", lines: [] }]);
});

test("a declared ability brings its conditions as it is resolved", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const item = await give(gm, ada, "sorcererAbility", { dice: 3, carries: each("hit", "user") });
  await lockRound(gm, [ada, { move: "use", item, targets: [foe] }, 3]);
  expect(names(gm, ada)).toEqual([]);
  await gm.act("sorcerer.resolve", ada);
  gm.willRoll(pool(2, 2));
  await gm.card.press(/^Will/);
  expect(names(gm, ada)).toEqual(["user"]);
  expect(shown(gm, foe)).toMatchObject([{ name: "hit", source: expect.stringContaining("Heirloom") }]);
});

test("what is worn counts until it is put away or switched off, and a Token can be used", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const carries = [{ ...NUMB, trigger: "worn", changes: [change("will", 2)] }, ...each("user")];
  let item = "";
  for (const [type, key] of Object.entries({ Weapon: "worn", Ability: "active", Token: "worn" })) {
    item = await give(gm, ada, `sorcerer${type}`, { carries });
    expect(gm.world.find(ada).system.will).toBe(6);
    await p1.update(item, { [`system.${key}`]: false });
    expect(gm.world.find(ada).system.will).toBe(4);
  }
  await p1.act("core.use", ada, { item });
  expect(names(p1, ada)).toEqual(["user"]);
});

test("the tracker moves past someone whom a condition stops", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const { fight } = await lockRound(gm, [ada, ROLL, 4], [foe, ROLL, 2]);
  await put(gm, ada, { cannotAct: true });
  expect(fight.combat.combatant.actor.uuid).toBe(foe);
});

test("a demon's Power opposes both rolls to resist its ability, behind the screen", async ({ gm, p1 }) => {
  const [ada, imp] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Imp", { power: 7 })];
  const carried = { name: "Rapt", trigger: "targets", unit: "open", avoidedBy: "lore", save: "humanity" };
  const fight = await Fight.of(gm, [ada]);
  await gm.act("sorcerer.use", imp, { item: await give(gm, imp, "sorcererAbility", { carries: [carried] }) });
  await gm.card.press("Apply to…");
  await gm.dialog.set({ targets: [ada] }).confirm();
  gm.willRoll(pool(3, 2), pool(7, 9));
  await p1.card.press("Resist");
  expect(poolsOn(p1.card)[1]).toEqual({ name: "Opposition" });
  expect(names(p1, ada)).toEqual(["Rapt"]);

  await fight.nextRound();
  gm.willRoll(pool(4, 9), pool(7, 2));
  await p1.card.press("Resist");
  expect(poolsOn(gm.card)[1].terms).toBe("Dice 7");
  expect(names(p1, ada)).toEqual([]);
});

test("the GM resists for all NPCs at once, demons too", async ({ gm }) => {
  const foes = [await thug(gm), await demon(gm, "Imp")];
  const item = await give(gm, foes[0], "sorcererToken", {
    carries: [{ ...NUMB, trigger: "targets", avoidedBy: "humanity" }],
  });
  await gm.act("core.use", foes[0], { item, targets: foes });
  gm.willRoll(pool(2, 9), pool(3, 2), pool(4, 2), pool(3, 9));
  await gm.card.press(/all NPCs/);
  expect(foes.map((foe) => names(gm, foe))).toEqual([[], ["Numb"]]);
});

test("After the fight ends those for rounds and for the scene, and says so", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await Fight.of(gm, [ada]);
  for (const unit of ["rounds", "scene", "hours"]) await put(gm, ada, { name: unit, unit, amount: "3" });
  const dialog = await gm.open("sorcerer.aftermath", null);
  expect(await dialog.text()).toContain("scene ends");
  await dialog.confirm();
  expect(names(gm, ada)).toEqual(["hours"]);
});

test("a Hold is listed and can be broken, and a private one doesn't name its maker", async ({ gm, p1, p2 }) => {
  const [ada, imp] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Imp", {}, [ability("hold")])];
  gm.setMode("gm");
  gm.willRoll(pool(4, 10), pool(3, 2));
  await gm.act("sorcerer.use", imp, { targets: [ada] });
  await gm.card.press(/^Stamina/);
  expect(shown(gm, ada)).toMatchObject([{ source: "Imp" }]);
  expect(shown(p2, ada)).toEqual([]);
  const [{ source, end }] = shown(p1, ada);
  expect(source).toBeUndefined();
  await p1.act(end.action, ada, end.choices);
  p1.sees(ada, { "system.held": 0, "system.conditions": [] });
});

test("no changed score is ever stored", async ({ gm, p1 }) => {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1", { cap: 4 });
  const changes = [change("humanity", -1), change("price", 2), change("will", 3), change("stamina", 2)];
  await put(gm, ada, { changes });
  p1.willRoll(pool(3, 9), pool(1, 2));
  await p1.act("sorcerer.gain", ada, { against: 1 });
  await p1.act("sorcerer.kicker", ada, { kicker: "Next" });
  expect(gm.world.find(ada)._source.system).toMatchObject({ humanity: 4, price: 1 });
  await gm.act("sorcerer.transform", ada, { type: "passing" });
  expect(gm.world.all("Actor").at(-1).system).toMatchObject({ stamina: 3, will: 4, power: 4 });
});

test("a player's rolls can't read the numbers that a demon has left on them", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { next: 1, lasting: 2 });
  const secrets = () => rulesWithId("sorcerer").secretScores(gm.world.find(ada));
  expect(secrets()).toEqual([]);
  await gm.update(ada, { system: { veiled: 3, shaken: 1, dazed: 4 } });
  expect(secrets()).toEqual(["shaken", "dazed", "next", "lasting", "scars"]);
});
