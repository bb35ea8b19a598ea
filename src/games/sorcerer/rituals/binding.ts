// What a Binding and a Pact share.
import { type Basis, DEAD, publicName, refTo, setAll, statusBasis } from "../../../engine";
import { asDemon, type Character, isDemon, nameOf, resetToZero } from "../characters";
import { isBound } from "../demons/bonds";
import { dropTerm } from "../demons/pacts";
import { noteGrowth } from "../growth-log";
import { requestHumanityCheck } from "../humanity/rules";
import { chosenPart, part, type PoolPart } from "../pools/side";
import type { PoolRecipe, Rolling, RollResult, Stakes } from "../rolling/rules";
import { refuse } from "../strings";
import { checkRitual } from "./ritual";

type BindingChoices = { score: string; trueName: number };

/** Text, "Sorcery": a demon has one master at a time. */
export function checkMayBind(rolling: Rolling<unknown>): void {
  const { world, target } = rolling;
  checkRitual(rolling);
  if (isDemon(target) && isBound(world, target)) refuse("bound", { name: nameOf(world, target) });
}

/** A demon is free of a dead master only for as long as that death stands. */
export function freedomBases(demon: Character): Basis[] {
  const { master } = asDemon(demon).system;
  return master ? [statusBasis(refTo(master), DEAD)] : [];
}

/** Our ruling: a True Name's dice come off this roll, and go on later rituals. */
export function bindingPool({ world, actor, choices }: Rolling<BindingChoices>): PoolRecipe {
  return { base: [chosenPart(world, actor, choices.score)], extras: [part("trueName", -choices.trueName)] };
}

/** Text, "Sorcery": a grudge counts against whoever Binds it next. */
export function rebellionPart({ target }: Rolling<unknown>): PoolPart {
  return part("rebellion", asDemon(target).system.rebellion);
}

/** The victories say who leads from then on. `pact` is its terms, or "" for a Binding. */
export function bindingStakes(
  { world, actor, target, choices, victories }: RollResult<BindingChoices>,
  pact: string,
): Stakes {
  const demon = asDemon(target);
  // An overrule can land after another has Bound it, or destroyed it.
  if (demon.system.master !== actor.uuid) checkMayBind({ world, actor, target, choices });
  return {
    changes: [
      ...setAll(demon, { master: actor.uuid, binding: victories, named: choices.trueName, pact }),
      // Our ruling: nothing of an earlier master's carries over. A Pact asks for its token concession at once.
      ...setAll(demon, { fed: !pact, fedOn: "" }),
      ...resetToZero(demon, "rebellion"),
      ...dropTerm(demon),
      ...noteGrowth(world, actor, pact ? "pact" : "bound", { name: publicName(world, demon) }),
    ],
    requests: requestHumanityCheck(actor, demon),
    line: "win",
    deed: "bound",
  };
}
