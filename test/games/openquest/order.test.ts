// Undo and Overrule after later cards, and requests whose reason has gone.
import {
  answersOn,
  applyTo,
  castAt,
  d,
  expect,
  giveStick,
  HP,
  MP,
  nextRounds,
  person,
  RUNNING,
  sharedCasting,
  sorcerer,
  startFight,
  test,
  timeLeftOn,
  use,
} from "./play.ts";

const firstCondition = (gm, actor: string): string => gm.read(actor, "system.conditions.0.id");

test("a spell can't be undone without the card that ended it, aged it or was stopped by it", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  for (const later of [
    () => gm.act("openquest.end", ada, { id: firstCondition(gm, ada) }),
    () => gm.act("openquest.passTime", null),
    () => gm.act("openquest.damage", ada, { amount: 2 }),
  ]) {
    const cast = await use(gm, "cast", ada, "Protect");
    const card = await later();
    expect(await cast.undo()).toBeNull();
    await cast.undo({ withLater: true });
    expect(card.text).toContain("Undone");
    gm.sees(ada, { [MP]: 10, [HP]: 10, [RUNNING]: 0, "system.protect.mundane": 0 });
  }
});

test("the making of an item is undone with its use or its destruction", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Blast"]);
  const destroy = async () => {
    gm.willRoll(d(100, 20));
    await (await use(gm, "destroy", ada, "Stick")).press("+5 maximum MP");
  };
  for (const later of [destroy, () => use(gm, "cast", ada, "Stick")]) {
    const making = await gm.act("openquest.enchant", ada, { name: "Stick", damage: "3d6", permanent: 5 });
    await later();
    expect(await making.undo()).toBeNull();
    await making.undo({ withLater: true });
    gm.sees(ada, { [MP]: 10, "system.maxMp": 10, "items.size": 3 });
  }
});

test("a slow spell's first card takes back its going off", async ({ gm }) => {
  const [ada, bo] = [await person(gm, "Ada", undefined, ["Blast"]), await person(gm, "Bo")];
  await startFight(gm, ada);
  const cast = await use(gm, "cast", ada, "Blast", { calm: true, time: 15, at: [bo] });
  await nextRounds(gm, 3);
  await gm.card.press(/^Take \d/);
  await cast.undo({ withLater: true });
  gm.sees(ada, { [MP]: 10, [RUNNING]: 0 });
  gm.sees(bo, { [HP]: 10 });
});

test("a day can't be undone without what its points paid for, but two casts are apart", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Divine"], { mp: { value: 1 } });
  await giveStick(gm, ada, { charge: { value: 0, max: 5 } });
  for (const name of ["Stick", "Divine"]) {
    const day = await gm.act("openquest.rest", ada);
    await use(gm, "cast", ada, name, { extra: 1 });
    expect(await day.undo()).toBeNull();
    await day.undo({ withLater: true });
    gm.sees(ada, { [MP]: 1 });
  }
  await gm.update(ada, { [MP]: 10 });
  const first = await use(gm, "cast", ada, "Divine");
  await use(gm, "cast", ada, "Divine");
  await first.undo();
  gm.sees(ada, { [MP]: 9 });
});

test("points can't be given back past a later change of their maximum, or a later overspending", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Divine"]);
  for (const later of [
    () => gm.act("openquest.enchant", ada, { permanent: 4 }),
    () => gm.act("openquest.abandon", ada),
    () => use(gm, "cast", ada, "Divine", { extra: 9 }),
  ]) {
    const cast = await use(gm, "cast", ada, "Divine", { extra: 4 });
    await later();
    expect(await cast.undo()).toBeNull();
    await cast.undo({ withLater: true });
    gm.sees(ada, { [MP]: 10, "system.maxMp": 10 });
  }
  await giveStick(gm, ada);
  gm.willRoll(d(100, 20));
  const broken = await (await use(gm, "destroy", ada, "Stick")).press("+5 maximum MP");
  await gm.act("openquest.rest", ada);
  await broken.undo({ withLater: true });
  gm.sees(ada, { [MP]: 10, "system.maxMp": 10 });
});

