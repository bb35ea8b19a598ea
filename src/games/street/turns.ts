// The two quick actions or one full action of each turn in initiative.
import { fighting } from "../../core/fights";
import type { Change } from "../../core/ledger/change";
import { renderTemplate } from "../../core/templates";
import { roundTally } from "../../core/turns";
import { type Character, conditionWarnings } from "./characters";
import { fitsInTurn, type Speed, TURN } from "./rules/turn";
import { say } from "./words";

const { spentBy, spend } = roundTally("spent.round");

/** What taking a quick or full action means for this character now. */
export function takeTurn(actor: Character, speed: Speed): { tag: string; spends: Change[]; warnings: string[] } {
  const combatant = fighting(actor);
  const overruns = combatant && !fitsInTurn(spentBy(combatant), speed);
  return {
    tag: say(`speeds.${speed}`),
    spends: spend(combatant, TURN[speed]),
    warnings: [...conditionWarnings(actor), ...(overruns ? [say(`warnings.noTime.${speed}`)] : [])],
  };
}

/** The context for the `street/turn` partial. */
export function turnView(combatant: Combatant.Implementation): object {
  const left = Math.max(0, TURN.full - spentBy(combatant));
  return { pips: [left > 0, left > 1], text: say(`turn.left${left}`) };
}

export async function trackerMark(combatant: Combatant.Implementation): Promise<string> {
  return combatant.parent?.started ? renderTemplate("street/turn", turnView(combatant)) : "";
}
