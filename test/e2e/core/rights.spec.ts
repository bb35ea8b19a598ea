import { HP, mage } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";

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

test("the relay goes by who really sent an order @v14", async ({ gm, p1 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const act = { kind: "act", choices: {}, faces: [], mode: "public" };
  expect(await order(p1, { ...act, action: "street.damage", actor: bo })).toMatchObject({
    refusal: "You don't own that character.",
  });
  expect(await order(p1, { ...act, action: "street.die", actor: ada })).toMatchObject({
    refusal: "Only a GM can do that.",
  });
  await expect(gm.cards).toHaveCount(0);
});

test("a card that a player wrote can change only what they own @v14", async ({ gm, p1 }) => {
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
