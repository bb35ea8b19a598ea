import { listAt } from "./ledger/values";
import { updatePaths } from "./lookup";

/** A list of ids, in the model of any actor that has timers. */
export const FIRED = "system.fired";
const REMEMBERED = 30;

/**
 * Sets off those of an actor's timers that are due, once each. No Undo takes that back, so whatever has been undone
 * waits for a person, or for time to be wound back. If `run` gives no card, they are tried again.
 */
export async function setOffDue(
  actor: Actor.Implementation,
  isDue: Record<string, boolean>,
  run: (ids: string[]) => Promise<ChatMessage.Implementation | null>,
): Promise<void> {
  const due = Object.keys(isDue).filter((id) => isDue[id] && !listAt(actor, FIRED).includes(id));
  const done = due.length > 0 && (await run(due)) ? due : [];
  const fired = listAt(actor, FIRED);
  const kept = fired.filter((id) => isDue[String(id)] !== false);
  if (done.length > 0 || kept.length < fired.length) {
    await updatePaths(actor, { [FIRED]: [...kept.slice(-REMEMBERED), ...done] });
  }
}
