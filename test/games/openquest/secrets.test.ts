import { nextTurnFrom, whyCannotAct } from "../../../src/engine/index.ts";
import { projectRoot, readText } from "../../../tools/shared/files.ts";
import {
  castAt,
  d,
  diceOn,
  expect,
  HP,
  MP,
  nextRounds,
  person,
  RUNNING,
  sharedCasting,
  startFight,
  test,
  use,
} from "./play.ts";

test("other players see no card of a secret sorcerer's magic, until it is revealed", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast", "Protect"], { secret: true });
  await gm.update(ada, { "ownership.default": 2 });
  await startFight(gm, ada);
  p1.willRoll(d(100, 30, 30, 30));
  const card = await use(p1, "cast", ada, "Protect", { time: 5, duration: 60 });
  await use(p1, "cast", ada, "Blast", { time: 15 });
  await p1.act("openquest.damage", ada, { amount: 3 });
  expect(p1.card.text).toContain("The spell holds");
  expect(p2.card.text).toContain("Hit for 3");
  expect(p2.card.text).not.toMatch(/spell|Armour/);

  await nextRounds(gm, 3);
  p2.sees(ada, { [MP]: 2, statuses: [] });
  await gm.act("openquest.newDay", null);
  p2.sees(ada, { [MP]: 4 });
  expect(p2.cards.map(({ view }) => view.title)).toEqual(["Initiative", "Hit for 3", "A new day"]);
  expect(p2.card.text).not.toMatch(/MP|Magic/);
  await gm.cardFor(card).press("Reveal");
  expect(p2.cardFor(card).text).toContain("Protect");
  expect(p2.cardFor(card).message._source.speaker.alias).toBe("Ada");
});

test("a secret sorcerer's victim is asked, and never told by whom", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Affliction", "Blast", "Focus"], { secret: true });
  const bo = await person(gm, "Bo", "Player2");
  await gm.update(gm.itemOf(ada, "Affliction"), { name: "Ada's Dust" });
  await startFight(gm, bo);
  await use(p1, "cast", ada, "Ada's Dust", { at: [bo], duration: 60, blend: [p1.itemOf(ada, "Blast")], time: 600 });
  await p2.card.press("Let it land");
  await p2.card.press(/^Take \d/);
  expect(p2.card.text).toMatch(/Hit for.*Affliction/);
  expect(p2.card.html).not.toMatch(/Ada|Player1/);
  expect(p2.read(bo, "statuses")).not.toContain("openquestIncapacitated");

  await nextRounds(gm);
  p2.willRoll(d(100, 20));
  await p2.card.press("Resilience");
  p2.sees(bo, { [RUNNING]: 0 });
  expect(p2.card.html).not.toMatch(/Ada|Player1/);

  await use(p1, "cast", ada, "Focus");
  gm.willRoll(d(100, 90, 40));
  const tested = await p1.act("openquest.test", ada, { skill: "dodge" });
  expect([diceOn(tested), diceOn(p2.cardFor(tested))]).toEqual([[40, 90], [40]]);
});

test("no dialog or score of another player's gives a secret sorcerer away", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Project"], { secret: true });
  const bo = await person(gm, "Bo", "Player2", ["Blast"]);
  await use(p1, "cast", ada, "Project");
  const item = p2.itemOf(bo, "Blast");
  expect((await p2.open("openquest.cast", bo, { item })).field("blend")).toBeUndefined();
  expect((await gm.open("openquest.cast", bo, { item })).options("blend")).toEqual(["Project"]);
  expect((await p2.open("openquest.assail", bo)).options("targets")).toEqual([]);
  expect(await p2.act("openquest.assail", bo, { targets: [ada] })).toBeNull();
  expect((await gm.open("openquest.assail", bo)).options("targets")).toEqual(["Ada"]);

  await p2.act("openquest.test", bo, { skill: "sorcery", targets: [ada] });
  await p1.card.press("Sorcery");
  const scoresSeenBy = (seat) => seat.card.view.steps.map(({ reckoning }) => reckoning);
  expect(scoresSeenBy(p1)).toEqual(["against 50%", "against 50%"]);
  expect(scoresSeenBy(p2)).toEqual(["against 50%", undefined]);
});

