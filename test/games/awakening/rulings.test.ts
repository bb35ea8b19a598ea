// One test for each bullet under "Our rulings" in docs/games/awakening.md.
import { d, expect, Fight, type Seat, testsOf } from "../../memory/index.ts";
import {
  actorNamed,
  answer,
  borne,
  by,
  cardsLeft,
  drawsOn,
  hold,
  sourcesOf,
  HEALTH,
  IQ,
  neonate,
  NERVE,
  npc,
  put,
  SLOWED,
  spell,
} from "./support.ts";

const test = testsOf("awakening");

/** The card of a roll with these faces. */
async function rolled(seat: Seat, actor: string, faces: number[], choices: object): Promise<string> {
  seat.willRoll(d(6, ...faces));
  return (await seat.act("awakening.roll", actor, choices)).text;
}

test("Each yes is 1 XP, and 2 XP buy a point", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.act("awakening.chapterEnd", null);
  await p1.card.press("Look back");
  await p1.dialog.set({ yes: ["present", "discovery", "loss"], points: ["nerve"] }).confirm();
  p1.sees(ada, { "system.xp": 1, "system.attributes.nerve": { value: 3, max: 3 } });

  await gm.act("awakening.chapterEnd", null);
  await p1.card.press("Look back");
  await p1.dialog.set({ yes: ["present"], points: ["iq"] }).confirm();
  p1.sees(ada, { "system.xp": 0, "system.attributes.iq": { value: 3, max: 3 } });
});

test("Beating a DC by 5 or more is a strong success, and missing by 1 to 3 a partial one", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const grades = [];
  for (const dc of [4, 5, 9, 10, 12, 13]) {
    await rolled(p1, ada, [3, 4], { dc });
    grades.push(p1.card.record.steps[0].verdict);
  }
  expect(grades).toEqual(["strong", "success", "success", "partial", "partial", "failure"]);
  expect(await rolled(p1, ada, [1, 1], { dc: 4 })).toMatch(/Success.*Snake Eyes: a bane/);
  expect(await rolled(p1, ada, [6, 6], { dc: 18 })).toMatch(/Failure.*Double 6s: a boon/);
});

test("IQ rolls at its maximum, and Nerve at its current value", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.update(ada, { [IQ]: 0, [NERVE]: 1 });
  expect(await rolled(p1, ada, [3, 4], { attribute: "iq" })).toContain("7 +2 Ineffable Quality = 9");
  expect(await rolled(p1, ada, [3, 4], { attribute: "nerve" })).toContain("7 +1 Nerve = 8");
});

test("Items and Affinities count inside the cap of 8", async ({ gm, p1 }) => {
  const items = ["awakeningItem", "awakeningAffinity"].map((type) => {
    return { name: type, type, system: { modifier: -2, always: true } };
  });
  const ada = await neonate(gm, "Ada", "Player1", items);
  const hindered = { attribute: "audacity", disadvantage: 3 };
  expect(await rolled(p1, ada, [3, 4], { attribute: "audacity" })).toContain("7 +2 Audacity −4 Disadvantage = 5");
  expect(await rolled(p1, ada, [3, 4], hindered)).toContain("7 +2 Audacity −8 Disadvantage = 1");
  await p1.act("awakening.exhaust", ada);
  expect(await rolled(p1, ada, [3, 4], hindered)).toContain("7 +2 Audacity −8 Disadvantage −1 Exhaustion = 0");
  expect(await rolled(p1, ada, [3, 4], { attribute: "nerve", advantage: 2 })).toContain("7 +1 Nerve −1 Exhaustion = 7");
});

