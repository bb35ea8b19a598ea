import { HP, MANA, mage, thug } from "../street/cast.ts";
import { d, expect, type Seat, test } from "../table/index.ts";

/** Sends an order straight to the relay, as a player's macro could, and gives the receipt. */
function order(seat: Seat, sent: object) {
  return seat.run(
    (each) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on(
          "system.sorceries",
          (reply) => reply.id === id && reply.type === "receipt" && resolve(reply.receipt),
        );
        const asGm = { user: game.users.activeGM.id, sender: game.users.activeGM.id };
        game.socket.emit("system.sorceries", {
          type: "command",
          ...asGm,
          command: { id, order: { ...each, ...asGm } },
        });
      }),
    sent,
  );
}

test("the relay refuses what no card or ownership entitles a player to", async ({ gm, p1, p2 }) => {
  const [ada, bo, boss] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2"), await thug(gm)];
  await gm.willRoll(d(6, 2, 2));
  const card = await gm.act("street.maleficence", boss, { area: true, targets: [ada, bo] });
  const act = { kind: "act", actor: ada, choices: {}, faces: [], mode: "public" };
  const refused = {
    "You don't own that character.": [
      { ...act, action: "street.damage", actor: bo },
      { kind: "answer", card, step: 2, choices: { decline: true }, faces: [] },
    ],
    "Only a GM can do that.": [
      { ...act, action: "street.die" },
      { kind: "skip", card, step: 1 },
      { kind: "amend", card, step: 1, choices: { amount: 0 } },
      { kind: "overrule", card, step: 0, verdict: 0 },
    ],
    "Only the person who acted, or a GM, can undo that.": [{ kind: "undo", card }],
    "Ada has no such item (Spell).": [
      { ...act, action: "street.cast", choices: { item: await gm.itemOf(bo, "Brick") } },
    ],
    "street.contest can only be answered on a card.": [{ ...act, action: "street.contest" }],
    "“amount” must be a whole number from 0 to 999.": [{ ...act, action: "street.damage", choices: { amount: -5 } }],
    "Things changed while the dice were in the air. Nothing was spent; try again.": [
      { ...act, action: "street.maleficence", faces: [[60, 6]] },
    ],
  };
  for (const [refusal, orders] of Object.entries(refused)) {
    for (const each of orders) expect(await order(p1, each)).toEqual({ refusal });
  }
  await order(p1, { kind: "answer", card, step: 1, choices: { amount: 0, decline: true }, faces: [] });
  await p2.sees(ada, { [HP]: 2, [MANA]: 3 });
  await p2.sees(bo, { [HP]: 6 });
  await expect(p2.cards).toHaveCount(1);
});

test("a card that a player wrote can change only what they own", async ({ gm, p1 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const real = await p1.act("street.damage", ada, { amount: 1 });
  await p1.run(
    async ([id, doc, path]) => {
      const system = game.messages.get(id).system.toObject();
      system.steps[0].changes = [{ kind: "adjust", doc, path, from: 0, by: 6 }];
      system.plan = [{ entry: { kind: "adjust", doc, path, from: 6, by: -3 }, step: 0 }];
      await game.system.api.undo(await ChatMessage.implementation.create({ type: "card", system }));
    },
    [real, bo, HP],
  );
  await expect(gm.card).toContainText("Left as it was");
  await gm.sees(bo, { [HP]: 6 });
});

test("a macro's mistakes are named, and change nothing", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const crowd = Array.from({ length: 101 }, (_, index) => `Actor.${index}`);
  for (const [action, choices, message] of [
    ["street.fly", {}, "no action called “street.fly”"],
    ["street.save", { ability: "luck" }, "“ability” must be"],
    ["street.save", { abilty: "body" }, "no choice called “abilty”"],
    ["street.damage", { amount: 2.5 }, "“amount” must be a whole number"],
    ["street.maleficence", { area: true, targets: crowd }, "at most 100 targets"],
  ] as const) {
    expect(await gm.act(action, ada, choices)).toBeNull();
    await expect(gm.notices.filter({ hasText: message })).toHaveCount(1);
  }
  await expect(gm.cards).toHaveCount(0);
});
