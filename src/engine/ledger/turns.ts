// A fight's turn is a place in its order, so Foundry moves it as combatants come, go and change places.
import type { Entry, EntryOf } from "../changes/entry";
import type { Data } from "../data/json";
import type { Doc } from "../world/documents";
import { findDoc, isDoc } from "../world/lookup";
import { splitUuid } from "../world/uuid";
import type { World, WritableWorld } from "../world/world";

/** Notes on a deletion who will get the turn, if it takes out the combatant who has it. `doomed` all go together. */
export function withTurnPassed(world: World, deletion: EntryOf<"delete">, doomed: readonly Doc[]): EntryOf<"delete"> {
  const leaver = world.find(deletion.doc);
  if (!isDoc(leaver, "Combatant") || leaver.parent.combatant !== leaver) return deletion;
  const { turns, round } = leaver.parent;
  const next = [...turns.slice(turns.indexOf(leaver)), ...turns].find((each) => !doomed.includes(each));
  return { ...deletion, passedTurn: { round, to: next?.id ?? "" } };
}

/** Whether the turn is still where a combatant's leaving put it. */
export function isTurnAsLeft(world: World, { doc, passedTurn }: EntryOf<"delete">): boolean {
  const combat = findDoc(world, "Combat", splitUuid(doc).parent);
  if (!passedTurn || combat?.round !== passedTurn.round) return false;
  return passedTurn.to === "" || combat.combatant?.id === passedTurn.to;
}

export async function giveTurnTo(world: WritableWorld, uuid: string): Promise<void> {
  const combatant = findDoc(world, "Combatant", uuid);
  if (!combatant || combatant.parent.combatant === combatant) return;
  await world.update([{ document: combatant.parent, changes: { turn: combatant.parent.turns.indexOf(combatant) } }]);
}

/** Whether a later change hangs on who was in a fight, on their order or on whose turn it was. */
export function disturbsFight(later: Entry, change: Entry): boolean {
  if (!later.doc.startsWith("Combat.")) return false;
  if (setsTurnAmong(later, change) || setsTurnAmong(change, later)) return true;
  if (change.kind !== "delete" || splitUuid(change.doc).parent !== splitUuid(later.doc).parent) return false;
  if (later.kind === "delete")
    return later.passedTurn !== undefined && change.passedTurn?.to === splitUuid(later.doc).id;
  // Whoever has left and joined again would be in the fight twice.
  return later.kind === "create" && fighterIn(later.data) === fighterIn(change.data);
}

function fighterIn({ actorId, tokenId }: Data): unknown {
  return tokenId ?? actorId;
}

function setsTurnAmong(entry: Entry, other: Entry): boolean {
  if (entry.kind !== "set" || entry.path !== "turn" || splitUuid(other.doc).parent !== entry.doc) return false;
  return other.kind === "create" || other.kind === "delete" || (other.kind === "set" && other.path === "initiative");
}
