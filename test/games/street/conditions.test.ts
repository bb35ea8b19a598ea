// What spells, catastrophes, Maleficence and things leave on people.
import { conditionsShown, whyCannotAct } from "../../../src/engine/index.ts";
import { currentPlace, GRIMOIRE, HP, mage, MANA } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { changing, duel, on, put, suffer } from "./conditions.ts";
import { learn, stepsOf, turnLeft } from "./helpers.ts";

const test = testsOf("street");

const SORE = { name: "Sore", unit: "rest", changes: changing("abilities.body", -2) };

// What is left on the caster, and on a target who fails the save. Each die shows 3.
const SPELLS: Record<string, [own?: string, theirs?: string]> = {
  "Service Door": ["1 minute left"],
  "Bleed the Radiators": ["2 rounds left"],
  "Loose Masonry": [],
  "That'll Hold": [],
  "Wet Floor": ["1 minute left"],
  "Out of Order": ["3 minutes left"],
  "Thin Walls": ["10 minutes left"],
  "Here About the Boiler": ["60 minutes left", "60 minutes left"],
  Subsidence: ["3 rounds left", "1 round left"],
  "One More Flight": ["3 minutes left", "3 minutes left"],
  "Ask the Damp": [],
  "Box Room": ["60 minutes left"],
  Feedback: [undefined, "10 minutes left"],
  "Name in Lights": [undefined, "Until downtime"],
  "Seven-Second Delay": ["3 rounds left"],
  "Long-Time Listener": [undefined, "60 minutes left"],
  "You're On the Air": [undefined, "Until the scene ends"],
  "Reverse the Charges": [],
  "Studio Audience": ["10 minutes left", "10 minutes left"],
  "Traffic and Weather": ["30 minutes left"],
  "Another Chance to See": ["10 minutes left"],
  Closedown: ["3 rounds left"],
  "Floor Filler": [undefined, "3 rounds left"],
  "Badly Dubbed": [],
  Repossession: [],
  "Compound Interest": [undefined, "Until the scene ends"],
  "Pound of Flesh": [undefined, "Until downtime"],
  "Bridging Loan": [],
  "Binding Agreement": ["7 days left", "7 days left"],
  "Credit Check": [],
  "Funny Money": ["3 minutes left"],
  "Please Hold": [undefined, "3 rounds left"],
  "Change of Address": [],
  "Payment Holiday": ["3 rounds left"],
  "Removal Men": ["10 minutes left"],
  "Transfer of Liability": ["24 hours left", "24 hours left"],
};

for (const [name, [own, theirs]] of Object.entries(SPELLS)) {
  test(`${name} lasts as its text says`, async ({ gm, p1 }) => {
    const { ada, foe, item } = await duel(gm, name);
    const { dice, save } = gm.read(item, "system");
    const [count, sides] = dice.split("d").map(Number);
    if (dice) p1.willRoll(d(sides, ...Array(count).fill(3)));
    await p1.act("street.cast", ada, { item, targets: [foe] });
    if (save !== "none") gm.willRoll(d(20, 20));
    const waiting = gm.card.record.steps.findIndex(({ state }) => state === "open");
    if (waiting >= 0) await gm.card.answer(waiting);
    const left = (uuid: string) => conditionsShown(gm, gm.world.find(uuid)).map((each) => each.left);
    expect([left(ada), left(foe)]).toEqual([own ? [own] : [], theirs ? [theirs] : []]);
  });
}

test("the ready characters' spells carry what the compendium's do", async ({ gm }) => {
  for (const [pack, name] of [
    ["street-mages", "Agnes Okonkwo"],
    ["street-foes", "Mr Tallow"],
  ]) {
    expect(gm.read(gm.itemOf(await gm.import(pack, name), "Please Hold"), "system.carries")).toMatchObject([
      { name: "On hold" },
    ]);
  }
});

test("Please Hold stops its victim until they take damage", async ({ gm, p1 }) => {
  const { ada, foe, item } = await duel(gm, "Please Hold");
  await p1.act("street.cast", ada, { item, targets: [foe] });
  gm.willRoll(d(20, 20));
  await gm.card.press("Save");
  await gm.act("street.damage", foe, { amount: 0 });
  expect(whyCannotAct(gm.world, gm.world.find(foe))).toBe("On hold");
  const blow = await gm.act("street.damage", foe, { amount: 1 });
  expect([on(gm, foe), blow.text]).toEqual([[], expect.stringContaining("On hold ends")]);
  await blow.undo();
  expect(on(gm, foe)).toHaveLength(1);
});

