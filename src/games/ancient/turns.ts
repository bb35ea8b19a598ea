// One action a turn, in initiative.
import { fighting } from "../../core/fights";
import { adjust, type Change } from "../../core/ledger/change";
import { storedNumber } from "../../core/ledger/values";
import { renderTemplate } from "../../core/templates";
import { asCharacter, type Character, spellsOf } from "./characters";
import { isOpenBook } from "./spells";
import { say, warningsFor } from "./words";

function actedPath({ parent }: Combatant.Implementation): string {
  return `flags.sorceries.acted.round${parent?.round ?? 0}`;
}

function hasActed(combatant: Combatant.Implementation): boolean {
  return storedNumber(combatant, actedPath(combatant)) > 0;
}

export function takeTurn(actor: Character): { spends: Change[]; warnings: string[] } {
  const combatant = fighting(actor);
  return {
    spends: combatant ? [adjust(combatant, actedPath(combatant), 1)] : [],
    warnings: warningsFor({ acted: combatant && hasActed(combatant) }),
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