test("Exhaustion grows by 1 for each sleepless day", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)];
  for (const exhaustion of [1, 2, 3]) {
    for (const each of [ada, thug]) await gm.act("awakening.exhaust", each);
    gm.sees(ada, { "system.exhaustion": exhaustion, [NERVE]: Math.max(0, 2 - exhaustion) });
    gm.sees(thug, { "system.exhaustion": exhaustion, [HEALTH]: Math.max(0, 2 - exhaustion) });
  }
  await gm.act("awakening.chapterEnd", null);
  gm.sees(ada, { "system.exhaustion": 0, [NERVE]: 2, statuses: [] });
  gm.sees(thug, { "system.exhaustion": 0, [HEALTH]: 2, statuses: [] });
});

test("An Affinity's modifier to opponents applies when its owner is the acting side", async ({ gm }) => {
  const luck = { name: "Luck", type: "awakeningAffinity", system: { opposing: -4, always: true } };
  const [ada, thug] = [await neonate(gm, "Ada", "Player1", [luck]), await npc(gm, "Thug", 3)];
  await gm.act("awakening.oppose", ada, { targets: [thug] });
  await answer(gm, 3, 4);
  expect(gm.card.text).toContain("7 +3 Knowledge −4 Disadvantage = 6");

  gm.willRoll(d(6, 3, 4));
  await gm.act("awakening.oppose", thug, { targets: [ada] });
  await answer(gm, 3, 4);
  expect(gm.card.text).toMatch(/7 \+3 Knowledge = 10.*7 \+2 Audacity = 9/);
});

test("A Defender meets one attack, with their own roll", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const thug = await npc(gm, "Thug", 2);
  await gm.update(bo, { "system.attributes.nerve": { value: 4, max: 4 } });
  await p2.act("awakening.defend", bo, { targets: [ada] });
  gm.willRoll(d(6, 6, 5), d(6, 6, 5));
  await gm.act("awakening.cuff", thug, { targets: [ada] });
  await answer(p2, 1, 2);
  expect(p2.card.text).toContain("3 +4 Nerve = 7");
  await gm.act("awakening.cuff", thug, { targets: [ada] });
  await answer(p1, 1, 2);
  gm.sees(bo, { [NERVE]: 3 });
  gm.sees(ada, { [NERVE]: 1 });

  const fight = await Fight.of(gm, [ada, bo, thug]);
  expect((await p1.act("awakening.flee", ada)).record.steps[0].faces).toBeUndefined();
  expect(fight.order).toEqual(["Bo", "Thug"]);
  p2.willRoll(d(6, 1, 2), d(6, 6, 5));
  await p2.act("awakening.flee", bo, { targets: [thug] });
  await answer(gm, 6, 5);
  expect(fight.order).toEqual(["Bo", "Thug"]);
  await p2.act("awakening.flee", bo, { targets: [thug] });
  await answer(gm, 1, 2);
  expect(fight.order).toEqual(["Thug"]);
});

test("A Slightly Injured NPC recovers at the end of the Chapter after the one in which they were hurt", async ({
  gm,
}) => {
  const [slow, quick] = [await npc(gm, "Slow", 5), await npc(gm, "Quick", 5)];
  for (const each of [slow, quick]) await gm.act("awakening.harm", each, { amount: 2 });
  await (await gm.open("awakening.chapterEnd", null)).choose("Quick").confirm();
  gm.sees(slow, { [HEALTH]: 1 });
  gm.sees(quick, { [HEALTH]: 3 });
  await gm.act("awakening.chapterEnd", null);
  gm.sees(slow, { [HEALTH]: 3 });
});

test("A spell heals its caster once in a Chapter, unless its sheet allows more", async ({ gm, p1 }) => {
  const items = [spell("Mend", { heal: 1 }), spell("Leech", { major: true, heal: 1, damage: 1 })];
  const [ada, thug] = [await neonate(gm, "Ada", "Player1", items), await npc(gm, "Thug", 3)];
  const item = p1.itemOf(ada, "Mend");
  await gm.update(ada, { [NERVE]: 0 });
  const isWarned = async () => (await (await p1.open("awakening.cast", ada, { item })).text()).includes("as often as");
  expect(await isWarned()).toBe(false);
  await p1.dialog.confirm();
  expect(await isWarned()).toBe(true);
  await p1.update(item, { "system.limit": 2 });
  expect(await isWarned()).toBe(false);
  await p1.dialog.confirm();
  expect(await isWarned()).toBe(true);
  await gm.act("awakening.chapterEnd", null);
  expect(await isWarned()).toBe(false);

  await gm.update(ada, { [NERVE]: 0 });
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Leech"), targets: [thug] });
  gm.sees(ada, { [NERVE]: 1 });
  gm.sees(thug, { [HEALTH]: 1 });
});

