import { defineRoll } from "../rolling/rules";
import { HUMANITY_ROLL, humanityGained } from "./rules";

export const humanityGain = defineRoll({ ...HUMANITY_ROLL, kind: "gain", stakes: humanityGained });
