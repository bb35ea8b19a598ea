// In a turn everyone acts once. Then each side may fight on, Petition or Flee.
import { fighting } from "../../core/fights";
import { adjust, type Change } from "../../core/ledger/change";
import { storedNumber } from "../../core/ledger/values";
import { renderTemplate } from "../../core/templates";
import { ASLEEP, DEAD, isPerson, type Person } from "./people";
import { warnIf } from "./words";

/** Kept by turn, so a new turn needs no write, and undoing an old card leaves this turn alone. */
function actedPath(combatant: Combatant.Implementation): string {
  return `flags.sorceries.acted.turn${combatant.parent?.round ?? 0}`;
}

function hasActed(combatant: Combatant.Implementation): boolean {
  return storedNumber(combatant, actedPath(combatant)) > 0;
}

/** What acting means for this person, if they are in a fight. */
export function takeTurn(person: Person): { spends: Change[]; warnings: string[] } {
  const combatant = fighting(person);
  return {
    spends: combatant ? [adjust(combatant, actedPath(combatant), 1)] : [],
    warnings: warnIf(combatant && hasActed(combatant), "acted", { name: person.name }),
  };
}

/** Other games' characters keep no such mark, so they are not waited for. */
function isBetweenTurns(combat: Combat.Implementation): boolean {
  const able = combat.combatants.filter(
    ({ hidden, actor }) => !hidden && isPerson(actor) && ![DEAD, ASLEEP].some((id) => actor.statuses.has(id)),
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
