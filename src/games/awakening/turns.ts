// In a turn everyone acts once. Then each side may fight on, Petition or Flee.
import { DEAD } from "../../core/characters";
import { fighting } from "../../core/fights";
import type { Change } from "../../core/ledger/change";
import { renderTemplate } from "../../core/templates";
import { roundTally } from "../../core/turns";
import { ASLEEP, type Character, isCharacter } from "./characters";
import { warnIf } from "./words";

const { spentBy, spend } = roundTally("acted.turn");

function hasActed(combatant: Combatant.Implementation): boolean {
  return spentBy(combatant) > 0;
}

/** What acting means for this person, if they are in a fight. */
export function takeTurn(person: Character): { spends: Change[]; warnings: string[] } {
  const combatant = fighting(person);
  return {
    spends: spend(combatant),
    warnings: warnIf(combatant && hasActed(combatant), "acted", { name: person.name }),
  };
}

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
