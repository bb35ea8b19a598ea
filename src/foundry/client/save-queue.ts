// Every write from a sheet or a panel waits its turn here, so that it is worked out from what the one before it left.
import type { Data, Doc, Json, PathIn, Stored } from "../../engine";
import { updatePaths } from "../world/documents";
import { world } from "../world/world";

/** The end of each queue that has work in it. */
const queues = new Map<string, Promise<unknown>>();

/** Runs `work` after all that is already in a queue, which is usually named by a uuid. It must not wait on that queue. */
export function inTurn<Result>(queue: string, work: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(queue) ?? Promise.resolve()).then(work);
  const end: Promise<unknown> = Promise.allSettled([result]).then(
    () => queues.get(queue) === end && queues.delete(queue),
  );
  queues.set(queue, end);
  return result;
}

/** Updates a document, in its turn, with the paths that `changes` gives then. */
export function saveInTurn(document: Stored, changes: () => Data | undefined): Promise<void> {
  return inTurn(document.uuid, async () => {
    const paths = isDeleted(document) ? undefined : changes();
    if (paths) await updatePaths(document, paths);
  });
}

/** Gives one value, in its turn, whatever `value` gives then. */
export function setInTurn<Target extends Doc>(
  document: Target,
  path: PathIn<Target>,
  value: () => Json,
): Promise<void> {
  return saveInTurn(document, () => ({ [path]: value() }));
}

/** Turns a true or false value over. */
export function toggleInTurn<Target extends Doc>(document: Target, path: PathIn<Target, boolean>): Promise<void> {
  return saveInTurn(document, () => ({ [path]: !foundry.utils.getProperty(document._source, path) }));
}

/** Whatever reads documents on a user's behalf waits for this first, so that it sees what they have just typed. */
export async function savesLanded(): Promise<void> {
  while (queues.size > 0) await Promise.all(queues.values());
}

export function isDeleted({ uuid }: Stored): boolean {
  return !uuid.startsWith("Compendium.") && world.find(uuid) === null;
}
