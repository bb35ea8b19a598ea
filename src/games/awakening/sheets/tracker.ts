import { type CombatantDoc, type CombatDoc, ownersOf } from "../../../engine";
import { isVisible, renderTemplate } from "../../../foundry";
import { hasActed, isBetweenTurns } from "../fighting/turns";

export function trackerHead(combat: CombatDoc): Promise<string> {
  return renderTemplate("awakening/turn", { head: true, started: combat.started, between: isBetweenTurns(combat) });
}

export async function trackerMark(combatant: CombatantDoc): Promise<string> {
  const { parent, actor } = combatant;
  if (!parent.started) return "";
  const mayLeave = actor && isVisible(ownersOf(actor)) && isBetweenTurns(parent) && actor.uuid;
  return renderTemplate("awakening/turn", { acted: hasActed(combatant), mayLeave });
}
