// Campaigns that once showed a fault in Undo, shrunk. A change to a cast or a move can make one tell another story.
import { expect, test } from "vitest";
import { play } from "./play.ts";
import { stageOf } from "./stage.ts";

const REPLAYS: Record<string, [stage: string, seed: number, ...moves: number[]]> = {
  "a later cost hides a lowered maximum": ["street", 1487245610, 236149872, 1150191332, -1647792146],
  "an older card rests on one that was answered late": [
    "openquest",
    605650210,
    -1057882756,
    -1736362327,
    1530891333,
    936306782,
    367177835,
  ],
  "a skipped step has ended a casting": [
    "openquest",
    -1478022035,
    -1041063523,
    1501536660,
    1671509589,
    1197798759,
    852039724,
  ],
  "cards that are undone as one have lowered a maximum": [
    "ancient",
    122384326,
    -748476510,
    -977513331,
    -2051630684,
    1995068167,
    2099959755,
    -2019608783,
  ],
  "cards that are undone as one have added to a list and emptied it": [
    "sorcerer",
    -430744443,
    -213773541,
    1432218686,
    -1210128942,
    259301875,
    1585833348,
    522725862,
    -1342742351,
    -2029265203,
    -146176146,
  ],
};

test.for(Object.entries(REPLAYS))("%s", async ([, [stage, seed, ...moves]]) => {
  expect([...(await play(await stageOf(stage), { seed, moves })).faults]).toEqual([]);
});
