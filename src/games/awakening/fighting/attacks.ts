// What Cuff and Grapple share: they take a turn, and a Defender can step in.
import * as v from "valibot";
import {
  type Change,
  type Guarded,
  onLanding,
  type Outcome,
  type Parsed,
  type Preview,
  publicName,
} from "../../../engine";
import { conditionWarnings, findCharacter, oneOther } from "../characters";
import { damageWarnings } from "../harm/vitals";
import {
  challenges,
  type OpposedChoices,
  opposedFacts,
  opposedFactsOf,
  opposedPreview,
  type OpposedStep,
  type Opposing,
} from "../rolling/opposed";
import { warnIf } from "../strings";
import { defenderOf, endGuard } from "./guards";
import { takeTurn } from "./turns";

export const attackFacts = {
  ...opposedFacts,
  /** The uuid of whoever met it in the target's place, or "". */
  defender: v.string(),
};
type AttackFacts = Parsed<typeof attackFacts>;

/** `damage` is what it would deal. Our ruling: a Defender meets one attack, so this uses the guard up. */
export function attackSnapshot(
  attacking: Opposing,
  damage = 0,
): { facts: AttackFacts; spends: Change[]; warnings: string[] } {
  const { world, actor, choices } = attacking;
  const target = oneOther(attacking);
  const guarding = defenderOf(world, target);
  const defender = guarding?.uuid === actor.uuid ? undefined : guarding;
  const turn = takeTurn(world, actor, defender ?? target);
  return {
    facts: { ...opposedFactsOf(actor, choices), defender: defender?.uuid ?? "" },
    spends: defender ? [...turn.spends, ...endGuard(world, target)] : turn.spends,
    warnings: [
      ...conditionWarnings(actor),
      ...turn.warnings,
      ...damageWarnings(damage),
      ...warnIf(defender, "guarded", defender && { name: publicName(world, defender) }),
    ],
  };
}

export function attackPreview(attacking: Opposing & { facts: AttackFacts }, note: string): Guarded<Preview> {
  return opposedPreview(attacking, [note], findCharacter(attacking.world, attacking.facts.defender));
}

/** An overrule meets the same Defender, unless they have been deleted. */
export function attackOutcome(move: string, step: OpposedStep<OpposedChoices, AttackFacts>, damage = 0): Outcome {
  const { choices, facts } = step;
  const challengeOpponent = onLanding((world) => {
    const targets = world.find(facts.defender) ? [facts.defender] : choices.targets;
    return { requests: challenges(move, step, { targets, damage }) };
  });
  return { changes: [challengeOpponent] };
}
