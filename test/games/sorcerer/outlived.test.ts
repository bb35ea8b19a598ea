// What must hold when something outlives what it rested on.
import { turnOf } from "../../../src/games/sorcerer/turns/turns.ts";
import { expect, Fight } from "../../memory/index.ts";
import { ability, demon, lockRound, playSupplements, pool, requestsOn, sorcerer, test, thug } from "./helpers.ts";

/** Ada declares an attack with a knife, and then Bo and the Thug declare. */
async function declareWithKnife(gm) {
  const ada = await sorcerer(gm, "Ada", "Player1", {}, [{ name: "Knife", type: "sorcererWeapon" }]);
  const [bo, foe, item] = [await sorcerer(gm, "Bo", "Player2"), await thug(gm), gm.itemOf(ada, "Knife")];
  const fight = await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "attack", targets: [foe], item });
  for (const each of [bo, foe]) await gm.act("sorcerer.declare", each, { move: "draw" });
  gm.willRoll(pool(3, 5), pool(2, 9));
  return { ada, bo, foe, item, fight };
}

test("a declaration whose weapon has gone is asked for again, and the rest are sorted", async ({ gm }) => {
  const { ada, item, fight } = await declareWithKnife(gm);
  await gm.delete(item);
  const lock = await gm.act("sorcerer.lock", null);
  expect([fight.order, fight.combat.combatant.actor.name]).toEqual([["Thug", "Bo", "Ada"], "Thug"]);
  expect(requestsOn(lock)).toEqual(["Declare"]);
  await lock.undo();
  expect(turnOf(gm.world, { uuid: ada }).plan.move).toBe("attack");

  const again = await gm.act("sorcerer.lock", null);
  await fight.nextRound();
  expect(requestsOn(again)).toEqual([]);
});

test("the tracker doesn't wait for dice whose weapon went after the lock", async ({ gm }) => {
  const { ada, bo, foe, item, fight } = await declareWithKnife(gm);
  await gm.act("sorcerer.lock", null, { together: false });
  await gm.delete(item);
  for (const each of [bo, foe]) await fight.rollInitiative(gm, each);
  expect([fight.order, fight.combat.combatant.actor.name]).toEqual([["Thug", "Bo", "Ada"], "Thug"]);
  await gm.act("sorcerer.lock", null);
  expect([turnOf(gm.world, { uuid: ada }).plan, fight.combat.combatant.actor.name]).toEqual([undefined, "Thug"]);
});

test("a blow is answered before a full defence is amended, or an action resolved", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const { fight } = await lockRound(gm, [foe, { move: "attack", targets: [ada] }, 2], [ada, { move: "defend" }, 0]);
  await gm.act("sorcerer.resolve", foe);
  expect(await gm.act("sorcerer.declare", ada, { move: "draw" })).toBeNull();

  await fight.nextRound();
  await gm.act("sorcerer.attack", foe, { targets: [ada] });
  await gm.act("sorcerer.declare", ada, { move: "draw" });
  await gm.act("sorcerer.lock", null);
  expect(await gm.act("sorcerer.resolve", ada)).toBeNull();
});

test("a full defence that is answered a round late leaves the new round's penalties", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const { fight } = await lockRound(gm, [foe, { move: "attack", targets: [ada] }, 2], [ada, { move: "defend" }, 0]);
  const blow = await gm.act("sorcerer.resolve", foe);
  await fight.nextRound();
  await gm.act("sorcerer.harm", ada, { next: 2 });
  gm.willRoll(pool(3, 10, 10));
  await blow.press(/^Stamina/);
  gm.sees(ada, { "system.next": 2 });
});

test("an effect that was given twice can't be undone from under the second", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  for (const effect of ["daze", "mark", "confuse"]) {
    const moth = await demon(gm, effect, {}, [ability(effect)]);
    const cards = [];
    while (cards.length < 2) {
      gm.willRoll(pool(4, 9), pool(2));
      cards.push(await gm.act("sorcerer.use", moth, { targets: [foe] }));
      await gm.card.press(/^(?:Stamina|Will)/);
    }
    expect(await cards[0].undo(), effect).toBeNull();
  }
  const targets = [await demon(gm, "Moth")];
  gm.willRoll(pool(3, 9), pool(4), pool(3, 9), pool(4));
  const first = await gm.act("sorcerer.contain", ada, { targets });
  await gm.act("sorcerer.contain", ada, { targets });
  expect(await first.undo()).toBeNull();
});