test("That'll Hold, cast on a thing, heals nobody and is counted down", async ({ gm, p1 }) => {
  const { ada, item } = await duel(gm, "That'll Hold");
  const card = await (await p1.open("street.cast", ada, { item })).choose("on a thing").confirm();
  expect(card.text).not.toContain("healing");
  expect(on(p1, ada)).toEqual(["Taped up: 10 minutes left"]);
});

test("a condition takes a quick action, and moves initiative and damage", async ({ gm, p1 }) => {
  const { ada, fight } = await duel(gm);
  await put(gm, ada, "modifiers.actions", -1);
  expect(turnLeft(fight, ada)).toBe("1 quick action");
  expect((await p1.act("street.spend", ada, { speed: "full" })).text).toContain("needs the whole turn");
  await put(gm, ada, "modifiers.initiative", 3);
  p1.willRoll(d(20, 5));
  expect((await p1.act("street.initiative", ada)).text).toMatch(/Acts on 18/);
  expect(p1.card.text).toContain("Odd: Initiative +3");
  await put(gm, ada, "modifiers.damage", 2);
  p1.willRoll(d(4, 1), d(8, 2), d(6, 1, 2));
  for (const [action, choices, total] of [
    ["attack", {}, 3],
    ["cast", { item: p1.itemOf(ada, "Brick") }, 4],
    ["maleficence", {}, 5],
  ] as const) {
    const { text } = await p1.act(`street.${action}`, ada, choices);
    expect(text).toContain(`${total} damage`);
    expect(text).toContain("Odd: Damage dealt +2");
  }
});

test("saves against catastrophe, and their odds, count their own modifier", async ({ gm, p1 }) => {
  const { ada } = await duel(gm);
  await currentPlace(gm, 6);
  await put(gm, ada, "modifiers.holding", -4);
  const cast = await p1.open("street.cast", ada, { item: p1.itemOf(ada, "Knock"), careful: false });
  expect((await cast.preview()).odds[0].chance).toBeCloseTo(0.6);
  expect(await cast.text()).toContain("Saves against catastrophe −4");
  expect(stepsOf(await cast.confirm(), "street.hold")[0].facts.score).toBe(8);
  expect((await (await p1.open("street.seize", ada)).preview()).odds[0].chance).toBeCloseTo(0.8);
});

test("weapons, Maleficence, healing and gear bring what they carry", async ({ gm, p1 }) => {
  const { ada, foe } = await duel(gm);
  const thing = (type: string, trigger: string) =>
    gm.createIn(ada, "Item", { name: "Thing", type, system: { carries: [{ ...SORE, trigger }] } });
  await gm.update(ada, { "flags.sorceries.carries": [{ ...SORE, trigger: "failedSave" }] });
  const salve = await learn(gm, ada, { dice: "1d4", effect: "heal", carries: [{ ...SORE, trigger: "targets" }] });
  gm.willRoll(d(20, 20));
  for (const [action, choices] of [
    ["attack", { item: await thing("streetWeapon", "hit") }],
    ["maleficence", {}],
    ["cast", { item: salve }],
  ] as const) {
    const dialog = await p1.open(`street.${action}`, ada, { ...choices, targets: [foe] });
    expect(await dialog.text()).toContain("Sore");
    await dialog.confirm();
    expect(on(gm, foe)).toEqual([]);
    await gm.card.answer(1);
    gm.sees(foe, { "system.abilities.body": 8 });
    await gm.card.undo();
  }
  const boots = await thing("streetGear", "worn");
  gm.sees(ada, { "system.abilities.body": 8 });
  await gm.update(boots, { "system.worn": false });
  gm.sees(ada, { "system.abilities.body": 10 });
  await p1.act("core.use", ada, { item: await gm.give(ada, "street-gear", "Jar of Fog") });
  expect(on(p1, ada)).toEqual(["Room full of fog: 2 rounds left"]);
});

test("downtime restores the maximums that are left once its conditions have ended", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 0, max: 3 } });
  await put(gm, ada, "mana.max", -5, { unit: "rest" });
  await put(gm, ada, "hp.max", 4, { name: "Stout", unit: "rest" });
  await gm.act("street.heal", ada, { amount: 3 });
  const dialog = await p1.open("street.downtime", ada);
  expect(await dialog.text()).toContain("Conditions that endOdd and Stout");
  const rest = await dialog.confirm();
  gm.sees(ada, { [HP]: 6, [MANA]: 3 });
  await rest.undo();
  gm.sees(ada, { [HP]: 9, [MANA]: 0, "system.hp.max": 10 });
});

