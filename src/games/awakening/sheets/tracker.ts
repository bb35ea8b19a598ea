import { type CombatantDoc, type CombatDoc, ownersOf } from "../../../engine";
import { isVisible, renderTemplate, world } from "../../../foundry";
import { isCharacter } from "../characters";
import { hasActed, hasTurn, isBetweenTurns } from "../fighting/turns";

export function trackerHead(combat: CombatDoc): Promise<string> {
  return renderTemplate("awakening/turn", {
    head: true,
    started: combat.started,
    between: isBetweenTurns(world, combat),
  });
}

export async function trackerMark(combatant: CombatantDoc): Promise<string> {
  const { parent, actor } = combatant;
  if (!parent.started) return "";
  const mayLeave = actor && isVisible(ownersOf(actor)) && isBetweenTurns(world, parent) && actor.uuid;
  const isHolding = isCharacter(actor) && !hasTurn(world, actor);
  return renderTemplate("awakening/turn", { acted: hasActed(combatant), isHolding, mayLeave });
}