test("Binding a dead master's demon rests on that death", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const moth = await demon(gm, "Moth", { master: ada });
  const death = await gm.act("sorcerer.die", ada);
  await gm.act("sorcerer.bind", bo, { targets: [moth] });
  await death.undo({ withLater: true });
  gm.sees(moth, { "system.master": ada });
});

test("traded victories don't come back in another fight", async ({ gm }) => {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1");
  const first = await Fight.of(gm, [ada]);
  gm.willRoll(pool(3, 9, 9), pool(1));
  await gm.act("sorcerer.attack", ada, { against: 1, trade: 1 });
  const [{ id: carry }] = gm.read(ada, "system.victories");
  await first.nextRound();
  await (await gm.act("sorcerer.roll", ada, { against: 1, carry })).undo();

  await gm.delete(first.uuid);
  await (await Fight.of(gm, [ada])).nextRound();
  expect(await gm.act("sorcerer.roll", ada, { against: 1, carry })).toBeNull();
});

test("no ritual reaches a demon that is gone for good", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const targets = [await demon(gm, "Moth", { master: ada })];
  await gm.act("sorcerer.die", targets[0]);
  for (const verb of ["contact", "summon", "bind", "punish", "banish", "contain"])
    expect(await gm.act(`sorcerer.${verb}`, ada, { targets }), verb).toBeNull();
});

test("Punishing freely a demon that has been lost since doesn't hold up the round", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const moth = await demon(gm, "Moth", { master: ada });
  const punishing = { move: "punish", targets: [moth], freely: 2 };
  const { fight } = await lockRound(gm, [ada, punishing, 4], [foe, { move: "draw" }, 2]);
  await gm.act("sorcerer.release", moth);
  await gm.act("sorcerer.resolve", ada);
  expect(fight.combat.combatant.actor.name).toBe("Thug");
  gm.sees(moth, { "system.punished": 0 });
});

test("an old roll that is ruled a win takes no demon from its new master, and brings none back", async ({ gm }) => {
  await playSupplements(gm);
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const moth = await demon(gm, "Moth");
  gm.willRoll(pool(4, 2), pool(5, 9));
  const pact = await gm.act("sorcerer.pact", ada, { targets: [moth] });
  gm.willRoll(pool(1, 2), pool(5, 9));
  const summoning = await gm.act("sorcerer.summon", ada, { targets: [moth] });
  await gm.act("sorcerer.bind", bo, { targets: [moth] });
  await pact.overrule({ verdict: 2 }, "sorcerer.oppose");
  expect(gm.notices.at(-1)).toContain("has a master already");
  gm.sees(moth, { "system.master": bo });

  await (await gm.act("sorcerer.harm", moth, { lasting: 20 })).press("sorcerer.die");
  await summoning.overrule({ verdict: 2 }, "sorcerer.oppose");
  gm.sees(moth, { "system.presence": "gone" });
  expect(await gm.act("sorcerer.transform", moth, { type: "human" })).toBeNull();
});

test("no Token is made of a demon, or of a life that has been caught since", async ({ gm }) => {
  await playSupplements(gm);
  const ada = await sorcerer(gm, "Ada", "Player1");
  const [moth, victim] = [await demon(gm, "Moth"), await thug(gm)];
  const trap = (target, top, dice) => {
    gm.willRoll(pool(3, top), pool(dice, 5));
    return gm.act("sorcerer.trap", ada, { targets: [target] });
  };
  expect((await trap(moth, 10, 4)).text).toContain("There is no Humanity in Moth to catch");
  const failed = await trap(victim, 2, 2);
  await trap(victim, 10, 2);
  await failed.overrule({ verdict: 2 }, "sorcerer.oppose");
  expect(gm.world.find(ada).items.contents.map(({ name }) => name)).toEqual(["The life of Thug"]);
});

test("a Hold ends when whoever made it is marked dead by hand, or deleted", async ({ table, gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const markDead = (uuid) => gm.world.setStatus(gm.world.find(uuid), "dead", true);
  for (const remove of [markDead, (uuid) => gm.delete(uuid)]) {
    const moth = await demon(gm, "Moth", {}, [ability("hold")]);
    gm.willRoll(pool(4, 10), pool(3, 2));
    await (await gm.act("sorcerer.use", moth, { targets: [ada] })).press("Stamina");
    gm.sees(ada, { "system.held": 1 });
    await remove(moth);
    await table.advanceTime(6);
    gm.sees(ada, { "system.held": 0, "system.conditions": [] });
  }
});
