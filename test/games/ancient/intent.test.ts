// Casting that starts from what the spell is to do.
import { expect } from "vitest";
import { extended } from "../../../src/dice/index.ts";
import { testsOf } from "../../memory/index.ts";
import {
  BOTCH,
  counterWith,
  factsOf,
  give,
  giveSet,
  GONE,
  hits,
  sorcerer,
  stockOf,
  SUCCESSES,
  WILLPOWER,
} from "./cast.ts";

const test = testsOf("ancient");
const levels = (card) =>
  factsOf(card, "ancient.release").rows.flatMap((row) => (row.level ? `${row.aspect} ${row.level}` : []));

test("the dialog prices what is asked for, and gives the exact odds of getting it", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const foes = [await sorcerer(gm, "Bo", "Player2"), await sorcerer(gm, "Cy", "Player2")];
  const dialog = await p1.open("ancient.cast", ada);
  expect(await dialog.text()).toContain("This takes 1 success");
  expect(dialog.field("aspect1").options.at(-1)).toMatchObject({ label: "10 dice, lethal", hint: "5 successes" });

  dialog.set({ aspect1: 3, aspect2: 1, aspect5: true, targets: foes });
  expect(await dialog.text()).toMatch(/This takes 8 successes[^]*Targets \(2 successes\)[^]*Green fire/);
  const within = (rolls) => expect.closeTo(extended({ dice: 10, difficulty: 9, goal: 8, rolls, botchEnds: true }), 12);
  expect((await dialog.preview()).odds!.slice(0, 2).map(({ chance }) => chance)).toEqual([within(8), within(1)]);
  const labels = dialog.fields.map(({ label }) => label);
  expect(labels).toEqual([...new Set(labels)]);
  expect(
    await dialog
      .set({ aspect3: 1 })
      .set({ targets: foes.slice(1) })
      .text(),
  ).toContain("This takes 7 successes");
  await dialog.dismiss();
  p1.sees(ada, { [WILLPOWER]: 8 });
});

test("each further roll costs Willpower, and the release is what was asked for", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Telekinesis"]);
  const bo = await sorcerer(gm, "Bo", "Player2");
  p1.willRoll(hits(1));
  const first = (await p1.act("ancient.cast", ada, { aspect1: 2, aspect2: 1, targets: [bo] }))!;
  expect(first.text).toContain("Successes so far: 1 of 3");
  p1.willRoll(hits(4));
  await first.press(/Roll again/);
  const second = p1.card;
  p1.sees(ada, { [WILLPOWER]: 6 });
  expect(first.buttons.join()).not.toMatch(/Roll again/);
  expect(second.text).toContain("with 2 successes to spare");

  await second.press(/^Release/);
  const released = p1.card;
  expect(levels(released)).toEqual(["Weight 2", "Finesse 1"]);
  expect(released.record.steps[0].choices.targets).toEqual([bo]);
  p1.sees(ada, { [WILLPOWER]: 7 });
});

test("a spell waits for those who noticed it, and one that is countered offers less", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Telekinesis"]);
  const bo = await sorcerer(gm, "Bo", "Player2");
  p1.willRoll(hits(4));
  const card = (await p1.act("ancient.cast", ada, { aspect1: 3, aspect2: 1 }))!;
  const spell = factsOf(card).uuid;
  const release = () => card.view.steps[1]!.offers![0];
  expect(release()).toMatchObject({ action: "ancient.release", isSettled: true });
  await gm.act("ancient.notice", ada, { targets: [bo] });
  expect(release()).toMatchObject({ action: "ancient.release", isSettled: false });

  await counterWith(gm, bo, spell, 2);
  gm.sees(spell, { [SUCCESSES]: 2 });
  expect(card.buttons.join()).toMatch(/Roll again/);
  expect(levels(await p1.act("ancient.release", ada))).toEqual(["Weight 1", "Finesse 1"]);
});

test("a botch on the first roll loses the spell, and Undo takes all of it back", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Telekinesis"]);
  p1.willRoll(BOTCH);
  const card = (await p1.act("ancient.cast", ada))!;
  p1.sees(factsOf(card).uuid, GONE);
  p1.sees(ada, { [WILLPOWER]: 7 });
  await card.undo();
  p1.sees(factsOf(card).uuid, GONE);
  p1.sees(ada, { [WILLPOWER]: 8 });
});

test("with no Willpower, reagents pay, and with neither nothing is begun", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Telekinesis"], { willpower: { value: 0, max: 8 } });
  const dialog = await p1.open("ancient.cast", ada);
  expect(await dialog.text()).toContain("no Willpower left");
  await dialog.dismiss();
  const stacks = await giveSet(gm, ada);
  p1.willRoll(hits(1));
  await p1.act("ancient.cast", ada);
  expect(stockOf(gm, stacks)).toBe(0);
});

test("a Circle adds its successes and its rolls to what is asked for", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await give(gm, ada, "schools", "Telekinesis", { circle: 2 });
  p1.willRoll(hits(10));
  const card = (await p1.act("ancient.cast", ada, { circle: 2, aspect1: 2 }))!;
  expect(card.text).toContain("10 of 22");
  await gm.cardFor(card).overrule({ verdict: 22 }, 1);
  expect(card.text).toContain("Its Circle takes 1 more roll.");
  expect(card.buttons.join()).not.toMatch(/Release/);
});
