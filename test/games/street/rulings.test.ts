// One test for each bullet under "Our rulings" in docs/games/street.md.
import { currentPlace, GRIMOIRE, HP, mage, MANA, thug } from "../../e2e/street/cast.ts";
import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import { duel, on, put, suffer } from "./conditions.ts";
import { catastrophesOn, learn, stepsOf, turnLeft } from "./helpers.ts";

const test = testsOf("street");

test("A roll equal to the score succeeds", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  p1.willRoll(d(20, 12, 13));
  expect((await p1.act("street.save", ada, { ability: "intellect" })).text).toContain("Success");
  expect((await p1.act("street.save", ada, { ability: "intellect" })).text).toContain("Failure");
});

test("A save's modifier is added to the score", async ({ gm, p1, p2 }) => {
  const { ada } = await duel(gm);
  await put(gm, ada, "modifiers.saves", -1);
  const dialog = await p1.open("street.save", ada, { modifier: 3 });
  expect(await dialog.text()).toMatch(/60%.*All saves −1|All saves −1.*60%/);
  p1.willRoll(d(20, 12, 13));
  expect((await dialog.confirm()).text).toContain("Success");
  expect((await p1.act("street.save", ada, { modifier: 3 })).text).toMatch(/Modifier \+3.*Failure/);

  const bo = await mage(gm, "Bo", "Player2");
  await p2.act("street.maleficence", bo, { targets: [ada] });
  await gm.card.send({ kind: "amend", step: 1, choices: { modifier: -4 } });
  await p1.card.press(/^Save/);
  expect(stepsOf(gm.card, "street.resist")[0].facts.score).toBe(5);
});

test("In an opposed save, nobody gets their way if both fail, or if both succeed on the same number", async ({
  gm,
  p1,
  p2,
}) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  // Ada saves with Body 10. An 11 would fail Bo too, had he to use the same.
  for (const [hers, his, ability, result] of [
    [11, 13, "Intellect", "Nobody gets their way"],
    [7, 7, "Intellect", "Nobody gets their way"],
    [7, 6, "Intellect", "Ada wins"],
    [7, 11, "Intellect", "Bo wins"],
    [7, 11, "Body", "Ada wins"],
    [11, 1, "Psyche", "Bo wins"],
  ] as const) {
    p1.willRoll(d(20, hers));
    await p1.act("street.oppose", ada, { ability: "body", targets: [bo] });
    p2.willRoll(d(20, his));
    await p2.card.press(ability);
    expect(gm.card.text).toContain(result);
  }
});

test("Damage that leaves exactly 0 Hit Protection leaves you standing", async ({ gm }) => {
  const [ada, bo] = [await mage(gm, "Ada"), await mage(gm, "Bo")];
  await gm.act("street.damage", ada, { amount: 6 });
  gm.sees(ada, { [HP]: 0, statuses: [] });
  await gm.act("street.damage", bo, { amount: 7 });
  gm.sees(bo, { [HP]: 0, statuses: ["senseless"] });
});

test("A save against a spell that deals damage halves it, as against Maleficence", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const item = await learn(gm, ada, { dice: "1d8", effect: "damage", save: "body" });
  for (const [action, choices, damage, face, left] of [
    ["street.cast", { item }, d(8, 4), 10, 4],
    ["street.cast", { item }, d(8, 4), 11, 2],
    ["street.maleficence", {}, d(6, 1, 3), 10, 4],
  ] as const) {
    await gm.update(bo, { [HP]: 6 });
    p1.willRoll(damage);
    await p1.act(action, ada, { ...choices, targets: [bo] });
    p2.willRoll(d(20, face));
    await p2.card.press(/^Save/);
    gm.sees(bo, { [HP]: left });
  }
});

test("Halves round down", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  p1.willRoll(d(6, 3, 4));
  await p1.act("street.maleficence", ada, { targets: [bo] });
  p2.willRoll(d(20, 1));
  await p2.card.press(/^Save/);
  gm.sees(bo, { [HP]: 3 });

  // Neither healing nor coming round passes the maximum.
  await p2.act("street.heal", bo, { amount: 5 });
  gm.sees(bo, { [HP]: 6 });
  await gm.update(bo, { "system.hp": { value: 2, max: 2 } });
  await p2.act("street.damage", bo, { amount: 3 });
  p2.willRoll(d(6, 5));
  await p2.act("street.downtime", bo);
  gm.sees(bo, { [HP]: 2, statuses: [] });
});

