// The pool with which a character answers a roll.
import type { Change, Chosen, World } from "../../../engine";
import { type Character, resetToZero } from "../characters";
import { type Ability, strongestAbility } from "../demons/abilities";
import { rollOpenedBy } from "../moves";
import { abilityUsedIn, type Opening } from "../pools/opening";
import { abilityPart, part, type Side, sideOf } from "../pools/side";
import type { extraDiceChoices } from "../rolling/choices";
import { extraDice } from "../rolling/modifiers";
import { opposingParts } from "../rolling/opposing-pool";
import { rollingOf } from "../rolling/rules";
import { endTurn } from "../turns/order";
import { isWaitingToAct, type Turn, turnOf } from "../turns/turns";

/** Text, "Combat": giving up one's action to defend is worth two dice. */
const FULL_DEFENCE = 2;

export interface Answering extends Chosen<typeof extraDiceChoices> {
  opening: Opening;
  score: string;
  keep: boolean;
  ward: boolean;
  boon: number;
}

/** The turn of someone who is attacked before they have acted. */
export function interruptedTurn(world: World, actor: Character, opening: Opening): Turn | undefined {
  const turn = rollOpenedBy(opening).isHostile ? turnOf(world, actor) : undefined;
  return turn && isWaitingToAct(turn) ? turn : undefined;
}

/** The Protection that fits an attack made with an ability. */
export function protectionAgainst(world: World, actor: Character, opening: Opening): Ability | undefined {
  const used = rollOpenedBy(opening).isHostile ? abilityUsedIn(world, opening) : undefined;
  return used && strongestAbility(world, actor, "protection", used.item.system.against);
}

export function defenceOf(world: World, actor: Character, choices: Answering): { side: Side; spends: Change[] } {
  const { opening } = choices;
  const roll = rollOpenedBy(opening);
  const spends: Change[] = [];

  // Text, "Combat": someone who has yet to act keeps their action and defends with one die, or drops it.
  const turn = interruptedTurn(world, actor, opening);
  const isKept = turn !== undefined && choices.keep;
  const isDropped = turn !== undefined && !choices.keep;
  const parts = isKept ? [part("keep", 1)] : opposingParts(roll, rollingOf(world, roll, opening), actor, choices.score);
  if (isDropped) spends.push(...endTurn(turn, "dropped"));

  const isFullDefence = roll.isHostile && turnOf(world, actor)?.plan?.move === "defend";
  if (isFullDefence) parts.push(part("defend", FULL_DEFENCE));
  // Our ruling: such a defence is their action, so it bears the next-action penalty and ends it.
  if (isFullDefence || isDropped) spends.push(...resetToZero(actor, "next"));

  const ward =
    choices.ward && (protectionAgainst(world, actor, opening) ?? strongestAbility(world, actor, "protection"));
  if (ward) parts.push(abilityPart(ward));

  const extra = extraDice(world, actor, choices);
  return {
    side: sideOf(world, actor, [...parts, ...extra.parts, part("boon", choices.boon)]),
    spends: [...spends, ...extra.spends],
  };
}
