// In a turn everyone acts once. Then each side may fight on, Petition or Flee.
import { DEAD } from "../../core/statuses";
import { renderTemplate } from "../../core/templates";
import { oneActionEach } from "../../core/turns";
import { ASLEEP, isCharacter } from "./characters";

export const { hasActed, takeTurn } = oneActionEach("acted.turn");

/** Other games' characters keep no such mark, so they are not waited for. */
function isBetweenTurns(combat: Combat.Implementation): boolean {
  const able = combat.combatants.filter(
    ({ hidden, actor }) => !hidden && isCharacter(actor) && ![DEAD, ASLEEP].some((id) => actor.statuses.has(id)),
  );
  return able.every(hasActed) || (combat.round > 1 && !able.some(hasActed));
}

export async function trackerHead(combat: Combat.Implementation): Promise<string> {
  return renderTemplate("awakening/turn", { head: true, started: combat.started, between: isBetweenTurns(combat) });
}

export async function trackerMark(combatant: Combatant.Implementation): Promise<string> {
  const { parent, actor } = combatant;
  if (!parent?.started) return "";
  const mayLeave = actor?.isOwner && isBetweenTurns(parent) && actor.uuid;
  return renderTemplate("awakening/turn", { acted: hasActed(combatant), mayLeave });
}