test("a blind Sorcery test costs nothing that shows until it is revealed", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  p1.setMode("blind");
  p1.willRoll(d(100, 66));
  await use(p1, "cast", ada, "Blast", { calm: false });
  expect(p1.card.text).toContain("Rolled blind");
  expect(p1.card.text).not.toMatch(/66|Fumble|MP/);
  p1.sees(ada, { [MP]: 10 });
  await gm.card.press("Reveal");
  p1.sees(ada, { [MP]: 9, [HP]: 10 });
});

test("an unknown item and what is sensed stay with the GM", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Scry"]);
  const doctor = await gm.import("openquest-foes", "Doctor Compline");
  await gm.placeToken(doctor);
  const item = await gm.give(ada, "openquest-talismans", "The Curfew Bell");
  expect(await use(p1, "cast", ada, "The Curfew Bell")).toBeNull();
  const dialog = await p1.open("openquest.destroy", ada, { item });
  expect(await dialog.text()).toContain("you don't know the odds");
  expect(await dialog.text()).not.toMatch(/\d%/);
  await gm.update(item, { "system.known": true });
  expect((await dialog.preview()).odds[0]).toMatchObject({ label: "Roll 0 or under", chance: 0 });
  await dialog.dismiss();

  await p1.act("openquest.sense", ada);
  expect(gm.card.text).toContain("Potent sorcerer");
  expect(p1.card.text).toContain("Senses Magic");
  expect(p1.card.text).not.toContain("Compline");
  await gm.act("openquest.abandon", doctor);
  gm.sees(doctor, { [MP]: 0, "system.abandoned": true });
  expect(gm.cardFor(await p1.act("openquest.sense", ada)).text).not.toContain("Potent sorcerer");
});

test("a slow spell keeps its own audience, whatever the GM's", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await person(gm, "Ada", "Player1", ["Scry"]), await person(gm, "Bo", "Player2", ["Animate"])];
  await startFight(gm, ada, bo);
  gm.setMode("self");
  p1.setMode("gm");
  await use(p1, "cast", ada, "Scry", { calm: true, time: 15 });
  await use(p2, "cast", bo, "Animate", { calm: true, time: 15 });
  await nextRounds(gm, 3);
  const endings = (seat) =>
    seat.cards.filter(({ text }) => text.includes("The casting ends")).map(({ view }) => view.title);
  expect([endings(p1), endings(p2)]).toEqual([["Scry", "Animate"], ["Animate"]]);
  p2.sees(ada, { [RUNNING]: 1, "system.conditions.0.secret": true });
  p2.sees(bo, { [RUNNING]: 1, "system.conditions.0.secret": false });
});

test("a new character's card is private, so that a sorcerer's doesn't stand out", async ({ gm, p1, p2 }) => {
  await p1.act("openquest.create", null, { name: "Ada Crow", calling: "sorcerer", spells: [{ kind: "scry" }] });
  expect(gm.card.view.title).toBe("Ada Crow");
  await p1.act("openquest.create", null);
  expect(p2.cards).toEqual([]);
});

test("the loser of an opposed Sorcery test isn't told who won", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Scry"], { secret: true });
  const bo = await person(gm, "Bo", "Player2");
  p1.willRoll(d(100, 20));
  await p1.act("openquest.test", ada, { skill: "sorcery", targets: [bo] });
  p2.willRoll(d(100, 90));
  await p2.card.press("Sorcery");
  expect([p1.card.text, p2.card.text]).toEqual([
    expect.stringContaining("Ada wins"),
    expect.stringContaining("Bo loses"),
  ]);
  expect(p2.card.html).not.toContain("Ada");
});

test("a partner is never told who leads a secret blend, or what they call their spell", async ({ gm, p1, p2 }) => {
  const { bob, rob, propose } = await sharedCasting(gm, p1, p2, { secret: true });
  await gm.update(rob, { [MP]: 3 });
  await propose();
  await gm.update(p1.itemOf(bob, "Shape"), { name: "Bob's Own" });
  await use(p1, "cast", bob, "Bob's Own", { blend: [p1.itemOf(rob, "Sleep")], calm: true, time: 15 });
  await p2.card.press("Accept");
  expect(await p2.dialog.text()).toMatch(/Shape Element\s*Another sorcerer pays 3/);
  expect(await p2.dialog.text()).not.toContain("Bob");
  await p2.dialog.confirm();
  expect(p2.card.html + gm.read(rob, "system.conditions.0.name")).not.toContain("Bob");
  await p1.act("openquest.end", bob);
  expect(p2.card.text).toContain("The shared casting ends");
});

