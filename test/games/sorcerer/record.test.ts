// The log of growth, the chronicle, and clearing the chat.
import { expect } from "../../memory/index.ts";
import { clearChat, growthLog } from "../../memory/record.ts";
import { chronicle, demon, lockRound, playSupplements, pool, sorcerer, test, thug } from "./helpers.ts";

test("Humanity is logged and told only when it moves, and Undo takes the line back", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { humanity: 1, cap: 1 });
  const roll = (verb: string, own: number) => {
    p1.willRoll(pool(1, own), pool(1, 5));
    return p1.act(`sorcerer.${verb}`, ada, { against: 1, bonus: 1 - gm.read(ada, "system.humanity") });
  };
  await roll("gain", 9);
  await roll("check", 9);
  await roll("check", 2);
  await roll("check", 2);
  const gain = await roll("gain", 9);
  expect(growthLog(p1, ada)).toEqual(["Lost 1 Humanity", "Gained 1 Humanity"]);
  await gain.undo();
  expect(growthLog(p1, ada)).toEqual(["Lost 1 Humanity"]);
  expect((await chronicle(gm)).open).toEqual(["Lost", "Ada lost 1 Humanity"]);
});

test("an overruled or a blind roll is logged and told as it finally stands", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  p1.willRoll(pool(4, 2), pool(1, 5));
  await p1.act("sorcerer.check", ada, { against: 1 });
  await gm.card.press("Overrule");
  await gm.dialog.set({ verdict: 1 }).confirm();
  p1.setMode("blind");
  for (const seat of [p1, gm]) seat.willRoll(pool(4, 2), pool(1, 5));
  await p1.act("sorcerer.check", ada, { against: 1 });
  expect([growthLog(p1, ada), (await chronicle(gm)).open]).toEqual([[], []]);
});

test("each way of losing a demon is logged once, by the name that players know", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const bound = (name: string, more = {}) => demon(gm, name, { master: ada, binding: -7, ...more });
  const disguised = await bound("Abaddon");
  await gm.update(disguised, { "prototypeToken.name": "Tibbles", "ownership.default": 0 });
  await p1.act("sorcerer.release", ada, { targets: [disguised] });
  await gm.act("sorcerer.die", await bound("Moth"));
  await gm.act("sorcerer.wane", await bound("Soot", { fed: false, power: 1 }));
  await gm.act("sorcerer.endPact", await bound("Hireling", { pact: "One night" }));
  gm.willRoll(pool(8));
  p1.willRoll(pool(8, 9));
  await p1.act("sorcerer.banish", ada, { targets: [await bound("Vesper")] });

  expect(growthLog(p1, ada)).toEqual([
    "Lost Tibbles",
    "Lost Moth",
    "Lost Soot",
    "The Pact with Hireling ended",
    "Lost Vesper",
  ]);
  expect(await chronicle(gm)).toEqual({
    open: [
      "Won",
      "Ada Banished Vesper",
      "Lost",
      "Tibbles has no master now.",
      "Who fell",
      "Moth is destroyed, and nothing will call it back.",
    ],
    secret: ["Lost", "Ada lost Soot, which faded out of the world", "The Pact between Ada and Hireling ran its term"],
  });
});

test("a Pact is told under Bound, and only the GMs' page says who leads", async ({ gm, p1 }) => {
  await playSupplements(gm);
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  const dialog = await p1.open("sorcerer.pact", ada, { targets: [moth] });
  p1.willRoll(pool(4, 10, 10, 10, 10));
  await dialog.confirm();
  expect(growthLog(p1, ada)).toEqual(["Made a Pact with Moth"]);
  const { open, secret } = await chronicle(gm);
  expect(open).toEqual(["Bound", "Ada made a Pact with Moth"]);
  expect(secret).toEqual([
    "Bound",
    `Ada made a Pact with Moth. The master leads by ${gm.read(moth, "system.binding")}.`,
  ]);
});

test("starting again clears the log, and Undo brings it back", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await demon(gm, "Moth", { master: ada });
  await p1.act("sorcerer.kicker", ada, { kicker: "A knock" });
  const again = await p1.act("sorcerer.create", ada, { name: "Eve" });
  expect(growthLog(p1, ada)).toEqual([]);
  await again.undo();
  expect(growthLog(p1, ada)).toEqual(["Resolved the Kicker"]);
});

async function endAndClear(gm): Promise<number> {
  await gm.act("core.endEvening", null);
  await clearChat(gm);
  return gm.cards.length;
}

test("a locked round that is half resolved goes on after the chat is cleared", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const foe = await thug(gm, { stamina: 3 });
  const attack = (target: string) => ({ move: "attack", targets: [target] });
  const { fight } = await lockRound(gm, [bo, { move: "aim" }, 3], [foe, attack(ada), 3], [ada, attack(foe), 3]);
  await p2.act("sorcerer.resolve", bo);
  await gm.act("sorcerer.resolve", foe);

  expect(await endAndClear(gm)).toBe(1);
  expect(fight.order).toEqual(["Bo", "Thug", "Ada"]);
  expect([await p2.act("sorcerer.resolve", bo), await p1.act("sorcerer.resolve", ada)]).toEqual([null, null]);
  p1.willRoll(pool(1, 10));
  await p1.card.press("Keep my action");

  expect(await endAndClear(gm)).toBe(0);
  await p1.act("sorcerer.resolve", ada);
  gm.willRoll(pool(3, 5));
  await gm.card.press(/^Stamina/);
  expect(gm.card.text).toContain("1 victory for Ada");
  gm.sees(bo, { "system.edge": 1 });
  expect(gm.read(ada, "system.victories")).toHaveLength(1);
});

test("a round still waits for a Will roll after the chat is cleared", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", { lasting: 3 }), await thug(gm)];
  const { fight } = await lockRound(gm, [foe, { move: "draw" }, 2], [ada, { move: "attack", targets: [foe] }, 0]);
  expect(await endAndClear(gm)).toBe(1);
  await p1.card.press("Force yourself");
  p1.willRoll(pool(4, 9), pool(1), pool(1, 4));
  await p1.dialog.confirm();
  expect(fight.order).toEqual(["Thug", "Ada"]);
  await gm.act("sorcerer.resolve", foe);
  expect(await p1.act("sorcerer.resolve", ada)).not.toBeNull();
});
