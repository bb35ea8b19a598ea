// One action a turn, in initiative.
import { fighting } from "../../core/fights";
import type { Change } from "../../core/ledger/change";
import { renderTemplate } from "../../core/templates";
import { roundTally } from "../../core/turns";
import { asCharacter, type Character, spellsOf } from "./characters";
import { isOpenBook } from "./spells";
import { say, warnIf } from "./words";

const { spentBy, spend } = roundTally("acted.round");

function hasActed(combatant: Combatant.Implementation): boolean {
  return spentBy(combatant) > 0;
}

export function takeTurn(actor: Character): { spends: Change[]; warnings: string[] } {
  const combatant = fighting(actor);
  return {
    spends: spend(combatant),
    warnings: warnIf(combatant && hasActed(combatant), "acted"),
  };
}

/** Whether they have acted this round and, unless it is a secret, how far their spell has come. */
export async function trackerMark(combatant: Combatant.Implementation): Promise<string> {
  if (!combatant.parent?.started) return "";
  const actor = asCharacter(combatant.actor);
  const [spell] = isOpenBook(actor) ? spellsOf(actor, "shaping") : [];
  const shaping = spell && say("turn.shaping", { successes: spell.system.successes });
  return renderTemplate("ancient/turn", { acted: hasActed(combatant), shaping });
}