test("The senseless get no save for half damage, and healing doesn't wake them", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  // The blow that fells Bo doesn't kill him, whatever its intent.
  await p2.act("street.damage", bo, { amount: 99, lethal: true });
  expect(stepsOf(gm.card, "street.die")).toEqual([]);
  await p2.act("street.heal", bo, { amount: 6 });
  gm.sees(bo, { [HP]: 6, statuses: ["senseless"] });

  p1.willRoll(d(6, 2, 2));
  await p1.act("street.maleficence", ada, { targets: [bo] });
  expect(p2.card.text).toContain("Senseless, so no save");
  expect(p2.card.buttons).toEqual(["Take 4"]);
  await p2.card.press("Take 4");
  gm.sees(bo, { [HP]: 2 });

  // Nor can a macro roll it for him.
  p2.willRoll(d(20, 1));
  await p2.act("street.resist", bo, { ability: "body", amount: 2 });
  gm.sees(bo, { [HP]: 0, statuses: ["senseless"] });
});

test("A ranged attack is a quick action, and a melee attack a full one", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const fight = await Fight.of(gm, [ada]);
  for (const [ranged, speed, left] of [
    [true, "Quick action", "1 quick action"],
    [false, "Full action", "Turn spent"],
  ] as const) {
    const item = await gm.createIn(ada, "Item", { name: "Weapon", type: "streetWeapon", system: { ranged } });
    expect((await p1.act("street.attack", ada, { item })).text).toContain(speed);
    expect(turnLeft(fight, ada)).toBe(left);
    await fight.nextRound();
  }
});

test("A rushed cast is a quick action", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 6, max: 6 } });
  const bo = await mage(gm, "Bo", "Player2");
  const fight = await Fight.of(gm, [ada]);
  const choices = { item: gm.itemOf(ada, "Brick"), careful: false, extraMana: 1, targets: [bo] };
  for (const [faces, saves, catastrophes] of [
    [[12, 1], ["rushing", "overcharging"], 0],
    [[12, 13], ["rushing", "overcharging"], 1],
    [[13], ["rushing"], 1],
  ] as const) {
    p1.willRoll(d(10, 2), d(20, ...faces));
    const card = await p1.act("street.cast", ada, choices);
    expect(turnLeft(fight, ada)).toBe("1 quick action");
    expect(card.text.match(/(?<=Intellect save for )[a-z]+/g)).toEqual(saves);
    expect(catastrophesOn(card)).toBe(catastrophes);
    await gm.card.press("Take 2", { of: "Bo" });
    await fight.nextRound();
  }
  gm.sees(ada, { [MANA]: 0 });
  gm.sees(bo, { [HP]: 0 });
});

test("You cast without Mana only when you have none", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 0, max: 3 } });
  const item = await learn(gm, ada, { prepared: true });
  const dialog = await p1.open("street.cast", ada, { item });
  expect(await dialog.text()).toMatch(/Without Mana.*100%/);
  expect(catastrophesOn(await dialog.confirm())).toBe(1);
  gm.sees(item, { "system.used": true });

  expect(await p1.act("street.cast", ada, { item, extraMana: 1 })).toBeNull();
  expect(p1.notices.at(-1)).toContain("can't be overcharged");
  expect(await p1.act("street.maleficence", ada)).toBeNull();
  expect(p1.notices.at(-1)).toContain("That takes 1 Mana");
  await gm.update(ada, { [MANA]: 2 });
  expect(await p1.act("street.cast", ada, { item, extraMana: 2 })).toBeNull();
  expect(p1.notices.at(-1)).toContain("That takes 3 Mana");
  expect(gm.cards).toHaveLength(1);

  // With Mana in hand, the dialog has no way to keep it.
  const paying = await p1.open("street.cast", ada, { item });
  expect(await paying.text()).not.toContain("Without Mana");
  expect(catastrophesOn(await paying.confirm())).toBe(0);
  gm.sees(ada, { [MANA]: 1 });
});