test("A roll to keep focus is Resourcefulness against DC 9 unless the GM changes it", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1", [spell("Owl's Eye", { major: true, personal: true })]);
  const item = p1.itemOf(ada, "Owl's Eye");
  expect((await p1.act("awakening.cast", ada, { item })).text).toContain("To keep focus: Resourcefulness against DC 9");
  await gm.card.press("Adjust");
  await gm.dialog.set({ attribute: "nerve", dc: 12 }).confirm();
  p1.willRoll(d(6, 1, 2));
  await p1.card.press("awakening.test");
  expect(p1.card.text).toMatch(/To keep focus: Nerve against DC 12.*Failure.*The magic works/);
  p1.sees(item, { "system.lasting": true });
});

test("A Checkpoint lies sideways like the Turn, with both of its prompts", async ({ gm }) => {
  await gm.create("Item", {
    name: "Ours",
    type: "awakeningTarot",
    system: { cards: [{ upright: "Up.", reversed: "Down." }] },
  });
  for (const kind of ["checkpoint", "turn"]) {
    const card = await gm.act("awakening.draw", null, { kind, card: "major-0r" });
    expect(card.text).toContain("The Fool Up. Down.");
    expect(card.html).toMatch(/class="tarot\s+sideways"/);
  }
  expect([...drawsOn(gm, "down"), ...drawsOn(gm)].map(({ sideways }) => sideways)).toEqual([true, true]);
});

test("A Sidekick without magic has Ineffable Quality 0", async ({ gm }) => {
  await gm.act("awakening.create", null, { name: "Seg", sidekick: true });
  await gm.act("awakening.create", null, { name: "Hedge", sidekick: true, magic: true });
  gm.sees(actorNamed(gm, "Seg"), { "system.attributes.iq": { value: 0, max: 0 } });
  gm.sees(actorNamed(gm, "Hedge"), { "system.attributes.iq": { value: 1, max: 1 } });
});

test("A card that lies face down, or in an unfinished spread, stays out of the deck at Chapter End", async ({
  gm,
  p1,
}) => {
  await gm.act("awakening.draw", null, { kind: "checkpoint" });
  await p1.act("awakening.draw", null, { kind: "past", draft: "one" });
  await p1.act("awakening.draw", null);
  expect((await gm.act("awakening.chapterEnd", null)).text).toContain("unfinished spread: 4");
  expect(cardsLeft(gm)).toBe(74);

  const [[checkpoint], [past]] = [drawsOn(gm, "down"), drawsOn(gm)];
  await gm.act("awakening.read", null, { id: checkpoint.id, turnOver: true });
  expect(await p1.act("awakening.read", null, { id: past.id, putBack: true })).toBeNull();
  await (await gm.open("awakening.read", null, { id: past.id })).choose("Put it back").confirm();
  expect(cardsLeft(gm)).toBe(77);
  await gm.act("awakening.chapterEnd", null);
  expect(cardsLeft(gm)).toBe(78);
});

