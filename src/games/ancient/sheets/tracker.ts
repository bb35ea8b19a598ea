import { type CombatantDoc, thoseWhoKnow } from "../../../engine";
import { isVisible, renderTemplate, world } from "../../../foundry";
import { asCharacter } from "../characters";
import { spellsOf } from "../spells/spells";
import { localize } from "../strings";
import { hasActed } from "../turns/turns";

/** Whether they have acted this round and, unless it is a secret, how far their spell has come. */
export async function trackerMark(combatant: CombatantDoc): Promise<string> {
  if (!combatant.parent.started) return "";
  const actor = asCharacter(combatant.actor);
  const [spell] = isVisible(thoseWhoKnow(actor)) ? spellsOf(world, actor, "shaping") : [];
  const shaping = spell && localize("turn.shaping", { successes: spell.system.successes });
  return renderTemplate("ancient/turn", { acted: hasActed(combatant), shaping });
}
