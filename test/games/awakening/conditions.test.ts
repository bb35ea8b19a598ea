import { conditionRulesOf, conditionsShown, hasScore } from "../../../src/engine/index.ts";
import { d, expect, Fight, type Seat, testsOf } from "../../memory/index.ts";
import { answer, borne, by, drawsOn, HEALTH, hold, IQ, neonate, npc, put, SLOWED, spell } from "./support.ts";

const test = testsOf("awakening");

const shown = (seat: Seat, uuid: string) => conditionsShown(seat, seat.world.find(uuid));

async function duel(gm: Seat, type: string, carried: object, system = {}) {
  const [ada, foe] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)];
  const carries = [{ ...SLOWED, ...carried }];
  const item = await gm.createIn(ada, "Item", { name: "Treacle", type, system: { ...system, carries } });
  return { ada, foe, item };
}

test("every listed score is a Neonate's or an NPC's, and every preset fits both", async ({ gm }) => {
  const both = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)].map((uuid) => gm.world.find(uuid));
  const { scores, presets, saves } = conditionRulesOf("awakening");
  expect(scores().filter(({ path }) => !both.some((actor) => hasScore(actor, path)))).toEqual([]);
  for (const { changes = [], save } of presets()) {
    expect(changes.filter(({ path }) => !both.every((actor) => hasScore(actor, path)))).toEqual([]);
    expect([undefined, ...saves().map(({ id }) => id)]).toContain(save);
  }
});

test("a home-made spell slows its victim for 1d4 rounds, counts down and ends", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, "awakeningSpell", { trigger: "targets", amount: "1d4" });
  const fight = await Fight.of(gm, [ada, foe]);
  const dialog = await p1.open("awakening.cast", ada, { item, targets: [foe] });
  expect(await dialog.text()).toContain("On its targets · 1d4 rounds · All rolls −2.");
  p1.willRoll(d(4, 2));
  await dialog.confirm();
  expect(shown(p1, foe)).toMatchObject([
    { left: "2 rounds left", source: expect.stringMatching(/Ada.*Treacle|Treacle.*Ada/), lines: [] },
  ]);
  await fight.nextRound();
  expect(shown(gm, foe)).toMatchObject([{ left: "1 round left" }]);
  await fight.nextRound();
  expect(borne(gm, foe)).toEqual([]);
});

test("an attack counts and names both sides' conditions, but an NPC's only to the GM", async ({ gm, p1 }) => {
  const [ada, foe] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)];
  await put(gm, ada, "Keen", [by("attacks", 2), by("nerve", 1), by("damage", 1), by("casting", 5)]);
  await put(gm, foe, "Dull", [by("defence", 3), { path: "system.knowledge", by: -1 }, by("nerve", -4)]);
  const text = await (await gm.open("awakening.cuff", ada, { targets: [foe] })).text();
  // 5 against 5, and a tie is hers.
  expect(text).toContain("55.63%");
  expect(text).toContain("Dull, on Thug: Rolls against attacks +3 and NPC Knowledge −1");
  expect(text).not.toContain("Casting");
  await gm.dialog.dismiss();

  p1.willRoll(d(6, 3, 3));
  await p1.act("awakening.cuff", ada, { targets: [foe] });
  await answer(gm, 3, 3);
  expect(p1.card.text).toContain("Keen: Attack rolls +2, Nerve rolls +1, and Cuff damage +1");
  expect(p1.card.text).not.toContain("Dull");
  expect(gm.card.text).toContain("6 +2 Knowledge +3 Conditions = 11");
  gm.sees(foe, { [HEALTH]: 0 });
});

test("a casting roll counts what changes casting, and a plain IQ roll doesn't", async ({ gm, p1 }) => {
  const { ada, item } = await duel(gm, "awakeningSpell", { trigger: "user" });
  await put(gm, ada, "Backlash", [by("casting", -2)]);
  p1.willRoll(d(6, 5, 4));
  expect((await p1.act("awakening.roll", ada, { attribute: "iq" })).text).not.toContain("Backlash");
  p1.willRoll(d(6, 5, 4));
  const card = await p1.act("awakening.cast", ada, { item, manner: "delicate" });
  expect(card.text).toContain("−2 Conditions = 9");
  expect(borne(gm, ada)).toEqual(["Backlash", "Slowed"]);
});

