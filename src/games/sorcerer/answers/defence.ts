// The pool with which a character answers a roll.
import type { Basis, Chosen, World } from "../../../engine";
import { type Character, endNextActionPenalties } from "../characters";
import { type Ability, strongestAbility } from "../demons/abilities";
import { rollOpenedBy } from "../moves";
import { abilityUsedIn, type Opening } from "../pools/opening";
import { abilityPart, part, scoresOf, type Side, sideOf } from "../pools/side";
import type { extraDiceChoices } from "../rolling/choices";
import { extraDice, frightPart, type PoolShare } from "../rolling/modifiers";
import { answerModifiers, opposingParts } from "../rolling/opposing-pool";
import { rollingOf } from "../rolling/rules";
import { endTurn } from "../turns/order";
import { isCommitted, isCurrent, setTurnFlag, type Turn, turnBasis, turnOf } from "../turns/turns";

/** Text, "Combat": giving up one's action to defend is worth two dice. */
const FULL_DEFENCE = 2;

export interface Answering extends Chosen<typeof extraDiceChoices> {
  opening: Opening;
  score: string;
  keep: boolean;
  ward: boolean;
  boon: number;
}

/** The victim's turn in the round of the blow, however late they answer it. */
function struckTurn(world: World, actor: Character, opening: Opening): Turn | undefined {
  return rollOpenedBy(opening).isHostile ? turnOf(world, actor, opening.moment?.round) : undefined;
}

/** The turn of someone who is attacked before they have acted, while they can still drop that action. */
export function interruptedTurn(world: World, actor: Character, opening: Opening): Turn | undefined {
  const turn = struckTurn(world, actor, opening);
  return turn && isCurrent(turn) && isCommitted(turn) ? turn : undefined;
}

/** Whether they have gone ahead with their action since the blow, which is to have kept it. */
export function hasActedSince(world: World, actor: Character, opening: Opening): boolean {
  return opening.moment?.isEarly === true && struckTurn(world, actor, opening)?.done === "acted";
}

/** The Protection that fits an attack made with an ability. */
export function protectionAgainst(world: World, actor: Character, opening: Opening): Ability | undefined {
  const used = rollOpenedBy(opening).isHostile ? abilityUsedIn(world, opening) : undefined;
  return used && strongestAbility(world, actor, "protection", used.item.system.against);
}

interface Defence extends PoolShare {
  builtOn: Basis[];
}

/** Their scores, and what their part in the round makes of those. */
function stanceOf(world: World, actor: Character, { opening, keep, score }: Answering): Defence {
  const roll = rollOpenedBy(opening);
  const [turn, interrupted] = [struckTurn(world, actor, opening), interruptedTurn(world, actor, opening)];

  // Text, "Combat": someone who has yet to act keeps their action and defends with one die, or drops it.
  if (turn && ((interrupted && keep) || hasActedSince(world, actor, opening)))
    return { parts: [part("keep", 1), ...answerModifiers(roll, actor)], spends: [], builtOn: [] };

  const scores = opposingParts(roll, rollingOf(world, roll, opening), actor, score);
  const isFullDefence = turn?.plan?.move === "defend" && !turn.unable && turn.done !== "lost";
  if (!turn || !(interrupted || isFullDefence)) return { parts: scores, spends: [], builtOn: [] };

  // Our ruling: such a defence is their action, so it bears the next-action penalties and ends them.
  const ending = isFullDefence ? [setTurnFlag(turn, "done", "defended")] : endTurn(world, turn, "dropped");
  return {
    parts: [...scores, frightPart(actor), part("defend", isFullDefence ? FULL_DEFENCE : 0)],
    spends: [...ending, ...(isCurrent(turn) ? endNextActionPenalties(actor) : [])],
    builtOn: [turnBasis(turn, "plan")],
  };
}

export function defenceOf(
  world: World,
  actor: Character,
  choices: Answering,
): Omit<Defence, "parts"> & { side: Side; scores: Basis[] } {
  const { parts, spends, builtOn } = stanceOf(world, actor, choices);
  const ward =
    choices.ward && (protectionAgainst(world, actor, choices.opening) ?? strongestAbility(world, actor, "protection"));
  if (ward) parts.push(abilityPart(ward));

  const extra = extraDice(world, actor, choices);
  const roll = rollOpenedBy(choices.opening);
  return {
    side: sideOf(world, actor, [...parts, ...extra.parts, part("boon", choices.boon)]),
    scores: scoresOf([...parts, ...extra.parts]),
    spends: [...spends, ...extra.spends],
    builtOn: [...builtOn, ...(roll.answerBuiltOn?.(actor) ?? [])],
  };
}
