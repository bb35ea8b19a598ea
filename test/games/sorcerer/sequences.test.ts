// What must hold when actions and answers come in an awkward order.
import { nextToAct } from "../../../src/games/sorcerer/turns/order.ts";
import { turnOf } from "../../../src/games/sorcerer/turns/turns.ts";
import { expect, Fight } from "../../memory/index.ts";
import {
  ability,
  conferred,
  d10,
  demon,
  lockRound,
  playSupplements,
  pool,
  requestsOn,
  sizesOn,
  sorcerer,
  test,
  thug,
} from "./helpers.ts";

test("a demon that is banished in the round, and an NPC who dies in it, are passed over", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const [moth, foe] = [await demon(gm, "Moth"), await thug(gm)];
  const attack = { move: "attack", targets: [ada] };
  const { fight } = await lockRound(
    gm,
    [ada, { move: "banish", targets: [moth] }, 8],
    [moth, attack, 3],
    [foe, attack, 2],
    [bo, { move: "draw" }, 3],
  );
  gm.willRoll(pool(8));
  await gm.act("sorcerer.resolve", ada);
  expect(fight.combat.combatant.actor.name).toBe("Thug");
  await gm.act("sorcerer.die", foe);
  expect([fight.combat.combatant.actor.name, nextToAct(gm.world, fight.combat).actor.name]).toEqual(["Bo", "Bo"]);
  for (const each of [moth, foe]) expect(await gm.act("sorcerer.resolve", each)).toBeNull();

  await fight.nextRound();
  for (const each of [ada, bo]) await gm.act("sorcerer.declare", each, { move: "draw" });
  expect(await (await gm.open("sorcerer.lock", null)).text()).not.toContain("Nothing is declared");
});

test("a victim answers a blow before acting, or else has kept their action", async ({ gm, p1, p2 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  await lockRound(gm, [foe, { move: "attack", targets: [ada] }, 2], [ada, { move: "draw" }, 3]);
  await gm.act("sorcerer.resolve", foe);
  expect(await p1.act("sorcerer.resolve", ada)).toBeNull();
  await gm.card.undo();

  p2.setMode("blind");
  const blind = gm.cardFor(await p2.act("sorcerer.attack", await sorcerer(gm, "Bo", "Player2"), { targets: [ada] }));
  await p1.act("sorcerer.resolve", ada);
  await blind.reveal();
  await p1.cardFor(blind).press("I have acted");
  expect(sizesOn(blind)[1]).toBe(1);
});

test("a blow that is answered a round late doesn't cost the new round's action", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const { fight } = await lockRound(gm, [foe, { move: "attack", targets: [ada] }, 2], [ada, { move: "draw" }, 3]);
  const blow = await gm.act("sorcerer.resolve", foe);
  await fight.nextRound();
  await gm.act("sorcerer.declare", ada, { move: "defend" });
  await blow.press(/^Stamina/);
  expect(blow.text).not.toContain("Full defence");
  expect(turnOf(gm.world, { uuid: ada }).done).toBe("");
});

test("the round waits for a Will roll, until it is lost or skipped", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { lasting: 4 }), await thug(gm)];
  const { fight, lock } = await lockRound(gm, [ada, { move: "draw" }, 0], [foe, { move: "draw" }, 2]);
  const turn = () => turnOf(gm.world, { uuid: ada });
  expect(turn()).toMatchObject({ done: "", awaitsWill: true });
  expect(fight.combat.turn).toBeNull();
  await lock.press("Skip");
  expect(turn()).toMatchObject({ done: "lost", awaitsWill: false });

  await lock.undo();
  const again = await gm.act("sorcerer.lock", null);
  gm.willRoll(pool(4), d10(9));
  await again.press("Force yourself", { shift: true });
  expect([turn().done, fight.combat.combatant.actor.name]).toEqual(["lost", "Thug"]);
});

