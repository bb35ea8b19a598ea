// For each kind of roll, the odds in its dialog are the share of all throws that its `judge` grades that way.
import { actionWithId, parseChoices, previewFor, situationOf, takeSnapshot } from "../../src/engine/index.ts";
import { expect, GAMES, type Seat, testsOf } from "../memory/index.ts";
import { everyThrow } from "../support/property.ts";

const test = testsOf(...GAMES);

/** For each line of the odds, the verdicts that it speaks of. */
type Lines = ((verdict: any) => boolean)[];

function among(...verdicts: string[]): Lines[number] {
  return (verdict) => verdicts.includes(verdict);
}

/** `barsOf` says which verdicts each bar of its chart counts, by the bar's label. */
async function expectOdds(
  gm: Seat,
  id: string,
  uuid: string,
  given: object,
  lines: Lines,
  barsOf?: (label: number) => Lines[number],
) {
  const [action, actor] = [actionWithId(id), gm.world.find(uuid)];
  const choices = parseChoices(action, { ...given });
  const { odds = [], chart } = await previewFor(gm, action, actor, choices);
  const { facts, roll } = await takeSnapshot(action, situationOf(gm, action, actor, choices));
  const { groups } = roll!.dice;
  const throws = everyThrow(groups.flatMap(({ count, sides }) => Array(count).fill(sides)));
  const verdicts = throws.map((all) =>
    action.judge({ choices, facts, faces: groups.map(({ count }) => all.splice(0, count)) }),
  );
  const share = (counts: Lines[number]) => expect.closeTo(verdicts.filter(counts).length / verdicts.length, 9);

  const what = `${id} with ${JSON.stringify(given)}`;
  expect(
    odds.slice(0, lines.length).map(({ chance }) => chance),
    what,
  ).toEqual(lines.map(share));
  if (barsOf)
    expect(
      chart!.bars.map(({ chance }) => chance),
      what,
    ).toEqual(chart!.bars.map(({ label }) => share(barsOf(Number(label)))));
}

function person(gm: Seat, type: string, system: object = {}): Promise<string> {
  return gm.create("Actor", { name: "Ada", type, system }, { Player1: 3 });
}

test("a save on a d20", async ({ gm }) => {
  for (const body of [0, 1, 9, 19, 20, 25]) {
    const mage = await person(gm, "streetMage", { abilities: { body } });
    await expectOdds(gm, "street.save", mage, { ability: "body" }, [among("success")]);
  }
});

test("a pool of successes, where 1s cancel and where they don't", async ({ gm }) => {
  for (const expert of [false, true]) {
    const ada = await person(gm, "ancientSorcerer", {
      attributes: { wits: 1 },
      abilities: { occult: { rating: 1, expert } },
    });
    for (const [bonus, difficulty] of [
      [0, 3],
      [1, 6],
      [2, 9],
      [-1, 10],
    ]) {
      const choices = { ability: "occult", bonus, difficulty };
      await expectOdds(
        gm,
        "ancient.roll",
        ada,
        choices,
        [(net) => net > 0, (net) => net < 0],
        (count) => (net) => Math.max(0, net) === count,
      );
    }
  }
});

test("a soak", async ({ gm }) => {
  const ada = await person(gm, "ancientSorcerer", { attributes: { stamina: 3 }, health: { value: 2, max: 7 } });
  for (const amount of [1, 2, 4])
    await expectOdds(gm, "ancient.soak", ada, { amount, kind: "bashing" }, [(left) => left === 0, (left) => left >= 2]);
});

test("a reagent's concept on a d100", async ({ gm }) => {
  const ada = await person(gm, "ancientSorcerer");
  const item = await gm.createIn(ada, "Item", { name: "Salt", type: "ancientReagent" });
  await expectOdds(gm, "ancient.concepts", ada, { item }, [among("player")]);
});

test("a percentile test, and an attack", async ({ gm }) => {
  const lines = [among("critical", "success"), among("critical"), among("fumble")];
  for (const points of [-100, 0, 35, 100]) {
    const ada = await person(gm, "openquestCharacter", { skills: { perception: points, unarmedCombat: points } });
    for (const difficulty of [-50, 0, 20])
      for (const id of ["openquest.test", "openquest.attack"]) await expectOdds(gm, id, ada, { difficulty }, lines);
  }
});

test("two dice against a DC, with Advantage and Disadvantage", async ({ gm }) => {
  const ada = await person(gm, "awakeningNeonate");
  const lines = ["strong", "success", "partial", "failure"].map((grade) => among(grade));
  for (const dc of [5, 9, 13])
    for (const edge of [{}, { advantage: 1 }, { disadvantage: 2 }])
      await expectOdds(gm, "awakening.roll", ada, { dc, ...edge }, lines);
});

test("two dice against a total to beat", async ({ gm }) => {
  const [ada, bo] = [await person(gm, "awakeningNeonate"), await person(gm, "awakeningNeonate")];
  for (let times = 0; times < 5; times++) {
    const { choices } = (await gm.act("awakening.oppose", ada, { targets: [bo] }))!.record.steps[1]!;
    await expectOdds(gm, "awakening.contest", bo, choices, [among("failure")]);
  }
});

test("a pool against a pool, and against dice that have fallen", async ({ gm }) => {
  await gm.setSetting("sorcererDieSize", 4);
  const wins = [(victories: number) => victories > 0];
  for (const will of [1, 2, 3]) {
    const [ada, bo] = [
      await person(gm, "sorcererSorcerer", { will }),
      await person(gm, "sorcererSorcerer", { will: 2 }),
    ];
    for (const against of [1, 2, 3])
      await expectOdds(gm, "sorcerer.roll", ada, { against }, wins, (count) => (victories) => victories === count);
    const { choices } = (await gm.act("sorcerer.roll", ada, { targets: [bo] }))!.record.steps[1]!;
    await expectOdds(gm, "sorcerer.oppose", bo, choices, [(victories) => victories < 0]);
  }
});
