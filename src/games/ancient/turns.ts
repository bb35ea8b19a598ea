// One action a turn, in initiative.
import { renderTemplate } from "../../core/templates";
import { oneActionEach } from "../../core/turns";
import { asCharacter, spellsOf } from "./characters";
import { isOpenBook } from "./spells";
import { say } from "./words";

const turns = oneActionEach("acted.round");
export const { takeTurn } = turns;

/** Whether they have acted this round and, unless it is a secret, how far their spell has come. */
export async function trackerMark(combatant: Combatant.Implementation): Promise<string> {
  if (!combatant.parent?.started) return "";
  const actor = asCharacter(combatant.actor);
  const [spell] = isOpenBook(actor) ? spellsOf(actor, "shaping") : [];
  const shaping = spell && say("turn.shaping", { successes: spell.system.successes });
  return renderTemplate("ancient/turn", { acted: turns.hasActed(combatant), shaping });
}