test("an ended casting can't be put back beside a new one, nor a Protect doubled", async ({ gm }) => {
  const ada = await sorcerer(gm, "Protect");
  await use(gm, "cast", ada, "Protect");
  const ended = await gm.act("openquest.end", ada, { id: firstCondition(gm, ada) });
  await use(gm, "cast", ada, "Protect");
  await ended.undo();
  gm.sees(ada, { "system.protect.mundane": 2 });

  await startFight(gm, ada);
  await use(gm, "cast", ada, "Protect", { calm: true });
  const givenUp = await gm.act("openquest.end", ada);
  gm.willRoll(d(100, 60));
  const failed = await use(gm, "cast", ada, "Protect");
  await use(gm, "cast", ada, "Protect", { calm: true });
  expect([await givenUp.undo(), await failed.overrule({ verdict: "success" })]).toEqual([null, null]);
});

test("a second overrule keeps the first", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Blast"]);
  const [bo, cy] = [await person(gm, "Bo"), await person(gm, "Cy")];
  gm.willRoll(d(100, 20), d(6, 3));
  const card = await use(gm, "cast", ada, "Blast", { calm: false, at: [bo] });
  await card.overrule({ targets: [cy] }, "openquest.release");
  await card.press("Take 3");
  await card.overrule({ verdict: "critical" });
  expect([gm.read(ada, MP), gm.read(bo, HP), gm.read(cy, HP)]).toEqual([10, 10, 7]);
});

test("an overruled blow knocks out by the Hit Points that are left now", async ({ gm }) => {
  const ada = await person(gm, "Ada");
  const first = await gm.act("openquest.damage", ada, { amount: 2 });
  await gm.act("openquest.damage", ada, { amount: 4 });
  await first.overrule({ verdict: 6 });
  expect([gm.read(ada, HP), gm.read(ada, "statuses")]).toEqual([0, expect.arrayContaining(["unconscious"])]);
});

test("a shared casting outlives an overrule to a critical, and its lead alone times it", async ({ gm, p1, p2 }) => {
  const { bob, rob, begin } = await sharedCasting(gm, p1, p2);
  await gm.cardFor(await begin()).overrule({ verdict: "critical" });
  expect(await p2.act("openquest.finish", rob)).toBeNull();
  await p1.act("openquest.retime", bob, { id: firstCondition(gm, bob), left: 1 });
  expect(timeLeftOn(gm, rob)).toEqual({ Sleep: 5 });
  await nextRounds(gm);
  expect([gm.read(bob, MP), gm.read(rob, MP), gm.read(rob, RUNNING)]).toEqual([7, 7, 0]);
  expect(p2.card.text).toContain("The price: 3 MP");
});

test.for(["gm", "self", "blind"])("a blend in %s mode reaches the partner", async (mode, { gm, p1, p2 }) => {
  const { rob, begin } = await sharedCasting(gm, p1, p2);
  p1.setMode(mode);
  await begin();
  gm.sees(rob, { [RUNNING]: 1, "system.conditions.0.secret": true });
});

test("requests lapse with their reasons, and come back with them", async ({ gm, p1, p2 }) => {
  const { bob, propose } = await sharedCasting(gm, p1, p2);
  const proposal = gm.cardFor(await propose());
  const blow = await gm.act("openquest.damage", bob, { amount: 10 });
  const healing = await gm.act("openquest.heal", bob);
  expect(blow.text).toContain("no longer dying");
  await healing.undo();
  await blow.press("Confirm the death");
  expect([answersOn(proposal), proposal.text]).toEqual([[], expect.stringContaining("No longer applies")]);
  await blow.undo();
  expect(answersOn(proposal)).toEqual(["Accept", "Decline"]);

  const ada = await sorcerer(gm, "Pain");
  const pain = await use(gm, "cast", ada, "Pain", { targets: "2d6", at: [bob] });
  expect(pain.buttons).toEqual(expect.arrayContaining(["Let it land", "Apply Pain to…"]));
  await gm.act("openquest.end", ada, { id: firstCondition(gm, ada) });
  expect(pain.buttons).toEqual(["Overrule", "Undo"]);
});

test("healing a wound spares a sorcerer with no Magic Points", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 0 } });
  const blow = await gm.act("openquest.damage", ada, { amount: 10 });
  await gm.act("openquest.heal", ada);
  expect([answersOn(blow), blow.text]).toEqual([[], expect.stringContaining("no longer dying")]);
});

