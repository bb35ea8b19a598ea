import { vi } from "vitest";
import { answerAutomatic, Applier, type Command } from "../../src/engine/index.ts";
import { HP, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, Fight, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("street", "sorcerer");

const rush = (seat: Seat, actor: string) =>
  seat.act("street.cast", actor, { item: seat.itemOf(actor, "Knock"), careful: false });

test("answering for 100 NPCs is one order, two writes to the card and one to the actors", async ({ gm }) => {
  const targets: string[] = [];
  for (let count = 0; count < 100; count++) targets.push(await thug(gm));
  gm.willRoll(d(6, 2, 2), d(20, ...targets.map((_, index) => (index % 2 ? 20 : 1))));
  await gm.act("street.maleficence", await mage(gm, "Ada"), { area: true, targets });

  const [orders, cardWrites, writes] = [
    vi.spyOn(gm, "send"),
    vi.spyOn(gm.world, "updateCard"),
    vi.spyOn(gm.world, "update"),
  ];
  await gm.card.press("Answer for all NPCs");
  expect([orders, cardWrites, writes].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 3]);
  expect(targets.map((uuid) => gm.read(uuid, HP))).toEqual(targets.map((_, index) => (index % 2 ? 1 : 3)));
  await gm.card.undo();
  expect(new Set(targets.map((uuid) => gm.read(uuid, HP)))).toEqual(new Set([5]));
});

test("an answer in a batch sees what those before it changed, and one that is refused stays open", async ({ gm }) => {
  const [boss, guard] = [await thug(gm, "Boss"), await thug(gm, "Guard")];
  gm.willRoll(d(6, 2, 1));
  const card = (await gm.act("street.maleficence", await mage(gm, "Ada"), { area: true, targets: [boss, guard] }))!;
  const { steps } = card.record;
  await gm.update(`ChatMessage.${card.id}`, { "system.steps": [...steps, steps[1]] });

  const answer = (step: number, face: number) => ({ step, choices: {}, faces: [[face]] });
  await card.send({ kind: "answers", answers: [answer(1, 20), answer(2, 21), answer(3, 20)] });
  gm.sees(boss, { [HP]: 0, statuses: ["senseless"] });
  expect(card.record.steps[2]!.state).toBe("open");
  expect(await card.send({ kind: "answers", answers: [answer(1, 20), answer(2, 21)] })).toBeNull();
});

test.for([2, 3, 4, 5, 6, 7, 8])(
  "a batch whose applier is replaced at check %i is applied once",
  async (checks, { gm }) => {
    const [boss, guard] = [await thug(gm, "Boss"), await gm.placeToken(await thug(gm, "Guard"))];
    gm.willRoll(d(6, 2, 1));
    const card = (await gm.act("street.maleficence", await mage(gm, "Ada"), { area: true, targets: [boss, guard] }))!;
    const { steps } = card.record;
    await gm.update(`ChatMessage.${card.id}`, { "system.steps": [...steps, steps[1]] });

    const answers = [1, 2, 3].map((step) => ({ step, choices: {}, faces: [[20]] }));
    const command: Command = { id: gm.world.newId(), order: { kind: "answers", card: card.id, answers } };
    const applierFor = (checksLeft: number) => {
      const checkStillApplier = () => {
        if (--checksLeft <= 0) throw new Error("Replaced");
      };
      const nothing = async () => {};
      const { world, user, screen } = gm;
      return new Applier({
        world,
        user,
        screen,
        checkStillApplier,
        waitUntil: nothing,
        migrateWorld: nothing,
        doChore: nothing,
      });
    };
    await expect(applierFor(checks).enqueue(command, gm.user)).rejects.toThrow("Replaced");
    await applierFor(Infinity).enqueue(command, gm.user);
    gm.sees(boss, { [HP]: 0, statuses: ["senseless"] });
    gm.sees(guard, { [HP]: 2 });
    await card.undo();
    for (const target of [boss, guard]) gm.sees(target, { [HP]: 5, statuses: [] });
  },
);

test("40 throws for a round share a write, and the last sorts them all", async ({ gm }) => {
  const fighters: string[] = [];
  for (let count = 0; count < 40; count++)
    fighters.push(await gm.create("Actor", { name: "Thug", type: "sorcererNpc" }));
  await Fight.of(gm, fighters);
  for (const fighter of fighters) await gm.act("sorcerer.declare", fighter, { against: 2 });

  const cardWrites = vi.spyOn(gm.world, "updateCard");
  await gm.act("sorcerer.lock", null);
  expect(cardWrites).toHaveBeenCalledTimes(4);
  const [fight] = gm.world.all("Combat");
  expect(fight.turns.map(({ initiative }) => initiative)).toEqual(fighters.map((_, index) => 40 - index));
  expect(fight.turn).toBe(0);
});

test("an answer that was thrown ahead can't land on another's request", async ({ gm }) => {
  const boss = await thug(gm);
  const card = (await gm.act("street.maleficence", await mage(gm, "Ada"), { targets: [boss] }))!;
  const expects = { action: "street.catastrophe", actor: boss };
  expect(await card.send({ kind: "answers", answers: [{ step: 1, expects, choices: {}, faces: [[3]] }] })).toBeNull();
  gm.sees(boss, { [HP]: 5 });
});

test("a save and its catastrophe are one order, unless dice are slow or a module listens", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const results = [{ name: "Ants", range: [1, 6] }];
  const catastrophes = await gm.create("RollTable", { name: "Cave-ins", formula: "1d6", results });
  await gm.update(await gm.import("street-grimoires", "The Caretaker's Log"), { "system.catastrophes": catastrophes });
  const orders = vi.spyOn(p1, "send");
  const ordersForRush = async () => {
    orders.mockClear();
    // This row leaves everything to the table, so nothing follows it.
    p1.willRoll(d(20, 20), d(6, 1));
    expect((await rush(p1, ada))!.text).toContain("Ants");
    return orders.mock.calls.length;
  };
  expect(await ordersForRush()).toBe(2);
  vi.spyOn(p1, "landsAtOnce").mockResolvedValueOnce(false);
  expect(await ordersForRush()).toBe(3);

  const heard: string[] = [];
  p1.beforeAction = ({ id }) => heard.push(`before ${id}`) > 0;
  p1.afterAction = ({ id }) => void heard.push(`after ${id}`);
  expect(await ordersForRush()).toBe(3);
  expect(heard).toEqual(["cast", "hold", "catastrophe"].flatMap((id) => [`before street.${id}`, `after street.${id}`]));
  expect(p1.shownDice).toHaveLength(6);
});

test("a blind save is held, and nothing is thrown ahead of it", async ({ gm, p1 }) => {
  p1.setMode("blind");
  p1.willRoll(d(20, 20));
  const card = await rush(p1, await mage(gm, "Ada", "Player1"));
  expect(card!.record.steps.map(({ state }) => state)).toEqual(["applied", "thrown"]);
  expect(p1.shownDice).toHaveLength(1);
});

test("a cancelled follow-up leaves those before it, and another client can throw it", async ({ gm, p1 }) => {
  p1.beforeAction = ({ id }) => id !== "street.catastrophe";
  p1.willRoll(d(20, 20));
  const card = (await rush(p1, await mage(gm, "Ada", "Player1")))!;
  expect(card.record.steps.map(({ state }) => state)).toEqual(["applied", "applied", "open"]);
  gm.willRoll(d(6, 3));
  await answerAutomatic(gm, card.message, [0]);
  expect(card.text).toContain("Floor's Gone");
});
