import { listAt } from "./ledger/values";
import { updatePaths } from "./lookup";

/** A list of ids, in the model of any actor that has timers. */
export const FIRED = "system.fired";
const REMEMBERED = 30;

/**
 * Whether the clock should set off an actor's timer now, which it does once. No Undo takes that back, so whatever
 * has been undone waits for a person, or for time to be wound back.
 */
export async function fallsDue(actor: Actor.Implementation, id: string, isDue: boolean): Promise<boolean> {
  const fired = listAt(actor, FIRED);
  if (isDue === fired.includes(id)) return false;
  const others = fired.filter((each) => each !== id).slice(-REMEMBERED);
  await updatePaths(actor, { [FIRED]: isDue ? [...others, id] : others });
  return isDue;
}