test("a lead is never told of a secret partner", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Sleep"], { secret: true });
  const bo = await person(gm, "Bo", "Player2", ["Shape"]);
  const blend = [gm.itemOf(ada, "Sleep")];
  await gm.update(blend[0], { name: "Ada's Hush" });
  expect(await use(p2, "cast", bo, "Shape", { blend })).toBeNull();
  await use(gm, "cast", bo, "Shape", { blend });
  await p1.card.press("Accept");
  gm.sees(ada, { [MP]: 9 });
  expect(p2.card.html).not.toContain("Ada");
});

test("an answer to the GM's request marks no secret sorcerer out", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Scry"], { secret: true });
  const cy = await person(gm, "Cy", "Player1");
  await gm.act("core.request", null, { action: "openquest.sense", targets: [ada] });
  expect(p2.card.html).not.toContain("Ada");
  await p1.card.answer(1);
  expect(p2.card.html).not.toContain("Ada");

  await gm.act("core.request", null, { action: "openquest.test", settled: { skill: "sorcery" }, targets: [ada, cy] });
  expect(p2.card.html).not.toMatch(/Ada|Cy/);
  for (const step of [1, 2]) await p1.card.answer(step);
  expect(p2.card.html).not.toMatch(/Ada|Cy/);
});

test("a victim is told when a secret sorcerer stops their Pain", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Pain", "Divine"], { secret: true });
  const bo = await person(gm, "Bo", "Player2");
  for (const stop of [
    () => p1.act("openquest.end", ada, { id: gm.read(ada, "system.conditions.0.id") }),
    () => use(p1, "cast", ada, "Divine"),
    () => p1.act("openquest.abandon", ada),
  ]) {
    await use(p1, "cast", ada, "Pain", { at: [bo] });
    await p2.card.press("Let it land");
    expect((await p2.act("openquest.test", bo)).text).toContain("In no state to act: Pain");
    await stop();
    expect(p2.card.text).toContain("Pain ends");
    expect(p2.card.html).not.toContain("Ada");
  }
});

test.for(["blow", "fall", "sleep", "rest", "death"])(
  "a secret Pain that ends by a %s is told of apart from its caster",
  async (cause, { gm, p1, p2 }) => {
    const ada = await person(gm, "Ada", "Player1", ["Pain"], { secret: true });
    const [bo, foe] = [await person(gm, "Bo", "Player2"), await person(gm, "Foe", undefined, ["Sleep"])];
    const fight = await startFight(gm, bo, foe);
    await use(p1, "cast", ada, "Pain", { at: [bo] });
    await p2.card.press("Let it land");
    await {
      blow: () => (p1.willRoll(d(100, 60)), p1.act("openquest.damage", ada)),
      fall: () => p1.act("openquest.damage", ada, { amount: 10 }),
      sleep: () => castAt(gm, foe, "Sleep", ada),
      rest: () => p1.act("openquest.rest", ada),
      death: () => gm.act("openquest.die", ada),
    }[cause]!();
    expect(p2.card.text).not.toMatch(/Pain|Bo\b/);
    expect(whyCannotAct(gm.world, gm.world.find(bo))).toBeUndefined();

    await fight.nextTurn();
    expect(p2.card.text).toContain("Pain ends");
    expect(p2.card.html).not.toContain("Ada");
    gm.sees(bo, { [RUNNING]: 0 });
  },
);

test("the tracker skips the victim of a secret spell, and gives no reason", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Affliction"], { secret: true });
  const [bo, cy] = [await person(gm, "Bo"), await person(gm, "Cy")];
  const { combat, order } = await startFight(gm, bo, cy);
  const first = order[0] === "Bo" ? bo : cy;
  await use(p1, "cast", ada, "Affliction", { at: [first] });
  await gm.card.press("Let it land");
  expect([nextTurnFrom(gm.world, combat, 0), whyCannotAct(gm.world, gm.world.find(first))]).toEqual([1, ""]);
  await gm.update(ada, { "system.secret": false });
  expect(whyCannotAct(gm.world, gm.world.find(first))).toBe("Incapacitated");
});

