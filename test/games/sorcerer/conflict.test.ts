import { turnOf } from "../../../src/games/sorcerer/turns/turns.ts";
import { expect, Fight, testsOf } from "../../memory/index.ts";
import { ability, conferred, d10, demon, pool, requestsOn, sorcerer, thug } from "./helpers.ts";

const test = testsOf("sorcerer", "street");

const newFight = (gm) => Fight.of(gm, [], { started: false });

test("dropping an action, full defence, Fast and first facing a demon", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm, { hardened: false })];
  const moth = await demon(gm, "Moth", {}, [ability("fast")]);
  const fight = await newFight(gm);
  const turn = () => turnOf(gm.world, { uuid: ada });
  await gm.act("sorcerer.declare", moth, { move: "attack", targets: [ada] });
  await p1.act("sorcerer.declare", ada, { move: "draw" });
  await gm.act("sorcerer.declare", foe, { move: "defend" });

  gm.willRoll(pool(3, 4), pool(4, 10), pool(3, 9), pool(2), pool(4, 5, 5));
  await gm.act("sorcerer.lock", null);
  await gm.card.press("Roll Will");
  gm.sees(foe, { "system.shaken": 2, "system.hardened": true });
  expect(fight.order).toEqual(["Moth", "Ada", "Thug"]);
  expect(turn().roll.opening.faces).toEqual([9, 1, 1]);
  expect(await p1.act("sorcerer.declare", ada, { move: "aim" })).toBeNull();

  await gm.act("sorcerer.resolve", moth);
  p1.willRoll(pool(3, 8));
  await p1.card.press("Drop my action");
  expect(p1.card.text).toContain("1 victory for Ada");
  expect(turn().done).toBe("dropped");
  expect(await p1.act("sorcerer.resolve", ada)).toBeNull();

  await gm.card.press("Undo");
  expect([turn().done, fight.combat.combatant.actor.name]).toEqual(["", "Moth"]);
  await p1.act("sorcerer.attack", ada, { targets: [foe] });
  await gm.card.press(/^Stamina/);
  expect(gm.card.text).toContain("Stamina 2, −2 Shaken, +2 Full defence");
  gm.sees(foe, { "system.shaken": 0 });
});

test("a latecomer who rolls highest is the one that the tracker points at", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const fight = await newFight(gm);
  await gm.act("sorcerer.declare", ada, { move: "draw" });
  gm.willRoll(pool(3, 5), pool(3, 9));
  await gm.act("sorcerer.lock", null);
  await gm.act("sorcerer.declare", bo, { move: "draw" });
  await gm.card.press("sorcerer.throw", { shift: true });
  expect(fight.order).toEqual(["Bo", "Ada"]);
  expect(requestsOn(gm.card)).toEqual([]);
  await gm.act("sorcerer.rest", ada);
  expect(fight.combat.combatant.actor.name).toBe("Bo");
});

test("the tracker points at whoever rolled highest, whoever led the round before", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const fight = await newFight(gm);
  for (const [leader, tops] of Object.entries({ Ada: [9, 2], Bo: [2, 9] })) {
    for (const each of [ada, bo]) await gm.act("sorcerer.declare", each, { move: "draw" });
    gm.willRoll(...tops.map((top) => pool(3, top)));
    await gm.act("sorcerer.lock", null);
    expect(fight.combat.combatant.actor.name).toBe(leader);
    await fight.nextRound();
  }
});

test("a Will roll gives back the action that wounds have cost", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { lasting: 4 });
  await newFight(gm);
  await p1.act("sorcerer.declare", ada, { move: "aim" });
  await gm.act("sorcerer.lock", null);
  await p1.card.press("Force yourself");
  p1.willRoll(pool(4, 9), pool(1), d10(5));
  await p1.dialog.confirm();
  expect(turnOf(gm.world, { uuid: ada }).roll.opening.faces).toEqual([5]);
  await p1.act("sorcerer.resolve", ada);
  gm.sees(ada, { "system.edge": 1 });
});

test("in a mixed fight everyone gets a turn, whoever's turns it uses", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const fight = await Fight.of(gm, [ada, foe], { started: false, ordered: false });
  await fight.join(await gm.create("Actor", { name: "Wren", type: "streetMage" }), 17);

  await fight.rollInitiative(gm, ada);
  await gm.card.press("Declare");
  await gm.dialog.choose("Aim").confirm();
  expect([ada, foe].map((uuid) => turnOf(gm.world, { uuid }).plan?.move)).toEqual(["aim", undefined]);
  await gm.act("sorcerer.lock", null, { together: false });
  await fight.rollInitiative(gm, ada);
  expect(fight.order).toEqual(["Ada", "Thug", "Wren"]);
  await gm.act("sorcerer.resolve", ada);
  gm.sees(fight.uuid, { "combatant.actor.name": "Wren", "combatant.initiative": 17 });

  await gm.update(fight.uuid, { "flags.sorceries.game": "street", round: 2 });
  expect(turnOf(gm.world, { uuid: ada })).toBeUndefined();
  gm.willRoll(d10(3, 8, 5));
  await fight.rollInitiative(gm, ada);
  expect(fight.combatantOf(ada).initiative).toBe(8);
  gm.willRoll(pool(4, 9), pool(2));
  await gm.act("sorcerer.attack", ada, { targets: [foe] });
  await gm.card.press(/^Stamina/);
  gm.sees(foe, { "system.next": 1, "system.lasting": 1 });
});

test("a declaration starts armed, names its weapon, and is offered again next round", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", {}, [{ name: "Revolver", type: "sorcererWeapon" }]);
  const [foe, moth] = [await thug(gm), await demon(gm, "Moth", {}, [ability("hold")])];
  const fight = await newFight(gm);

  await (await p1.open("sorcerer.declare", ada)).set({ move: "attack" }).choose("Thug").set({ bonus: 2 }).confirm();
  expect(p1.card.text).toContain("Attack (Revolver) against Thug");
  await gm.act("sorcerer.declare", moth, { move: "use", targets: [foe] });
  expect(p1.card.text).toContain("Use an ability against Thug");
  expect(p1.card.text).not.toContain("hold");
  expect(await (await gm.open("sorcerer.lock", null)).text()).toContain("Use an ability (hold) against Thug");
  expect((await p1.open("sorcerer.declare", ada)).values).toMatchObject({ move: "attack", bonus: 2 });

  await gm.update(fight.uuid, { round: 2 });
  const again = await p1.open("sorcerer.declare", ada);
  expect(again.values.bonus).toBe(0);
  expect((await again.confirm()).text).toContain("Attack (Revolver) against Thug");
});

test("after the fight, penalties for the next action end and Vitality closes wounds", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { next: 1, lasting: 3, held: 1 });
  await demon(gm, "Moth", { master: ada, power: 2 }, conferred("vitality"));
  await Fight.of(gm, [ada]);
  await gm.act("sorcerer.aftermath", null);
  p1.sees(ada, { "system.next": 0, "system.lasting": 1, "system.held": 0 });
});