test("rolling up afresh ends all conditions", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await put(gm, ada, "abilities.body", 1);
  await p1.act("street.create", ada, { grimoire: GRIMOIRE });
  expect(on(gm, ada)).toEqual([]);
});

test("each shipped catastrophe marks its mage, or takes something", async ({ gm }) => {
  for (const book of ["The Caretaker's Log", "Dead Air", "Final Demand"]) {
    for (const row of [1, 2, 3, 4, 5, 6]) {
      const { ada, card } = await suffer(gm, book, row);
      const { title, toll } = card.record.steps[0].facts.entry as any;
      expect(on(gm, ada).length > 0, title).toBe(!["Floor's Gone", "Named Guarantor"].includes(title));
      expect(toll.damage, title).toBe(
        /(\dd\d) damage/.exec(card.html.split("<blockquote")[1].split("</blockquote")[0])?.[1] ?? "",
      );
    }
  }
});

test("a guarantor loses Mana, or takes damage if they have none", async ({ gm }) => {
  const { ada, foe, card, takeUp } = await suffer(gm, "Final Demand", 3, d(4, 4));
  const broke = await mage(gm, "Bo", "Player2", { mana: { value: 0, max: 3 } });
  await takeUp(foe, broke);
  const pools = () => [ada, foe, broke].map((uuid) => [gm.read(uuid, HP), gm.read(uuid, MANA)]);
  expect(pools()).toEqual([
    [6, 3],
    [5, 1],
    [2, 0],
  ]);
  await card.undo();
  expect(pools()).toEqual([
    [6, 3],
    [5, 2],
    [6, 0],
  ]);
});

test("a toll of Mana or else a save offers that save to whoever has no Mana", async ({ gm, p1, p2 }) => {
  const flags = { sorceries: { mana: 1, save: "psyche" } };
  const results = [{ name: "Dues", range: [1, 6], flags }];
  const catastrophes = await gm.create("RollTable", { name: "Fees", formula: "1d6", results });
  const grimoire = await gm.create("Item", { name: "Ledger", type: "streetGrimoire", system: { catastrophes } });
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 1, max: 3 } });
  expect((await p1.act("street.catastrophe", ada, { grimoire })).buttons).not.toContain("Psyche save");
  gm.sees(ada, { [MANA]: 0 });
  await (await p1.act("street.catastrophe", ada, { grimoire })).press("Psyche save");
  p1.willRoll(d(20, 1));
  await p1.dialog.confirm();
  expect(p1.card.text).toMatch(/Psyche save.*Success/s);
  await gm.act("street.catastrophe", await mage(gm, "Rival", undefined, { mana: { value: 0, max: 3 } }), { grimoire });
  expect([gm.card.text.includes("Psyche save"), p2.card.text.includes("Psyche save")]).toEqual([true, false]);
});

test("a toll that is overruled to nothing doesn't take its payer for someone with no Mana", async ({ gm, p1 }) => {
  const results = [{ name: "Dues", range: [1, 6], flags: { sorceries: { mana: 1, save: "psyche" } } }];
  const catastrophes = await gm.create("RollTable", { name: "Fees", formula: "1d6", results });
  const grimoire = await gm.create("Item", { name: "Ledger", type: "streetGrimoire", system: { catastrophes } });
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 2, max: 3 } });
  const card = await p1.act("street.catastrophe", ada, { grimoire });
  await gm.card.overrule({ verdict: 0 }, 1);
  gm.sees(ada, { [MANA]: 2 });
  expect(card.buttons).not.toContain("Psyche save");
  expect(card.text).toContain("Loses 0 Mana");
});

test("a catastrophe that is overruled to another row throws that row's own dice", async ({ gm }) => {
  const { ada, card } = await suffer(gm, "Dead Air", 1, d(4, 2));
  await card.overrule({ verdict: 4 });
  expect(on(gm, ada)).toEqual(["Mostly static: 2 rounds left"]);
  await card.overrule({ verdict: 1 });
  expect(on(gm, ada)).toEqual(["Whereabouts known: 5 minutes left"]);
});
