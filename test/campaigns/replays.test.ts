// Campaigns that once showed a fault in Undo, shrunk. If a change to a cast or a move makes one tell another story, it fails.
import { expect, test } from "vitest";
import { act } from "./moves/acting.ts";
import { answer, reveal, takeUpOffer } from "./moves/cards.ts";
import { actTogether } from "./moves/crowds.ts";
import { deleteByHand, editByHand, fight, handOver } from "./moves/table.ts";
import { play, type Script } from "./play.ts";
import { stageOf, stageWith } from "./stage.ts";

interface Replay extends Script {
  game: string;
  /** The action of each card. */
  cards: string[];
  /** The cards whose Undo is pressed at the end. The rest go with them. */
  undone: string;
}

const REPLAYS: Record<string, Replay> = {
  "a later cost hides a lowered maximum": {
    game: "street",
    seed: 1487245610,
    moves: [236149872, 1150191332, -1647792146],
    kinds: [act, act, act],
    cards: ["maleficence", "create", "cast"],
    undone: "1",
  },
  "an older card rests on one that was answered late": {
    game: "openquest",
    seed: 605650210,
    moves: [-1057882756, -1736362327, 1530891333, 936306782, 367177835],
    kinds: [act, act, takeUpOffer, act, takeUpOffer],
    cards: ["destroy", "create", "create"],
    undone: "3",
  },
  "a skipped step has ended a casting": {
    game: "openquest",
    seed: -1478022035,
    moves: [-1041063523, 1501536660, 1671509589, 1197798759, 852039724],
    kinds: [fight, act, act, act, reveal],
    cards: ["cast", "cast", "cast"],
    undone: "3, 1",
  },
  "cards that are undone as one have lowered a maximum": {
    game: "ancient",
    seed: 122384326,
    moves: [-748476510, -977513331, -2051630684, 1995068167, 2099959755, -2019608783],
    kinds: [act, answer, act, answer, answer, act],
    cards: ["notice", "notice", "create"],
    undone: "2",
  },
  "cards that are undone as one have added to a list and emptied it": {
    game: "sorcerer",
    seed: -430744443,
    moves: [
      -213773541, 1432218686, -1210128942, 259301875, 1585833348, 522725862, -1342742351, -2029265203, -146176146,
    ],
    kinds: [act, act, act, answer, answer, takeUpOffer, answer, act, answer],
    cards: ["prime", "attack", "hypnotise", "roll", "partyRest"],
    undone: "2, 3, 1",
  },
};

test.for(Object.entries(REPLAYS))("%s", async ([, { game, cards, undone, ...script }]) => {
  const { faults, records, story } = await play(await stageWith(game, ...new Set(cards)), script);
  expect([...faults]).toEqual([]);
  expect([...records.values()].map(({ steps }) => steps[0].action)).toEqual(cards.map((verb) => `${game}.${verb}`));
  expect(story.at(-1)?.split(": ")[1]).toBe(undone);
});

test("one card has moved the turn by other games' initiative, and then set it", { timeout: 60_000 }, async () => {
  const moves = [-521545051, 55, 1027115215, -1500174471, 798729204];
  const kinds = [act, act, actTogether, answer, answer];
  const { faults, records } = await play(await stageOf("mixed"), { seed: 1609503616, moves, kinds });
  expect([...faults]).toEqual([]);
  const actions = [...records.values()].at(-1)!.steps.map(({ action }) => action);
  expect(actions).toEqual(expect.arrayContaining(["openquest.initiative", "sorcerer.throw"]));
});

// Check 2 once took these for faults. Undo keeps a newcomer rather than lose something, and says so.
const KEPT: Record<string, Script & { game: string; verb: string; says: RegExp }> = {
  "a newcomer is kept who holds a deleted character's item": {
    game: "awakening",
    verb: "npc",
    seed: 1837815715,
    moves: [534797238, 51093322, 1040414003],
    kinds: [act, handOver, deleteByHand],
    says: /A stranger/,
  },
  "a new demon is kept with all of its items, for the same reason": {
    game: "sorcerer",
    verb: "create",
    seed: 1755935612,
    moves: [1075199641, 19, 26],
    kinds: [act, handOver, deleteByHand],
    says: /Imp/,
  },
  "an edited creature is kept, and its spell's link to it": {
    game: "ancient",
    verb: "release",
    seed: 1046961840,
    moves: [-1489502285, 1308104756],
    kinds: [act, editByHand],
    says: /3d6/,
  },
};

test.for(Object.entries(KEPT))("%s", async ([, { game, verb, says, ...script }]) => {
  const { faults, gm } = await play(await stageWith(game, verb), script);
  expect([...faults]).toEqual([]);
  expect(gm.cards[0]!.view.missed).toMatch(says);
});

test("an edited creature keeps its spell too, without which it would be dismissed", async () => {
  const script = {
    seed: -470175008,
    moves: [554725044, -1925391891, 627616729],
    kinds: [act, takeUpOffer, editByHand],
  };
  const { faults, gm } = await play(await stageOf("ancient"), script);
  expect([...faults]).toEqual([]);
  expect(gm.cards.map(({ view }) => view.missed)).toEqual([
    expect.stringContaining("Hedgework"),
    expect.stringContaining("wisp"),
  ]);
});

test("a token may inherit from a standing card the condition that an undone one gave it", async () => {
  const script = { seed: -2000951333, moves: [-1470800073, 2061621753, -394259913] };
  const { faults, records } = await play(await stageOf("ancient"), script);
  expect([...faults]).toEqual([]);
  const cards = [...records.values()].map(({ steps: [{ action, actor }] }) => [action, actor!.includes(".Token.")]);
  expect(cards).toEqual([
    ["ancient.blind", false],
    ["ancient.recover", false],
    ["ancient.blind", true],
  ]);
});