test("A spell's lesser form deals and heals half as much, rounded up, unless you give it other numbers", async ({
  gm,
  p1,
}) => {
  const [ada, ogre] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Ogre", 7)];
  await p1.act("awakening.channel", ada, { name: "Bolt", card: "major-16" });
  await p1.card.press("Shape the spell");
  await p1.dialog.set({ damage: 2 }).choose("Ogre").confirm();
  gm.sees(ogre, { [HEALTH]: 2 });
  const item = p1.itemOf(ada, "Bolt");
  const dealt = async (manner: string) => {
    await gm.update(ada, { [IQ]: 2 });
    await gm.update(ogre, { [HEALTH]: 4 });
    await p1.act("awakening.cast", ada, { item, manner, dc: 1, targets: [ogre] });
    return 4 - gm.read(ogre, HEALTH);
  };
  expect([await dealt("lesser"), await dealt("delicate"), await dealt("spectacular")]).toEqual([1, 1, 2]);
  await p1.update(item, { "system.lesserDamage": 0 });
  expect(await dealt("lesser")).toBe(0);
});

test("A spell is an attack if it deals damage", async ({ gm, p1 }) => {
  const items = [spell("Bolt", { major: true, damage: 1 }), spell("Calm", { major: true })];
  const [ada, canon] = [await neonate(gm, "Ada", "Player1", items), await npc(gm, "Canon", 5)];
  const knight = await npc(gm, "Knight", 5);
  await gm.act("awakening.defend", knight, { targets: [canon] });
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Calm"), targets: [canon] });
  const bolt = await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Bolt"), targets: [canon] });
  expect(bolt.text).toContain("Knight is Defending them");
  expect([gm.read(canon, HEALTH), gm.read(knight, HEALTH), sourcesOf(gm, canon, "guard")]).toEqual([3, 2, []]);
});

test("Grapples and guards end when someone flees, and at Chapter End", async ({ gm }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const [thug, rat] = [await npc(gm, "Thug", 2), await npc(gm, "Rat", 2)];
  const endings = [
    () => gm.act("awakening.chapterEnd", null, { targets: [] }),
    async () => [await gm.act("awakening.flee", bo), await gm.act("awakening.flee", rat)],
  ];
  for (const end of endings) {
    await gm.act("awakening.defend", bo, { targets: [ada] });
    await hold(gm, thug, rat);
    await end();
    for (const each of [ada, thug, rat]) gm.sees(each, { "system.conditions": [], statuses: [] });
  }
});

test("After Game End, ending another Chapter takes the story up again", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.act("awakening.gameEnd", null);
  expect(await (await p1.open("awakening.roll", ada)).text()).toContain("The story has ended");
  expect((await p1.dialog.confirm()).text).toContain("The story has ended");
  await gm.act("awakening.chapterEnd", null);
  expect((await p1.act("awakening.roll", ada)).text).not.toContain("The story has ended");
});

/** Ada, with a spell or an Item that carries these conditions, and an NPC who adds 3. */
async function carrying(gm: Seat, type: string, ...carried: object[]) {
  const [ada, foe] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 3)];
  const carries = carried.map((each) => ({ ...SLOWED, ...each }));
  return { ada, foe, item: await gm.createIn(ada, "Item", { name: "Treacle", type, system: { carries } }) };
}

test("Conditions count outside the cap of 8", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await put(gm, ada, "Favoured", [by("rolls", 2)]);
  expect(await rolled(p1, ada, [1, 2], { advantage: 5 })).toContain("+8 Advantage +2 Conditions = 15");
});

test("A lesser form halves what a condition does to each number, rounded up", async ({ gm, p1 }) => {
  const changes = [by("rolls", -3), by("damage", 1)];
  const { ada, foe, item } = await carrying(gm, "awakeningSpell", { trigger: "targets", changes, unit: "scene" });
  await p1.act("awakening.cast", ada, { item, targets: [foe] });
  expect(gm.world.find(foe).system.modifiers).toMatchObject({ rolls: -2, damage: 1 });
  p1.willRoll(d(6, 5, 4));
  await p1.act("awakening.cast", ada, { item, targets: [foe], manner: "spectacular" });
  expect(gm.world.find(foe).system.modifiers).toMatchObject({ rolls: -3, damage: 1 });
});