test("a secret sorcerer who opposes with Sorcery isn't seen to", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Scry"], { secret: true });
  const bo = await person(gm, "Bo", "Player2");
  p2.willRoll(d(100, 90));
  await p2.act("openquest.test", bo, { skill: "dodge", targets: [ada] });
  p1.willRoll(d(100, 20));
  await p1.card.press("Another skill…");
  await p1.dialog.set({ skill: "sorcery" }).confirm();
  expect(p1.card.text).toMatch(/Sorcery.*Ada wins/);
  expect(p2.card.text).toContain("Bo loses");
  expect(p2.card.html).not.toMatch(/Sorcery|Success|Ada wins/);
});

test("a lead doesn't see a secret partner pay when a slow casting ends", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Sleep"], { secret: true });
  const bo = await person(gm, "Bo", "Player2", ["Shape"]);
  await startFight(gm, bo);
  await use(gm, "cast", bo, "Shape", { blend: [gm.itemOf(ada, "Sleep")], calm: true, time: 15 });
  await p1.card.press("Accept");
  await nextRounds(gm, 3);
  gm.sees(ada, { [MP]: 7 });
  expect(p2.card.text).toContain("The casting ends");
  expect(p2.card.html).not.toContain("Ada");
});

test("a spell that a secret Ward stops still has its rows", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Ward"], { secret: true });
  const foe = await person(gm, "Foe", undefined, ["Blast", "Sleep"]);
  await use(p1, "cast", ada, "Ward", { at: [foe] });
  gm.willRoll(d(6, 3), d(100, 20));
  await use(gm, "cast", foe, "Blast", { at: [ada], blend: [gm.itemOf(foe, "Sleep")] });
  expect(p2.card.text).toMatch(/Ada.*3 damage.*Ada.*Sleep/);
  for (let rows = 0; rows < 2; rows++) await p1.card.press("the Ward has stopped it");
  expect(p2.card.text).not.toContain("Ward");
  gm.sees(ada, { [HP]: 10, [RUNNING]: 1 });
});

test("a secret sorcerer's own card doesn't name a hidden NPC whom the GM applies it to", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"], { secret: true });
  const lurker = await gm.placeToken(await person(gm, "Lurker"), { hidden: true });
  const card = await use(p1, "cast", ada, "Blast");
  await gm.cardFor(card).press("Apply to…");
  await gm.dialog.set({ targets: [lurker] }).confirm();
  expect(gm.cardFor(card).text).toContain("Lurker");
  expect(card.html).not.toContain("Lurker");
});

test.for(["gm", "self", "blind"] as const)(
  "a blend that is cast in private reaches the partner: %s",
  async (mode, { gm, p1, p2 }) => {
    const { bob, rob, propose } = await sharedCasting(gm, p1, p2);
    p1.setMode(mode);
    const card = await propose();
    if (mode === "blind") await gm.cardFor(card).reveal();
    await p2.card.press("Accept");
    await nextRounds(gm, 3);
    expect([gm.read(bob, MP), gm.read(rob, MP)]).toEqual([7, 7]);
  },
);

test("players can't browse the ready characters", () => {
  const { packs } = JSON.parse(readText(projectRoot, "system.json"));
  expect(packs.find(({ name }) => name === "openquest-characters").ownership.PLAYER).toBe("LIMITED");
});

test("a secret sorcerer's blind blend is still secret after one Reveal", async ({ gm, p1, p2 }) => {
  const { propose } = await sharedCasting(gm, p1, p2, { secret: true });
  p1.setMode("blind");
  const card = gm.cardFor(await propose());
  await card.reveal();
  expect([card.record.mode, card.record.secret]).toEqual(["public", true]);
  expect(p2.card.message._source.whisper).not.toEqual([]);
  await card.reveal();
  expect(p2.card.message._source.whisper).toEqual([]);
});