test("a worn Item counts until it is put away, and an Affinity can be used", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, "awakeningItem", { trigger: "worn" }, { always: true, modifier: 2 });
  expect(await (await p1.open("awakening.roll", ada)).text()).toMatch(/\+2 Advantage\b.*−3 Conditions/s);
  await p1.dialog.dismiss();
  await p1.update(item, { "system.worn": false });
  expect(await (await p1.open("awakening.roll", ada)).text()).not.toMatch(/\+2 Advantage\b|Conditions/);
  await p1.dialog.dismiss();

  const system = { carries: [{ ...SLOWED, trigger: "targets", avoidedBy: "nerve12" }] };
  const gaze = await gm.createIn(ada, "Item", { name: "Gaze", type: "awakeningAffinity", system });
  const other = await npc(gm, "Oaf", 3);
  await p1.act("core.use", ada, { item: gaze, targets: [foe, other] });
  gm.willRoll(d(6, 1, 2), d(6, 6, 5));
  await gm.card.press(/all NPCs/);
  expect([borne(gm, foe), borne(gm, other)]).toEqual([["Slowed"], []]);
});

test("someone spellbound shields nobody, and shakes it off from the sheet with no warning", async ({ gm, p1 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  await p1.act("awakening.defend", ada, { targets: [bo] });
  expect(shown(p1, bo)).toMatchObject([{ name: "Defended", source: "Ada" }]);
  await gm.act("core.condition", null, { name: "Spellbound", targets: [ada], cannotAct: true, save: "nerve9" });
  expect(borne(gm, bo)).toEqual([]);

  const { action, choices } = shown(p1, ada)[0].save!;
  p1.willRoll(d(6, 3, 2));
  await p1.act(action, ada, choices);
  await p1.card.press("Pay 1 IQ");
  expect(p1.card.text).not.toMatch(/can't act/i);
  expect(borne(gm, ada)).toEqual([]);
  p1.sees(ada, { [IQ]: 1 });
});

test("a grapple is listed on both, and a hidden or private Defender on nobody else's screen", async ({
  gm,
  p1,
  p2,
}) => {
  const [ada, foe] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)];
  const [oaf, lurker] = [await npc(gm, "Oaf", 1), await gm.create("Actor", { name: "L", type: "awakeningNpc" })];
  await hold(gm, ada, foe);
  expect(shown(p1, ada)).toMatchObject([{ name: "Holding on", end: { action: "awakening.release" } }]);
  expect(shown(p1, foe)).toMatchObject([{ name: "Grappled", source: "Ada", end: undefined }]);

  await gm.act("awakening.defend", await gm.placeToken(lurker, { hidden: true }), { targets: [ada] });
  expect(shown(p1, ada)).toHaveLength(1);
  gm.setMode("gm");
  await gm.act("awakening.defend", oaf, { targets: [foe] });
  expect([shown(gm, foe).length, shown(p2, foe).length]).toEqual([2, 1]);
});

test("what lasts as long as a spell ends when that is switched off", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, "awakeningSpell", { trigger: "targets", unit: "spell" });
  await p1.act("awakening.cast", ada, { item, targets: [foe] });
  p1.sees(item, { "system.lasting": true });
  const card = await p1.act("awakening.dismiss", ada, { item });
  p1.sees(item, { "system.lasting": false });
  expect(borne(gm, foe)).toEqual([]);
  await card.undo();
  expect(borne(gm, foe)).toEqual(["Slowed"]);
});

test("a roll to resist that comes after its spell has ended brings nothing", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, "awakeningSpell", { trigger: "targets", unit: "spell", avoidedBy: "iq12" });
  const card = await p1.act("awakening.cast", ada, { item, targets: [foe] });
  await p1.act("awakening.dismiss", ada, { item });
  gm.willRoll(d(6, 1, 2));
  await gm.cardFor(card).press("awakening.resist");
  expect(borne(gm, foe)).toEqual([]);
});

test("damage breaks a condition that says so", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, "awakeningSpell", { trigger: "targets", endsOnHarm: true });
  await p1.act("awakening.cast", ada, { item, targets: [foe] });
  expect(borne(gm, foe)).toEqual(["Slowed"]);
  await gm.act("awakening.harm", foe);
  expect(borne(gm, foe)).toEqual([]);
});

