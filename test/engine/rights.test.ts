import { currentPlace, HP, MANA, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, testsOf } from "../memory/index.ts";

const test = testsOf("street");

test("the applier refuses what no card or ownership entitles a player to", async ({ gm, p1, p2 }) => {
  const [ada, bo, boss] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2"), await thug(gm)];
  gm.willRoll(d(6, 2, 2));
  const { id: card } = await gm.act("street.maleficence", boss, { area: true, targets: [ada, bo] });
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
    "Ada has no such item (Spell).": [{ ...act, action: "street.cast", choices: { item: gm.itemOf(bo, "Brick") } }],
    "Opposed save can only be answered on a card.": [{ ...act, action: "street.contest" }],
    "Check “amount”. It must be a whole number from 0 to 999.": [
      { ...act, action: "street.damage", choices: { amount: -5 } },
    ],
    "Things changed while the dice were in the air. Nothing was spent; try again.": [
      { ...act, action: "street.maleficence", faces: [[60, 6]] },
    ],
  };
  for (const [refusal, orders] of Object.entries(refused)) {
    for (const each of orders) expect(await p1.send(each)).toMatchObject({ refusal });
  }

  // What a request has settled stays settled.
  await p1.send({ kind: "answer", card, step: 1, choices: { amount: 0, decline: true }, faces: [] });
  p2.sees(ada, { [HP]: 2, [MANA]: 3 });
  p2.sees(bo, { [HP]: 6 });
  expect(p2.cards).toHaveLength(1);
});

test("a macro's mistakes are named, and change nothing", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const crowd = Array.from({ length: 101 }, (_, index) => `Actor.${index}`);
  for (const [action, choices, message] of [
    ["street.fly", {}, "no action called “street.fly”"],
    ["street.save", { ability: "luck" }, "Check “ability”. It must be"],
    ["street.save", { abilty: "body" }, "no choice called “abilty”"],
    ["street.damage", { amount: 2.5 }, "Check “amount”. It must be a whole number"],
    ["street.maleficence", { area: true, targets: crowd }, "at most 100 targets"],
  ] as const) {
    expect(await gm.act(action, ada, choices)).toBeNull();
    expect(gm.notices.splice(0)).toEqual([expect.stringContaining(message)]);
  }
  expect(gm.cards).toEqual([]);
});

test("with no GM, a player acts on their own character, and nothing else", async ({ gm, p1 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const item = gm.itemOf(ada, "Brick");
  await currentPlace(gm, 6);
  gm.user.active = false;

  expect(await p1.act("street.seize", ada)).toBeNull();
  expect(await p1.act("street.cast", ada, { item, targets: [bo] })).toBeNull();
  expect(p1.notices).toEqual([expect.stringContaining("needs a GM"), expect.stringContaining("needs a GM")]);
  p1.sees(ada, { [MANA]: 3 });

  p1.willRoll(d(8, 1), d(20, 20));
  const card = await p1.act("street.cast", ada, { item, careful: false });
  expect(card.html).toContain("<blockquote");
  p1.sees(ada, { [MANA]: 2 });
  await card.press("Undo");
  p1.sees(ada, { [MANA]: 3 });
});

test("a world in an older format waits for a GM, and one in a newer format is left alone", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  gm.user.active = false;
  for (const [format, refusal] of [
    [gm.world.format - 1, "needs a GM"],
    [gm.world.format + 1, "newer version"],
  ] as const) {
    gm.world.format = format;
    expect(await p1.act("street.damage", ada, { amount: 1 })).toBeNull();
    expect(p1.notices.at(-1)).toContain(refusal);
  }
  p1.sees(ada, { [HP]: 6 });
});

test("nothing is played in a world that a GM's tab has failed to save in today's format", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  gm.world.format--;
  expect(await p1.act("street.damage", ada, { amount: 1 })).toBeNull();
  expect(p1.notices).toEqual([expect.stringContaining("in its new format")]);
});
