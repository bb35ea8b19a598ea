// The conditions that spells and things carry. Street stands for every game.
import { conditionsShown, editCarried } from "../../src/engine/index.ts";
import { mage, thug } from "../e2e/street/cast.ts";
import { d, expect, Fight, type Seat, testsOf } from "../memory/index.ts";
import { scripted } from "./scripted.ts";

const test = testsOf("street");

const SLOWED = { name: "Slowed", unit: "rounds", amount: "2", changes: [{ path: "system.abilities.body", by: -2 }] };
const shown = (seat: Seat, uuid: string) => conditionsShown(seat, seat.world.find(uuid));
const give = (gm: Seat, holder: string, type: string, system: object) =>
  gm.createIn(holder, "Item", { name: "Treacle", type, system });

async function duel(gm: Seat, carried: object, spell = {}) {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  const item = await give(gm, ada, "streetSpell", { prepared: true, ...spell, carries: [{ ...SLOWED, ...carried }] });
  return { ada, foe, item, fight: await Fight.of(gm, [ada, foe]) };
}

test("a spell's own roll and its extra Mana say how long, and an overruled roll changes that", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(
    gm,
    { trigger: "targets", ownRoll: true, extra: 2 },
    { dice: "1d4", scales: false },
  );
  p1.willRoll(d(4, 3), d(20, 1));
  const card = await p1.act("street.cast", ada, { item, targets: [foe], extraMana: 1 });
  expect(shown(p1, foe)).toMatchObject([{ left: "5 rounds left", source: "Ada, by Treacle", lines: [] }]);
  await gm.cardFor(card).overrule({ verdict: 1 }, 0);
  expect(shown(gm, foe)).toMatchObject([{ left: "3 rounds left", lines: ["Body −2."] }]);
  await card.undo();
  expect(shown(gm, foe)).toEqual([]);
});

test("one for a failed save waits for that save, and follows it when it is overruled", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, { trigger: "failedSave" }, { save: "psyche" });
  await p1.act("street.cast", ada, { item, targets: [foe] });
  expect(p1.card.text).toContain("A failure brings Slowed.");
  gm.willRoll(d(20, 1));
  await gm.card.press(/^Save/);
  expect(shown(gm, foe)).toEqual([]);
  await gm.card.overrule({ verdict: "failure" }, 1);
  expect(shown(gm, foe)).toHaveLength(1);
});

test("a blind cast's condition waits until it is revealed", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, { trigger: "targets", amount: "1d4" });
  p1.setMode("blind");
  await p1.act("street.cast", ada, { item, targets: [foe] });
  expect(shown(gm, foe)).toEqual([]);
  await gm.card.press("Reveal");
  expect(shown(p1, foe)).toMatchObject([{ secret: false }]);
});

test("a private cast's victim isn't told who cast it", async ({ gm, p1, p2 }) => {
  const { ada, item } = await duel(gm, { trigger: "targets" });
  const bo = await mage(gm, "Bo", "Player2");
  p1.setMode("gm");
  await p1.act("street.cast", ada, { item, targets: [bo] });
  expect(shown(p2, bo)).toMatchObject([{ name: "Slowed", source: undefined, secret: true }]);
  expect(shown(gm, bo)[0].source).toBe("Ada, by Treacle");
});

test("one that its source keeps up ends when they fall, or are deleted", async ({ gm, p1 }) => {
  const { ada, foe, item, fight } = await duel(gm, { trigger: "targets", unit: "source" });
  await p1.act("street.cast", ada, { item, targets: [foe] });
  const stun = await gm.act("core.condition", null, { name: "Stunned", targets: [ada], cannotAct: true });
  expect(shown(gm, foe)).toEqual([]);
  await stun.undo();
  expect(shown(gm, foe)).toHaveLength(1);
  await gm.delete(ada);
  await fight.nextRound();
  expect(shown(gm, foe)).toEqual([]);
});

test("one never begins if its source can't keep it up, and its row says so", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, { trigger: "targets", unit: "source" });
  const stun = await gm.act("core.condition", null, { name: "Stunned", targets: [ada], cannotAct: true });
  const card = await p1.act("street.cast", ada, { item, targets: [foe] });
  expect(shown(gm, foe)).toEqual([]);
  expect(card.text).toMatch(/Over at once.*Its source can't keep it up/s);

  await stun.undo();
  const carries = [{ name: "Rapt", trigger: "user", unit: "source", cannotAct: true }];
  const own = await p1.act("core.use", ada, { item: await give(gm, ada, "streetGear", { carries }) });
  expect([shown(gm, ada), own.text]).toEqual([[], expect.stringContaining("Over at once")]);
});

