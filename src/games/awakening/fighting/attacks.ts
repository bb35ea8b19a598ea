// What Cuff and Grapple share: they take a turn, and a Defender can step in.
import * as v from "valibot";
import {
  type Basis,
  type Change,
  type Guarded,
  isConcealed,
  onLanding,
  only,
  type Outcome,
  type Parsed,
  type Preview,
  type Row,
} from "../../../engine";
import { findCharacter, grappleWarnings } from "../characters";
import { damageWarnings } from "../harm/vitals";
import {
  challenge,
  type OpposedChoices,
  opposedFacts,
  opposedPreview,
  opposedSnapshot,
  type OpposedStep,
  type Opposing,
} from "../rolling/opposed";
import { rollPreview } from "../rolling/rolls";
import type { StakeDetails } from "../rolling/stakes";
import { localize } from "../strings";
import { defenderOf, endGuard, guardWarnings } from "./guards";
import { takeTurn } from "./turns";

export const attackFacts = {
  ...opposedFacts,
  /** The uuid of whoever met it in the target's place, or "". */
  defender: v.string(),
  /** The uuid of the target, before any overrule, or "". */
  aimedAt: v.optional(v.string()),
};
type AttackFacts = Parsed<typeof attackFacts>;

/** `damage` is what it would deal. Our ruling: a Defender meets one attack, so this uses the guard up. */
export function attackSnapshot(
  move: string,
  attacking: Opposing,
  damage = 0,
): { facts: AttackFacts; scores: Basis[]; spends: Change[]; warnings: Guarded<string | undefined>[] } {
  const { world, actor } = attacking;
  const target = findCharacter(world, attacking.choices.targets[0]);
  const defender = target && defenderOf(world, target, actor);
  const turn = takeTurn(world, actor, defender ?? target);
  const { facts, scores } = opposedSnapshot(move, attacking, defender && [defender.uuid]);
  return {
    facts: { ...facts, defender: defender?.uuid ?? "", aimedAt: target?.uuid ?? "" },
    scores,
    spends: defender ? [...turn.spends, ...endGuard(world, target)] : turn.spends,
    warnings: [
      ...grappleWarnings(actor),
      ...turn.warnings,
      ...damageWarnings(damage),
      ...guardWarnings(world, defender),
    ],
  };
}

export function attackPreview(
  move: string,
  attacking: Opposing & { facts: AttackFacts },
  notes: string[],
  rows?: Row[],
): Guarded<Preview> {
  if (!attacking.facts.aimedAt)
    return { ...rollPreview(attacking.facts), rows, notes: [...notes, localize("noOpponent")] };
  const defender = findCharacter(attacking.world, attacking.facts.defender);
  const atTarget = { ...opposedPreview(move, attacking, notes), rows };
  if (!defender) return atTarget;
  const atDefender = { ...opposedPreview(move, attacking, notes, defender), rows };
  return isConcealed(attacking.world, defender) ? only("gm", atDefender, atTarget) : atDefender;
}

/** An overrule meets the same Defender, unless they have been deleted. If it changes the target, it meets theirs. */
export function attackOutcome(
  move: string,
  step: OpposedStep<OpposedChoices, AttackFacts>,
  details: StakeDetails = {},
): Outcome {
  const { actor, choices, facts } = step;
  const challengeOpponent = onLanding((world): Outcome => {
    const target = findCharacter(world, choices.targets[0]);
    const isRedirected = target && target.uuid !== (facts.aimedAt ?? target.uuid);
    const defender = isRedirected ? defenderOf(world, target, actor) : findCharacter(world, facts.defender);
    const { changes = [] } = challenge(move, step, {
      ...details,
      targets: defender ? [defender.uuid] : choices.targets,
    });
    return { changes: isRedirected && defender ? [...endGuard(world, target), ...changes] : changes };
  });
  return { changes: [challengeOpponent] };
}