test("a death by overspending waits for the GM alone", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Divine"], { mp: { value: 0 } });
  p1.willRoll(d(100, 80));
  const cast = gm.cardFor(await use(p1, "cast", ada, "Divine"));
  p1.willRoll(d(100, 20), d(6, 1));
  await p1.act("openquest.pay", ada, { amount: 1 });
  await gm.update(ada, { [MP]: 5 });
  expect(await p1.act("openquest.end", ada, { id: firstCondition(gm, ada) })).toBeNull();
  expect(answersOn(cast)).toEqual(["Confirm the death"]);
  await gm.act("openquest.end", ada, { id: firstCondition(gm, ada) });
  expect(answersOn(cast)).toEqual([]);
});

test("the blow that felled someone is undone with the one that killed them", async ({ gm }) => {
  const ada = await person(gm, "Ada");
  const felling = await gm.act("openquest.damage", ada, { amount: 10 });
  await (await gm.act("openquest.damage", ada)).press("Confirm the death");
  expect(await felling.undo()).toBeNull();
  await felling.undo({ withLater: true });
  gm.sees(ada, { [HP]: 10, statuses: [] });
});

test("a Pain that lands late ends the one that was chanted meanwhile", async ({ gm }) => {
  const [ada, bo, cy] = [await sorcerer(gm, "Pain"), await person(gm, "Bo"), await person(gm, "Cy")];
  gm.willRoll(d(100, 60));
  const failed = await use(gm, "cast", ada, "Pain", { calm: false, at: [bo] });
  await castAt(gm, ada, "Pain", cy);
  await failed.overrule({ verdict: "success" });
  gm.sees(ada, { [RUNNING]: 1 });
  gm.sees(cy, { [RUNNING]: 0, statuses: [] });
});

test("a fumble to keep a casting costs a dead partner nothing", async ({ gm, p1, p2 }) => {
  const { bob, rob, begin } = await sharedCasting(gm, p1, p2);
  await begin();
  await gm.createIn(rob, "ActiveEffect", { name: "Dead", statuses: ["dead"] });
  p1.willRoll(d(100, 99));
  expect((await p1.act("openquest.damage", bob)).text).toContain("Fumble");
  gm.sees(rob, { [MP]: 10, [RUNNING]: 0 });
});

test("Apply to… reaches no more than the spell or the blow does", async ({ gm }) => {
  const ada = await sorcerer(gm, "Blast");
  const others = [await person(gm, "Bo"), await person(gm, "Cy"), await person(gm, "Di")];
  gm.willRoll(d(3, 2), d(6, 1));
  const blast = await use(gm, "cast", ada, "Blast", { targets: "1d3" });
  expect(await blast.send({ kind: "offer", step: 2, offer: 0, actors: others })).toBeNull();
  for (const name of ["Bo", "Cy"]) await applyTo(gm, "Apply to…", name);
  expect(blast.buttons).not.toContain("Apply to…");

  gm.willRoll(d(100, 20));
  const blow = await use(gm, "attack", ada, "Club");
  await applyTo(gm, "Apply to…", "Bo");
  expect(blow.buttons).not.toContain("Apply to…");
  await blow.press("Skip");
  expect(blow.buttons).toContain("Apply to…");
});

test("the helpless are warned of when they try, and not when things happen to them", async ({ gm }) => {
  const [ada, bo] = [await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 0 } }), await person(gm, "Bo")];
  gm.willRoll(d(100, 80));
  expect((await use(gm, "cast", ada, "Scry")).text).not.toContain("In no state");
  gm.sees(ada, { statuses: ["unconscious"] });
  for (const [answer, warns] of [
    ["Take it", false],
    ["Dodge", true],
  ] as const) {
    gm.willRoll(d(100, 20), d(6, 1));
    await use(gm, "attack", bo, "Club", { targets: [ada] });
    expect((await gm.card.press(answer)).text.includes("In no state to act")).toBe(warns);
  }
});

test("no day revives the dead, and starting afresh leaves nothing of the old life", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Protect", "Affliction"), await person(gm, "Bo")];
  await use(gm, "cast", ada, "Protect", { duration: 604800 });
  await castAt(gm, ada, "Affliction", bo, { duration: 604800 });
  await (await gm.act("openquest.damage", ada, { amount: 20 })).press("Confirm the death");
  await gm.act("openquest.rest", ada);
  gm.sees(ada, { [HP]: 0, statuses: ["openquestMajorWound", "unconscious", "dead"] });

  await gm.update(ada, { "system.abandoned": true });
  const afresh = await gm.act("openquest.create", ada);
  gm.sees(ada, { statuses: [], [RUNNING]: 0, "system.abandoned": false, "system.protect.mundane": 0 });
  gm.sees(bo, { statuses: [], [RUNNING]: 0 });
  await afresh.undo();
  gm.sees(bo, { [RUNNING]: 1 });
  expect(gm.read(ada, "statuses")).toContain("dead");
});