test("A partial success brings its conditions whole once the price is paid, and none if it is refused", async ({
  gm,
  p1,
}) => {
  const { ada, foe, item } = await carrying(gm, "awakeningSpell", { trigger: "targets" });
  for (const [price, names] of [
    ["Fail", []],
    ["Pay in the story", ["Slowed"]],
  ] as const) {
    p1.willRoll(d(6, 3, 2));
    await p1.act("awakening.cast", ada, { item, targets: [foe], manner: "delicate" });
    expect(borne(gm, foe)).toEqual([]);
    await p1.card.press(price);
    expect(borne(gm, foe)).toEqual(names);
  }
});

test("A spell's own save is an opposed roll against its caster's IQ", async ({ gm, p1 }) => {
  const trance = { name: "Entranced", trigger: "user", cannotAct: true, changes: [] };
  const { ada, foe, item } = await carrying(gm, "awakeningSpell", { trigger: "failedSave" }, trance);
  p1.willRoll(d(6, 4, 3));
  await p1.act("awakening.cast", ada, { item, targets: [foe] });
  expect(gm.card.text).toContain("Must beat 9 to avoid Slowed");
  await answer(gm, 6, 5);
  expect([borne(gm, ada), borne(gm, foe)]).toEqual([["Entranced"], []]);
  await gm.card.overrule({ verdict: "success" }, 3);
  expect(borne(gm, foe)).toEqual(["Slowed"]);
});

test("A Neonate or a Sidekick can pay to resist on a partial success, and an NPC can't", async ({ gm, p1, p2 }) => {
  const { ada, foe, item } = await carrying(gm, "awakeningSpell", { trigger: "targets", avoidedBy: "nerve9" });
  const bo = await neonate(gm, "Bo", "Player2");
  for (const [price, names] of [
    ["Pay in the story", []],
    ["Fail", ["Slowed"]],
  ] as const) {
    await p1.act("awakening.cast", ada, { item, targets: [bo] });
    p2.willRoll(d(6, 3, 2));
    await p2.card.press("awakening.resist");
    await p2.card.press(price);
    expect(borne(gm, bo)).toEqual(names);
  }
  await p1.act("awakening.cast", ada, { item, targets: [foe] });
  gm.willRoll(d(6, 3, 2));
  await gm.card.press("awakening.resist");
  expect(borne(gm, foe)).toEqual(["Slowed"]);
});

test("A weapon marks its user and its target once the blow is settled, whoever wins", async ({ gm, p1 }) => {
  const carried = ["hit", "targets", "user"].map((trigger) => ({ trigger, name: trigger, changes: [] }));
  const { ada, foe, item } = await carrying(gm, "awakeningItem", ...carried);
  p1.willRoll(d(6, 4, 3));
  await p1.act("awakening.cuff", ada, { item, targets: [foe] });
  await answer(gm, 6, 5);
  expect([borne(gm, ada), borne(gm, foe)]).toEqual([["user"], ["targets"]]);
  await gm.card.overrule({ verdict: "success" }, 1);
  expect(borne(gm, foe).toSorted()).toEqual(["hit", "targets"]);
});

test("A round is 6 seconds, Sleep and Chapter End are 8 hours, and Stay awake is a day", async ({ gm, p1, table }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const lengths = { round: 1, night: 8, nights: 16, days: 40, longer: 41 };
  for (const [name, amount] of Object.entries(lengths))
    await put(gm, ada, name, [], { unit: name === "round" ? "rounds" : "hours", amount });
  await put(gm, ada, "chapter", [], { unit: "rest" });
  await table.advanceTime(5);
  expect(borne(gm, ada)).toContain("round");
  await table.advanceTime(1);
  expect(borne(gm, ada)).not.toContain("round");
  await p1.act("awakening.sleep", ada);
  expect(borne(gm, ada)).toEqual(["nights", "days", "longer", "chapter"]);
  await gm.act("awakening.chapterEnd", null);
  expect(borne(gm, ada)).toEqual(["days", "longer"]);
  await p1.act("awakening.exhaust", ada);
  expect(borne(gm, ada)).toEqual(["longer"]);
});