test("Each extra Mana moves a spell's dice up a size, from d4 to d12, and then adds a die, unless the spell says otherwise", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 40, max: 40 } });
  async function diceFor(item: string, extraMana: number) {
    const [{ sides, faces }] = (await p1.act("street.cast", ada, { item, extraMana })).record.steps;
    return `${faces[0].length}d${sides[0]}`;
  }
  const scaling = await learn(gm, ada, { dice: "1d4" });
  for (const [extraMana, dice] of ["1d4", "1d6", "1d8", "1d10", "1d12", "2d12", "3d12"].entries()) {
    expect(await diceFor(scaling, extraMana)).toBe(dice);
  }
  expect(await diceFor(await learn(gm, ada, { dice: "1d4", scales: false }), 2)).toBe("1d4");
});

test("Where extra Mana buys time or something else, it buys time unless you say otherwise", async ({ gm, p1 }) => {
  const { ada, item } = await duel(gm, "Transfer of Liability");
  p1.willRoll(d(20, 1, 1));
  await p1.act("street.cast", ada, { item, extraMana: 2 });
  expect(on(p1, ada)).toEqual(["Not liable: 3 days left"]);
  await (await p1.open("street.cast", ada, { item })).set({ extraMana: 2, otherMana: 1 }).confirm();
  expect(on(p1, ada)).toEqual(["Not liable: 2 days left"]);
});

test("A round is six seconds, and downtime counts as a day", async ({ gm, p1, table }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  await put(gm, ada, "abilities.body", 1, { rounds: 2 });
  await table.advanceTime(11);
  expect(on(gm, ada)).toHaveLength(1);
  await table.advanceTime(1);
  expect(on(gm, ada)).toEqual([]);

  await p1.act("street.cast", ada, {
    item: await gm.give(ada, "street-grimoires", "Binding Agreement"),
    targets: [foe],
  });
  await put(gm, foe, "abilities.body", 1, { unit: "rest" });
  const dialog = await gm.open("street.partyDowntime", null);
  expect(await dialog.text()).toContain("Conditions that end on ThugOdd");
  await dialog.confirm();
  expect([on(gm, ada), on(gm, foe)]).toEqual(Array(2).fill(["Under contract: 6 days left"]));
});

test("Damage for each turn waits on a card, so that its victim has the turn to be rid of it", async ({ gm, p1 }) => {
  const { ada, foe, item, fight } = await duel(gm, "Compound Interest");
  p1.willRoll(d(4, 2));
  await p1.act("street.cast", ada, { item, targets: [foe] });
  await gm.card.press("Take 2");
  expect(gm.cards).toHaveLength(1);
  await fight.nextTurn();
  expect(gm.card.text).toContain("In arrears");
  await gm.card.press("Take 1");
  gm.sees(foe, { [HP]: 17 });
  await fight.nextTurn();
  await fight.nextTurn();
  const due = gm.card;
  expect([gm.cards.length, due.buttons]).toEqual([3, expect.arrayContaining(["Take 1"])]);
  await gm.act("core.endConditions", foe, { ended: [gm.read(foe, "system.conditions")[0].id] });
  expect(due.buttons).not.toContain("Take 1");
});

test("Each victim of a catastrophe rolls their own damage, and a save avoids all of it", async ({ gm }) => {
  const { ada, foe, card, takeUp } = await suffer(gm, "Dead Air", 2, d(4, 3), d(20, 1), d(4, 2), d(20, 20));
  expect(on(gm, ada)).toEqual(["Glowing pink: Until downtime"]);
  await card.press(/^Save/);
  await takeUp(foe);
  await card.press(/^Save/);
  expect(card.text).toMatch(/Takes nothing.*Takes all 2/);
  expect([gm.read(ada, HP), gm.read(foe, HP)]).toEqual([6, 3]);
});

