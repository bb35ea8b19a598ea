// A declaration can outlive what it needs: its weapon, its ability, its target or its victories.
import { type ActionRequest, type Change, Refusal, request, type World } from "../../../engine";
import { prepareRoll } from "../rolling/prepare";
import { reorder, turnAfter } from "../turns/order";
import { mustRoll, setTurnFlag, type Turn } from "../turns/turns";
import { declaredMove } from "./declarations";

/** Whether their dice are due, and can't be thrown for what they have declared. */
export function isStalled(world: World, turn: Turn): boolean {
  const move = mustRoll(turn) && declaredMove(turn.plan?.move);
  try {
    if (move) prepareRoll(world, turn.actor, move, { ...turn.plan });
    return false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return true;
  }
}

export interface Withdrawal {
  /** The turns as they are about to be. */
  turns: Turn[];
  changes: Change[];
  requests: ActionRequest[];
}

/** The round goes on without these declarations, and each of their makers is asked for another. */
export function withdraw(stalled: readonly Turn[]): Withdrawal {
  return {
    turns: stalled.map((turn) => ({ ...turn, plan: undefined })),
    changes: stalled.flatMap((turn) => [setTurnFlag(turn, "plan", ""), setTurnFlag(turn, "done", "")]),
    requests: stalled.map(({ actor, combatant, round }) =>
      request("sorcerer.declare", actor, { combat: combatant.parent.uuid, round }, { secret: combatant.hidden }),
    ),
  };
}

/** Sorts the fight once the last die that can fall has. `changed` is a turn as it is about to be. */
export function reorderIfLast(world: World, changed: Turn): Change[] {
  const fight = changed.combatant.parent;
  const isAwaited = (turn?: Turn): boolean => turn !== undefined && mustRoll(turn) && !isStalled(world, turn);
  // Dice are thrown from the top down, so starting at the foot spares each throw from reading everyone's.
  const isEarly = fight.combatants.contents.findLast((each) => isAwaited(turnAfter(world, each, [changed])));
  return isEarly ? [] : reorder(world, fight, [changed]);
}