test("dice that a round asked for lapse with it", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const fight = await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "draw" });
  const lock = await gm.act("sorcerer.lock", null, { together: false });
  await fight.nextRound();
  await gm.act("sorcerer.declare", ada, { move: "aim" });
  expect([requestsOn(lock), lock.text]).toEqual([[], expect.stringContaining("That round is over")]);
});

test("a full defence that has been used can't be amended, or undone by itself", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  await lockRound(gm, [foe, { move: "attack", targets: [ada] }, 2], [ada, { move: "defend" }, 0]);
  const declared = gm.cards.at(-2);
  await (await gm.act("sorcerer.resolve", foe)).press(/^Stamina/);
  expect(await gm.act("sorcerer.declare", ada, { move: "attack", targets: [foe] })).toBeNull();
  expect(await declared.undo()).toBeNull();
});

test("Contact, Summon and Bind can be declared, and each rests on the one before", async ({ gm }) => {
  const [ada, moth] = [
    await sorcerer(gm, "Ada", "Player1", { will: 6 }),
    await demon(gm, "Moth", { presence: "beyond" }),
  ];
  const fight = await Fight.of(gm, []);
  const cards = [];
  for (const [move, dice] of Object.entries({ contact: 3, summon: 2, bind: 6 })) {
    await gm.act("sorcerer.declare", ada, { move, targets: [moth] });
    gm.willRoll(pool(dice, 9), pool(4));
    await gm.act("sorcerer.lock", null);
    cards.push(await gm.act("sorcerer.resolve", ada));
    await fight.nextRound();
  }
  gm.sees(moth, { "system.master": ada, "system.presence": "present" });
  expect(await cards[1].undo()).toBeNull();
  await cards[0].undo({ withLater: true });
  gm.sees(moth, { "system.master": "", "system.presence": "beyond", "system.contacts": [] });
});

test("players see the total of a demon's wound, and nothing that splits it", async ({ gm, p1, p2 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { stamina: 20 }), await thug(gm)];
  const moth = await demon(gm, "Moth", { power: 7 }, [ability("specialDamage")]);
  await lockRound(gm, [moth, { move: "use", targets: [ada] }, 7], [ada, { move: "attack", targets: [foe] }, 20]);
  await gm.act("sorcerer.resolve", moth);
  p1.willRoll(d10(5));
  await p1.card.press("Keep my action");
  gm.sees(ada, { "system.next": 9, "system.lasting": 8 });
  expect(p1.card.text).toMatch(/Wounds ?\+17/);
  expect(p2.card.text).not.toContain("17");
  expect(await (await p1.open("sorcerer.rest", ada)).text()).toMatch(/Ada ?Wounds(?! ?\d)/);
  await p1.dialog.dismiss();

  await p1.act("sorcerer.resolve", ada);
  await gm.card.press(/^Stamina/);
  expect(gm.card.text).toContain("−9 Next-action wounds");
  expect([sizesOn(gm.card)[1], sizesOn(p2.card)[1]]).toEqual([2 + 17, 0]);
  for (const card of [...p1.cards, ...p2.cards]) expect(card.text).not.toMatch(/[+−][89] (?:Next-action|Lasting)/);
});

test("facing a demon doesn't tell its victories", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth", { power: 7 })];
  p1.willRoll(pool(4));
  gm.willRoll(d10(9, 9, 9, 9, 9, 9, 9));
  await p1.act("sorcerer.dread", ada, { targets: [moth] });
  expect(gm.card.text).toContain("has 7 fewer dice on their next action");
  await p1.act("sorcerer.roll", ada, { against: 2 });
  expect(gm.card.text).toContain("−7 Shaken");
  for (const card of p1.cards) expect(card.text).not.toMatch(/[−+]\d|\d victories for Moth/);
  expect(sizesOn(p1.card)).toEqual([0, 0]);
});