test("Seizing exactly what is left is within the pool", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const place = await currentPlace(gm, 6);
  p1.willRoll(d(20, 9));
  const card = await p1.act("street.seize", ada, { amount: 6 });
  expect(card.text).toMatch(/The place gives it up.*Psyche save for seizing.*Failure/);
  expect(catastrophesOn(card)).toBe(1);
  gm.sees(ada, { "system.mana": { value: 9, max: 3 } });
  gm.sees(place, { "system.pool.value": 0 });
  await p1.act("street.downtime", ada);
  gm.sees(ada, { [MANA]: 3 });
});

test("A spell's catastrophe comes from its grimoire", async ({ gm, p1 }) => {
  await p1.act("street.create", null, { name: "Ada", grimoire: GRIMOIRE });
  const ada = p1.user.character.uuid;
  gm.sees(ada, { "system.grimoire": GRIMOIRE });
  await gm.update(ada, { [MANA]: 0 });
  await currentPlace(gm, 0);
  const deadAir = gm.world.packEntries("streetGrimoire").find(({ name }) => name === "Dead Air").uuid;
  for (const [action, choices, entry] of [
    ["street.cast", { item: await learn(gm, ada, { grimoire: deadAir }) }, "Hot Mic"],
    ["street.cast", { item: await learn(gm, ada, { grimoire: "" }) }, "Burst Main"],
    ["street.seize", {}, "Burst Main"],
    ["street.catastrophe", {}, "Burst Main"],
  ] as const) {
    p1.willRoll(d(6, 1));
    expect((await p1.act(action, ada, choices)).text).toContain(entry);
  }
});

test("When creation rolls the same spell twice, you get the next one in the grimoire", async ({ gm, p1 }) => {
  const listed = (await gm.world.load(GRIMOIRE)).system.spells;
  const names = await Promise.all(listed.map(async (uuid) => (await gm.world.load(uuid)).name));
  p1.willRoll(d(12, 1, 1, 1), d(6, 1), d(12, 11, 11, 11));
  await p1.act("street.create", null, { name: "Ada", grimoire: GRIMOIRE });
  const known = p1.user.character.items.contents;
  // After the last spell comes the first.
  expect(known.map(({ name }) => name)).toEqual([names[10], names[11], names[0]]);
  expect(known.map(({ system }) => system.ready)).toEqual([true, false, false]);
});

test("Gaining a Level raises current Mana and Hit Protection along with their maximums", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 2, max: 6 }, mana: { value: 1, max: 3 } });
  p1.willRoll(d(4, 3));
  await p1.act("street.level", ada);
  gm.sees(ada, { "system.level": 2, "system.hp": { value: 5, max: 9 }, "system.mana": { value: 2, max: 4 } });
});

test("The dead regain nothing, from healing or from downtime", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2", { mana: { value: 1, max: 3 } })];
  const waiting = await p1.act("street.attack", ada, { targets: [bo] });
  await p2.act("street.damage", bo, { amount: 7 });
  await gm.act("street.die", bo);
  expect(p2.cardFor(waiting).text).toContain("No longer applies. They are dead.");

  expect((await p2.act("street.heal", bo, { amount: 3 })).text).toMatch(/Regains nothing.*Bo is dead/);
  expect((await p2.act("street.downtime", bo)).text).toContain("The dead recover nothing");
  expect((await gm.act("street.partyDowntime", null, { targets: [ada, bo] })).text).toContain("They are dead");
  gm.sees(bo, { [HP]: 0, [MANA]: 1, statuses: ["senseless", "dead"] });
});

test("A blind seizure draws on what the place holds when it is revealed", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const place = await currentPlace(gm, 3);
  p1.setMode("blind");
  const blind = gm.cardFor(await p1.act("street.seize", ada, { amount: 2 }));
  await p2.act("street.seize", bo, { amount: 2 });
  await blind.reveal();
  expect(p1.cardFor(blind).text).toContain("The place runs dry");
  expect(p1.cardFor(blind).text).not.toContain("There was enough");
  expect(catastrophesOn(blind)).toBe(1);
  expect([ada, bo].map((each) => gm.read(each, MANA))).toEqual([3, 5]);
  gm.sees(place, { "system.pool.value": 0 });

  await blind.overrule({ verdict: "within" });
  gm.sees(ada, { [MANA]: 5 });
});