test("a first casting brings its conditions at full strength", async ({ gm, p1 }) => {
  const [ada, foe] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)];
  await p1.act("awakening.channel", ada, { card: "major-12" });
  await gm.update(gm.itemOf(ada, "The Hanged Man"), { "system.carries": [{ ...SLOWED, trigger: "targets" }] });
  await p1.card.press("Shape the spell");
  await p1.dialog.set({ name: "Treacle", targets: [foe] }).confirm();
  expect(shown(gm, foe)).toMatchObject([
    { lines: ["All rolls −3."], source: expect.stringMatching(/Ada.*Treacle|Treacle.*Ada/) },
  ]);
});

test("undoing a Channeling takes away a spell that was ended before it was shaped", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const card = await p1.act("awakening.channel", ada, { card: "major-7" });
  await p1.act("awakening.dismiss", ada, { item: p1.itemOf(ada, "The Chariot") });
  await p1.cardFor(card).press("Shape the spell");
  await p1.dialog.set({ first: "The cart runs away." }).confirm();
  await gm.cardFor(card).undo({ withLater: true });
  expect(gm.world.find(ada).items.size).toBe(0);
});

test("a condition doesn't name or picture a card that lies face down", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  await p1.act("awakening.channel", ada, { card: "major-12", secret: true });
  const item = gm.itemOf(ada, "The Hanged Man");
  const { name, img } = gm.world.find(item);
  await gm.update(item, { "system.carries": [{ ...SLOWED, name, img, trigger: "targets" }] });
  await p1.act("awakening.cast", ada, { item, targets: [bo] });
  expect(shown(p2, bo)).toHaveLength(1);
  expect(JSON.stringify(shown(p2, bo)) + p2.card.text).not.toMatch(/Hanged|major-12/);
});

test("a Defender who takes a spell's damage takes its condition too", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, "awakeningSpell", { trigger: "targets" }, { major: true, damage: 1 });
  const oaf = await npc(gm, "Oaf", 6);
  await gm.act("awakening.defend", oaf, { targets: [foe] });
  await p1.act("awakening.cast", ada, { item, targets: [foe] });
  expect([borne(gm, foe), borne(gm, oaf)]).toEqual([[], ["Slowed"]]);
});

test("a spell warns of a condition that reaches nobody, or outlasts the Chapter", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1", [
    spell("Curse", { carries: [{ ...SLOWED, trigger: "targets", unit: "open" }] }),
  ]);
  const { text } = await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Curse") });
  expect(text).toMatch(/and it has none.*beyond Chapter End/s);
});

test("a raised maximum is no wound, and Chapter End doesn't refill to it", async ({ gm }) => {
  const [ada, foe] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)];
  await gm.update(ada, { [IQ]: 0 });
  await put(gm, ada, "Bright", [{ path: "system.attributes.iq.max", by: 3 }], { unit: "rest" });
  await put(gm, foe, "Huge", [{ path: "system.health.max", by: 3 }]);
  await gm.act("awakening.chapterEnd", null, { targets: [] });
  await put(gm, ada, "Bright", [{ path: "system.attributes.iq.max", by: 3 }], { unit: "rest" });
  const dialog = await gm.open("awakening.chapterEnd", null);
  expect(await dialog.text()).toMatch(/IQ.*0 → 2.*Bright ends/s);
  await dialog.confirm();
  gm.sees(ada, { "system.attributes.iq": { value: 2, max: 2 } });
  gm.sees(foe, { [HEALTH]: 2 });
});

test("starting afresh clears conditions", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await put(gm, ada, "Cursed", []);
  await p1.act("awakening.create", ada, { name: "Eve" });
  expect(borne(gm, ada)).toEqual([]);
});

test("a card that is picked by hand in an open wizard is not dealt", async ({ gm, p1 }) => {
  const keep = (draft: object) =>
    p1.update(p1.user.uuid, { "flags.sorceries.drafts.awakening-wizard-new": JSON.stringify(draft) });
  await keep({ id: "draft", card0: "major-0r", card1: "", card4: "major-1" });
  gm.willRoll(d(2 * 76, 1));
  await gm.act("awakening.draw", null);
  await keep({});
  gm.willRoll(d(2 * 77, 1));
  await gm.act("awakening.draw", null);
  expect(drawsOn(gm).flatMap(({ cards }) => cards)).toEqual(["major-2", "major-0"]);
});
