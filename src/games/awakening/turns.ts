// In a turn everyone acts once. Then each side may fight on, Petition or Flee.
import { fighting, takePlace } from "../../core/fights";
import type { Change } from "../../core/ledger/change";
import { DEAD } from "../../core/statuses";
import { renderTemplate } from "../../core/templates";
import { oneActionEach } from "../../core/turns";
import { ASLEEP, type Character, isCharacter, isNpc } from "./characters";

const { pathIn, hasActed, ...turns } = oneActionEach("acted.turn");

export function isOfParty(actor: Actor.Implementation | null): boolean {
  return actor !== null && (actor.hasPlayerOwner || (isCharacter(actor) && !isNpc(actor)));
}

/** Someone who acts on a fighter joins that fight, in their own side's place, and has acted. */
export function takeTurn(actor: Character, other?: Character): { spends: Change[]; warnings: string[] } {
  const combat = other && !fighting(actor) && fighting(other)?.parent;
  if (!combat) return turns.takeTurn(actor);
  const ally = combat.combatants.find((each) => isOfParty(each.actor) === isOfParty(actor));
  const joining = takePlace(combat, actor, ally?.initiative ?? null);
  if (joining.kind === "create") foundry.utils.setProperty(joining.data, pathIn(combat), 1);
  return { spends: [joining], warnings: [] };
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