test("whatever else a card begins for a source who can't act ends with that card", async ({ gm }) => {
  const [ada, foe] = [await mage(gm, "Ada"), await thug(gm)];
  const kept = {
    id: "aKeptUpCondition",
    kind: "general",
    name: "Kept",
    source: ada,
    secret: false,
    began: 0,
    skipped: 0,
  };
  const does = [
    { kind: "condition", doc: foe, condition: { ...kept, until: { sourceFalls: true }, terms: {} }, to: true },
  ];
  const first = await scripted(gm, foe, { does });
  expect(shown(gm, foe)).toHaveLength(1);
  await first.undo();
  await gm.act("core.condition", null, { name: "Stunned", targets: [ada], cannotAct: true });
  await scripted(gm, foe, { does });
  expect(shown(gm, foe)).toEqual([]);
});

test("a thing that is used marks its user, and offers the rest after the save that avoids it", async ({ gm, p1 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  const carries = [
    { name: "Sticky", trigger: "user", unit: "scene" },
    { ...SLOWED, trigger: "targets", avoidedBy: "body" },
  ];
  await p1.act("core.use", ada, { item: await give(gm, ada, "streetGear", { carries }) });
  expect(shown(p1, ada)).toMatchObject([{ name: "Sticky", left: "Until the scene ends" }]);

  await gm.card.press("Apply to…");
  await gm.dialog.set({ targets: [foe] }).confirm();
  gm.willRoll(d(20, 20));
  await gm.card.press(/^Save/);
  expect(shown(gm, foe)).toMatchObject([{ name: "Slowed" }]);
});

test("what is worn counts for as long as it is held, and goes with the thing", async ({ gm }) => {
  const [ada, bo] = [await mage(gm, "Ada"), await mage(gm, "Bo")];
  const item = await give(gm, ada, "streetGear", { carries: [{ ...SLOWED, trigger: "worn", unit: "open" }] });
  const bodies = () => [ada, bo].map((uuid) => gm.world.find(uuid).system.abilities.body);
  expect(bodies()).toEqual([8, 10]);
  await gm.act("core.move", ada, { item, to: bo });
  expect(bodies()).toEqual([10, 8]);
});

test("the editor offers only what applies, and keeps nothing that doesn't", async ({ gm }) => {
  const carrier = { game: "street", name: "Treacle", img: null, triggers: ["targets", "worn"], hasRoll: true } as const;
  let written;
  await gm.start(async () => void (written = await editCarried(gm, carrier)));
  const { dialog } = gm;
  expect(dialog.options("changes")).toContain("Body");
  expect(dialog.field("extra")).toBeUndefined();
  expect((await dialog.set({ amount: "a while" }).preview()).refusal).toContain(
    "Check “How many”. It must be a number",
  );
  dialog.set({ amount: "1d4", save: "body" }).choose("While worn or held");
  expect(dialog.field("unit")).toBeUndefined();
  await dialog.confirm();
  expect(written).toEqual({ name: "Treacle", trigger: "worn", unit: "open" });
});

test("using a thing passes over neither a spell's price nor a save", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, { trigger: "failedSave" });
  const gear = await give(gm, ada, "streetGear", { carries: [{ ...SLOWED, trigger: "targets", avoidedBy: "body" }] });
  await p1.act("core.use", ada, { item, targets: [foe] });
  for (const game of ["openquest", "no such game", ""])
    await p1.act("core.use", ada, { item: gear, targets: [foe], game });
  expect([gm.cards, shown(gm, foe)]).toEqual([[], []]);
  expect(p1.notices).toHaveLength(4);
  expect(p1.notices[0]).toContain("Treacle is used with Cast");
  expect(p1.notices[2]).toContain("the id of a game");
});

test("Undo gives back a cost, though the spell's own condition has lowered the maximum", async ({ gm, p1 }) => {
  const { ada, item } = await duel(gm, { trigger: "user", changes: [{ path: "system.mana.max", by: -1 }] });
  await (await p1.act("street.cast", ada, { item })).undo();
  gm.sees(ada, { "system.mana.value": 3, "system.mana.max": 3 });
});

test("someone who is handed a thing that stops them acting lets go of what they kept up", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, { trigger: "targets", unit: "source" });
  await p1.act("street.cast", ada, { item, targets: [foe] });
  const carries = [{ name: "Shackled", trigger: "worn", unit: "open", cannotAct: true }];
  const card = await gm.act("core.move", foe, { item: await give(gm, foe, "streetGear", { carries }), to: ada });
  expect(shown(gm, foe)).toEqual([]);
  await card.undo();
  expect(shown(gm, foe).map(({ name }) => name)).toContain("Slowed");
});
