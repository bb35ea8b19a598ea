import { activeCombatant, type Change, type CombatantDoc, isActor, roundTally, type World } from "../../../engine";
import type { Character } from "../characters";
import { localize, warnIf } from "../strings";
import { fitsInTurn, type Speed, TURN } from "./rules";

const { spentBy, spend } = roundTally("spent.round");

/** What taking a quick or full action means for this character now. */
export function takeTurn(world: World, actor: Character, speed: Speed): { spends: Change[]; warnings: string[] } {
  const combatant = activeCombatant(world, actor);
  const overruns = combatant && !fitsInTurn(spentBy(combatant), speed, actor.system.modifiers.actions);
  return {
    spends: spend(combatant, TURN[speed]),
    warnings: warnIf(overruns, `noTime.${speed}`),
  };
}

export function speedName(speed: Speed): string {
  return localize(`speeds.${speed}`);
}

/** The context for the `street/turn` partial. */
export interface TurnView {
  pips: boolean[];
  text: string;
}

export function turnView(combatant: CombatantDoc): TurnView {
  const actor: unknown = combatant.actor;
  const extra = isActor(actor, "streetMage", "streetNpc") ? actor.system.modifiers.actions : 0;
  const left = Math.max(0, TURN.full + extra - spentBy(combatant));
  const text = left > TURN.full ? localize("turn.leftMore", { count: left }) : localize(`turn.left${left}`);
  return { pips: [left > 0, left > 1], text };
}