test("a new day ends the spells on the GM's characters too", async ({ gm }) => {
  const [ada, guard] = [await person(gm, "Ada", "Player1", ["Sleep"]), await person(gm, "Guard")];
  await castAt(gm, ada, "Sleep", guard, { duration: 3600 });
  await gm.act("openquest.newDay", null);
  gm.sees(guard, { [RUNNING]: 0 });
});

test("a new character's card says how often the dice were rolled again", async ({ p1 }) => {
  expect((await p1.act("openquest.create", null, { rerolls: 2 })).text).toContain("rolled again 2 times");
});

test("healing that finds no wound says so", async ({ gm }) => {
  expect((await gm.act("openquest.heal", await person(gm, "Ada"))).text).toContain("Nothing to heal");
});

test("armour's effects apply only while it is worn", async ({ gm }) => {
  const ada = await person(gm, "Ada");
  const effects = [{ name: "Heavy", changes: [{ key: "system.skills.dodge", mode: 2, value: "-10" }] }];
  const mail = await gm.createIn(ada, "Item", { name: "Mail", type: "openquestGear", effects });
  gm.sees(ada, { "system.skills.dodge": 20 });
  await gm.update(mail, { "system.worn": false });
  gm.sees(ada, { "system.skills.dodge": 30 });
});

test("a knockout rests on the wounds that it needed, and a swoon on the points that were spent", async ({ gm }) => {
  const ada = await person(gm, "Ada");
  const first = (await gm.act("openquest.damage", ada, { amount: 4 }))!;
  await gm.act("openquest.damage", ada, { amount: 6 });
  expect(await first.undo()).toBeNull();
  await first.undo({ withLater: true });
  gm.sees(ada, { [HP]: 10, statuses: [] });

  const scratch = (await gm.act("openquest.damage", ada, { amount: 1 }))!;
  await gm.act("openquest.damage", ada, { amount: 10 });
  expect(await scratch.undo()).not.toBeNull();

  const bo = await person(gm, "Bo");
  const spent = (await gm.act("openquest.pay", bo, { amount: 4 }))!;
  gm.willRoll(d(100, 80), d(6, 1));
  await gm.act("openquest.pay", bo, { amount: 6 });
  expect(await spent.undo()).toBeNull();
});

test("a fatal blow that was healed stays lapsed when they fall again, by a blow or by strain", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 0 } });
  const strike = () => gm.act("openquest.damage", ada, { amount: 20 });
  const first = await strike();
  await gm.act("openquest.heal", ada);
  const [second, third] = [await strike(), await strike()];
  expect(first.text).toContain("No longer applies");
  for (const card of [second, third]) expect(card.buttons).toContain("Confirm the death");

  await gm.act("openquest.heal", ada);
  gm.willRoll(d(100, 80));
  expect((await use(gm, "cast", ada, "Scry")).buttons).toContain("Confirm the death");
  for (const card of [first, second, third]) expect(card.text).toContain("No longer applies");
});

test("a player can't sleep off a death by overspending", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Animate"], { mp: { value: 1 } });
  p1.willRoll(d(100, 90));
  await use(p1, "cast", ada, "Animate", { time: 5 });
  expect(await p1.act("openquest.rest", ada)).toBeNull();
  expect(gm.card.buttons).toContain("Confirm the death");
});

test("a casting that was held up goes off as soon as its caster's condition runs out", async ({ gm, table }) => {
  const ada = await sorcerer(gm, "Scry");
  await startFight(gm, ada);
  await use(gm, "cast", ada, "Scry", { calm: true, time: 15 });
  await gm.act("core.condition", null, { name: "Held", cannotAct: true, unit: "minutes", amount: "1", targets: [ada] });
  await table.advanceTime(600);
  expect(gm.read(ada, "system.conditions").map(({ kind }) => kind)).toEqual(["running"]);
});
