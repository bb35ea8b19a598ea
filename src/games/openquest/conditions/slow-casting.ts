// A casting that is under way in a fight. Our ruling: chanting Pain counts as casting too.
import * as v from "valibot";
import {
  type Change,
  type Condition,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  setListed,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { castersOf, CastingPlan, isSecretPlan } from "../spells/plan";
import { runningOn } from "./running";

/** It is `free` after a critical. */
const CastingTerms = v.object({ plan: CastingPlan, free: v.boolean() });
type CastingTerms = v.InferOutput<typeof CastingTerms>;
/** Each sorcerer who shares it has one, with the same id. */
export type SlowCasting = Condition<CastingTerms>;

const ENDED_CASTINGS_KEPT = 30;

export const SLOW_CASTING: ConditionKind<CastingTerms> = {
  kind: "casting",
  terms: CastingTerms,
  isSingle: true,
  onEnd(_world, bearer, ended) {
    const actor = asCharacter(bearer);
    const forgotten = actor.system.endedCastings.slice(0, -ENDED_CASTINGS_KEPT);
    return [
      ...forgotten.map((id) => setListed(actor, "system.endedCastings", id, false)),
      ...ended.map(({ id }) => setListed(actor, "system.endedCastings", id, true)),
    ];
  },
};

/** Only a world from an earlier release can have more than one. */
export function castingsOf(actor: Character): SlowCasting[] {
  return conditionsOn(actor, SLOW_CASTING);
}

export function castingOf(actor: Character): SlowCasting | undefined {
  return castingsOf(actor)[0];
}

/** Whether it was begun on a private card, or any of those who cast it is a secret sorcerer. */
export function castsInSecret(world: World, actor: Character, casting: SlowCasting): boolean {
  return casting.secret || isSecretPlan(world, actor, casting.terms.plan);
}

/** The ids of their casting and their chant: what they lose if they are interrupted. */
export function concentrationOf(actor: Character): string[] {
  return [...castingsOf(actor), ...runningOn(actor, "chant")].map(({ id }) => id);
}

export function isConcentrating(actor: Character): boolean {
  return concentrationOf(actor).length > 0;
}

/** Makes a casting that is under way cost nothing, for all who share it. */
export function waiveCost(world: World, actor: Character, { id, terms }: SlowCasting): Change[] {
  return castersOf(world, actor, terms.plan).flatMap((caster) =>
    castingsOf(caster).flatMap((casting): Change[] => {
      if (casting.id !== id || casting.terms.free) return [];
      const condition = { ...casting, terms: { ...casting.terms, free: true } };
      return [...dropCondition(caster, id), { kind: "condition", doc: caster.uuid, condition, to: true }];
    }),
  );
}