test("a death, an alert and an offer go when their reasons do", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { humanity: 1 });
  gm.willRoll(pool(4, 9), d10(2), d10(2), d10(9));
  const [won, checked] = [await gm.act("sorcerer.roll", ada, { against: 1 }), await gm.act("sorcerer.check", ada)];
  const wounded = await gm.act("sorcerer.harm", ada, { lasting: 13 });
  await gm.update(ada, { "system.humanity": 1 });
  await gm.act("sorcerer.rest", ada);
  expect([requestsOn(checked), requestsOn(wounded)]).toEqual([[], []]);
  expect(won.buttons).not.toContain("Carry victories forward");
});

test("starting again leaves nothing of the old sorcerer, and the dead don't rest", async ({ gm, p1 }) => {
  const old = { lasting: 13, tainted: 1, price: 3, diagram: [{ id: "a", name: "Bo" }] };
  const ada = await sorcerer(gm, "Ada", "Player1", old, [{ name: "Skull", type: "sorcererToken" }]);
  const moth = await demon(gm, "Moth", { master: ada, contacts: [ada] }, conferred("armor"));
  await gm.act("sorcerer.die", ada);
  expect(await p1.act("sorcerer.rest", ada)).toBeNull();

  const card = await p1.act("sorcerer.create", ada, { name: "Cy" });
  gm.sees(ada, {
    statuses: [],
    "system.lasting": 0,
    "system.tainted": 0,
    "system.price": 1,
    "system.diagram": [],
    "items.size": 0,
  });
  gm.sees(moth, { "system.master": "", "system.contacts": [] });
  await card.undo();
  gm.sees(ada, { statuses: ["dead"], "system.lasting": 13, "items.size": 1 });
});

test("Grace can replace Humanity, and regains it only at 0 and from an angel that is there", async ({ gm }) => {
  await playSupplements(gm);
  const [patron, moth] = [await demon(gm, "Porter", { origin: "angel", will: 6 }), await demon(gm, "Moth")];
  const ada = await sorcerer(gm, "Ada", "Player1", { patron, humanity: 1 });
  gm.willRoll(pool(6, 9), d10(2), pool(10), pool(8, 9), pool(6, 9), pool(6));
  expect((await gm.act("sorcerer.check", ada, { graceAlone: true })).text).toContain("Ada Grace 6");
  expect((await gm.act("sorcerer.banish", ada, { targets: [moth], graceAlone: true })).text).toContain(
    "Will 4, +6 Grace",
  );
  expect((await gm.act("sorcerer.redeem", ada)).text).toContain("regains none");
  gm.sees(ada, { "system.humanity": 1 });

  await gm.update(ada, { "system.humanity": 0 });
  await gm.update(patron, { "system.presence": "gone" });
  expect(await gm.act("sorcerer.redeem", ada)).toBeNull();
});

test("a demon that traps a life is asked for no Humanity check", async ({ gm }) => {
  await playSupplements(gm);
  gm.willRoll(pool(3, 9), pool(2));
  const card = await gm.act("sorcerer.trap", await demon(gm, "Moth"), { against: 2 });
  expect(card.record.steps).toHaveLength(1);
});

test("a request for a score that someone lacks lapses", async ({ gm }) => {
  const asked = { action: "sorcerer.roll", targets: [await demon(gm, "Moth")], settled: { score: "cover" } };
  expect((await gm.act("core.request", null, asked)).text).toContain("No longer applies");
});

test("a change of nature keeps a disguise", async ({ gm, p1 }) => {
  await playSupplements(gm);
  const foe = await thug(gm);
  await gm.update(foe, { "prototypeToken.name": "Stranger" });
  await gm.act("sorcerer.transform", foe, { type: "passing" });
  await gm.act("sorcerer.roll", gm.world.all("Actor").find(({ type }) => type === "sorcererDemon").uuid);
  expect(p1.card.message._source.speaker.alias).toBe("Stranger");
});
