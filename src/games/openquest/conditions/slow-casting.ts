// A casting that is under way in a fight. Our ruling: chanting Pain counts as casting too.
import * as v from "valibot";
import {
  type Change,
  type Condition,
  type ConditionKind,
  conditionsOn,
  endConditions,
  endConditionsEverywhere,
  setListed,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { CastingPlan } from "../spells/plan";
import { runningOn } from "./running";

/** It is `free` after a critical. */
const CastingTerms = v.object({ plan: CastingPlan, free: v.boolean() });
type CastingTerms = v.InferOutput<typeof CastingTerms>;
export type SlowCasting = Condition<CastingTerms>;

const ENDED_CASTINGS_KEPT = 30;

export const SLOW_CASTING: ConditionKind<CastingTerms> = {
  kind: "casting",
  terms: CastingTerms,
  onEnd(_world, bearer, ended) {
    const actor = asCharacter(bearer);
    const forgotten = actor.system.endedCastings.slice(0, -ENDED_CASTINGS_KEPT);
    return [
      ...forgotten.map((id) => setListed(actor, "system.endedCastings", id, false)),
      ...ended.map(({ id }) => setListed(actor, "system.endedCastings", id, true)),
    ];
  },
};

/** There is more than one only after an Undo has put an earlier one back. */
export function castingsOf(actor: Character): SlowCasting[] {
  return conditionsOn(actor, SLOW_CASTING);
}

export function castingOf(actor: Character): SlowCasting | undefined {
  return castingsOf(actor)[0];
}

/** Whether what they are casting is for their owners and the GMs alone. */
export function castsInSecret(actor: Character, casting = castingOf(actor)): boolean {
  return actor.system.secret || casting?.secret === true;
}

/** The ids of their casting and their chant: what they lose if they are interrupted. */
export function concentrationOf(actor: Character): string[] {
  return [...castingsOf(actor), ...runningOn(actor, "chant")].map(({ id }) => id);
}

export function isConcentrating(actor: Character): boolean {
  return concentrationOf(actor).length > 0;
}

/** Ends their casting, and their chant with the Pain that it keeps up on others. */
export function interrupt(world: World, actor: Character, ids: readonly string[] = concentrationOf(actor)): Change[] {
  const isLost = ({ id }: { id: string }): boolean => ids.includes(id);
  const losesChant = runningOn(actor, "chant").some(isLost);
  return losesChant ? endConditionsEverywhere(world, isLost) : endConditions(world, actor, isLost);
}
