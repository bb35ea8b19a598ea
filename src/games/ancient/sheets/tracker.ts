import { type CombatantDoc, observersOf, thoseWhoKnow } from "../../../engine";
import { isVisible, renderTemplate, world } from "../../../foundry";
import { asCharacter } from "../characters";
import { isSecretSpell, spellsOf } from "../spells/spells";
import { localize } from "../strings";
import { hasActed } from "../turns/turns";

/** Whether they have acted this round and, unless it is a secret, how far their spell has come. */
export async function trackerMark(combatant: CombatantDoc): Promise<string> {
  if (!combatant.parent.started) return "";
  const actor = asCharacter(combatant.actor);
  const spell = spellsOf(world, actor, "shaping").find((each) =>
    isVisible(isSecretSpell(world, each) ? observersOf(actor) : thoseWhoKnow(actor)),
  );
  const shaping = spell && localize("turn.shaping", { successes: spell.system.successes });
  return renderTemplate("ancient/turn", { acted: hasActed(combatant), shaping });
}
