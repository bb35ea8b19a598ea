// A fight's turn is a place in its order, so Foundry moves it as combatants come, go and change places.
import type { Change } from "../changes/change";
import type { Entry, EntryOf } from "../changes/entry";
import type { Data } from "../data/json";
import type { Doc } from "../world/documents";
import { findDoc, isDoc } from "../world/lookup";
import { splitUuid } from "../world/uuid";
import type { World, WritableWorld } from "../world/world";
import { holderOf } from "./stale";

function setsTurn(change: Change): boolean {
  return change.kind === "set" && change.path === "turn";
}

function setsPlace(entry: Entry): entry is EntryOf<"set"> {
  return entry.kind === "set" && entry.path === "initiative";
}

function keepsTurn(entry: Entry): boolean {
  return entry.kind === "set" && entry.keepsTurn === true;
}

/** Marks the places in each fight whose turn these changes set, even if that is to the number that it has. */
export function withTurnsKept(entries: Entry[], changes: readonly Change[]): Entry[] {
  const fights = changes.filter(setsTurn).map(({ doc }) => doc);
  return entries.map((entry) =>
    setsPlace(entry) && fights.includes(holderOf(entry.doc)) ? { ...entry, keepsTurn: true } : entry,
  );
}

/** When combatants change places, Foundry keeps the turn with whoever has it, unless it is told where the turn is. */
export function turnToKeep(world: World, group: readonly Entry[]): { keepTurn?: number } {
  const kept = group.find(keepsTurn);
  const turn = kept && findDoc(world, "Combat", holderOf(kept.doc))?.turn;
  return typeof turn === "number" ? { keepTurn: turn } : {};
}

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

/** Whether one places a fight's turn and the other let Foundry move it, so that they can't be reversed in one write. */
export function differOnTurn(a: Entry, b: Entry): boolean {
  const movesTurn = (entry: Entry): boolean => setsPlace(entry) && !keepsTurn(entry);
  return (movesTurn(a) && setsTurnAmong(b, a)) || (movesTurn(b) && setsTurnAmong(a, b));
}

function fighterIn({ actorId, tokenId }: Data): unknown {
  return tokenId ?? actorId;
}

function setsTurnAmong(entry: Entry, other: Entry): boolean {
  if (!(setsTurn(entry) || keepsTurn(entry)) || holderOf(other.doc) !== holderOf(entry.doc)) return false;
  return other.kind === "create" || other.kind === "delete" || setsPlace(other) || setsTurn(other);
}
