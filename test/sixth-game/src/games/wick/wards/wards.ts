import * as v from "valibot";
import { type ConditionKind, defineConsequence, type None, startCondition } from "../../../engine";
import { WARDED, type Witch } from "../witches";

const MINUTE = 60;

export const WARD: ConditionKind<None> = { kind: "ward", terms: v.object({}), status: () => WARDED };

/** A ward lasts a minute from when it lands. */
export const raiseWard = defineConsequence((world, witch: Witch) => ({
  changes: startCondition(world, witch, WARD, { until: { time: world.time + MINUTE }, terms: {} }),
}));
