import type { AnyAction } from "../../../core/actions/action";
import { cast } from "./cast";
import { channel, shape } from "./channel";
import { chapterEnd, gameEnd, goal, rest } from "./chapter";
import { create, meaning, npc } from "./create";
import { draw, read } from "./draw";
import { defend, petition, release, reply } from "./fight";
import { learn, reflect } from "./growth";
import { die, exhaust, harm, heal, sleep } from "./harm";
import { contest, opposedMoves } from "./oppose";
import { judge, legend, roll, test } from "./roll";
import { pay } from "./stakes";

export const actions: AnyAction[] = [
  [create, meaning, npc],
  [draw, read, channel, shape, cast],
  [roll, test, judge, pay, legend, ...opposedMoves, contest],
  [defend, release, petition, reply, harm, heal, die, exhaust, sleep],
  [chapterEnd, rest, reflect, learn, goal, gameEnd],
].flat();
