// What Cuff and Grapple share: they take a turn, and a Defender can step in.
import * as v from "valibot";
import {
  type Change,
  type Guarded,
  isConcealed,
  onLanding,
  only,
  type Outcome,
  type Parsed,
  type Preview,
} from "../../../engine";
import { findCharacter, grappleWarnings, oneOther } from "../characters";
import { damageWarnings } from "../harm/vitals";
import {
  challenge,
  type OpposedChoices,
  opposedFacts,
  opposedFactsOf,
  opposedPreview,
  type OpposedStep,
  type Opposing,
} from "../rolling/opposed";
import { defenderOf, endGuard, guardWarnings } from "./guards";
import { takeTurn } from "./turns";

export const attackFacts = {
  ...opposedFacts,
  /** The uuid of whoever met it in the target's place, or "". */
  defender: v.string(),
  /** The uuid of the target, before any overrule. */
  aimedAt: v.optional(v.string()),
};
type AttackFacts = Parsed<typeof attackFacts>;

/** `damage` is what it would deal. Our ruling: a Defender meets one attack, so this uses the guard up. */
export function attackSnapshot(
  attacking: Opposing,
  damage = 0,
): { facts: AttackFacts; spends: Change[]; warnings: Guarded<string | undefined>[] } {
  const { world, actor } = attacking;
  const target = oneOther(attacking);
  const defender = defenderOf(world, target, actor);
  const turn = takeTurn(world, actor, defender ?? target);
  return {
    facts: {
      ...opposedFactsOf(attacking, [(defender ?? target).uuid]),
      defender: defender?.uuid ?? "",
      aimedAt: target.uuid,
    },
    spends: defender ? [...turn.spends, ...endGuard(world, target)] : turn.spends,
    warnings: [
      ...grappleWarnings(actor),
      ...turn.warnings,
      ...damageWarnings(damage),
      ...guardWarnings(world, defender),
    ],
  };
}

export function attackPreview(attacking: Opposing & { facts: AttackFacts }, note: string): Guarded<Preview> {
  const defender = findCharacter(attacking.world, attacking.facts.defender);
  const atTarget = opposedPreview(attacking, [note]);
  if (!defender) return atTarget;
  const atDefender = opposedPreview(attacking, [note], defender);
  return isConcealed(attacking.world, defender) ? only("gm", atDefender, atTarget) : atDefender;
}

/** An overrule meets the same Defender, unless they have been deleted. If it changes the target, it meets theirs. */
export function attackOutcome(move: string, step: OpposedStep<OpposedChoices, AttackFacts>, damage = 0): Outcome {
  const { actor, choices, facts } = step;
  const challengeOpponent = onLanding((world): Outcome => {
    const target = findCharacter(world, choices.targets[0]);
    const isRedirected = target && target.uuid !== (facts.aimedAt ?? target.uuid);
    const defender = isRedirected ? defenderOf(world, target, actor) : findCharacter(world, facts.defender);
    const { changes = [] } = challenge(move, step, { targets: defender ? [defender.uuid] : choices.targets, damage });
    return { changes: isRedirected && defender ? [...endGuard(world, target), ...changes] : changes };
  });
  return { changes: [challengeOpponent] };
}
