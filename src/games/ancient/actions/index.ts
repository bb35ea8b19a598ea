import type { AnyAction } from "../../../core/actions/action";
import { blind, decay } from "./afflictions";
import { complete, raise } from "./complete";
import { concepts } from "./concepts";
import { counter, notice } from "./counter";
import { create } from "./create";
import { declare } from "./declare";
import { end } from "./end";
import { damage, die, heal, soak } from "./harm";
import { release } from "./release";
import { challenge, resist } from "./resist";
import { recover, rest } from "./rest";
import { attack, initiative, roll } from "./rolls";
import { precast, shape } from "./shape";
import { unmake } from "./unmake";
import { restart, work } from "./work";

const spells = [declare, shape, precast, release, end, notice, counter, resist, challenge];
const workings = [work, complete, raise, restart, unmake, concepts];
const fights = [roll, attack, initiative, damage, soak, blind, decay, heal, die];

export const actions: AnyAction[] = [...spells, ...workings, ...fights, create, recover, rest];
