// Adding a crowd, from a sheet, the sidebar or a compendium.
import { type ActorDoc, findActor, isDoc, rulesOfType, startAction, valueAt } from "../../engine";
import { client, menuEntry, world } from "../../foundry";

export function canLeadCrowd(actor: Pick<ActorDoc, "type" | "pack" | "hasPlayerOwner">): boolean {
  return game.user.isGM && rulesOfType(actor.type) !== undefined && (actor.pack !== null || !actor.hasPlayerOwner);
}

export function askCrowd(actor: ActorDoc): Promise<unknown> {
  return startAction(client, "core.crowd", actor, { withDialog: true });
}

/** For the hook that fills the menu of an actor in the sidebar or in a compendium. */
export function addCrowdEntry(directory: object, entries: object[]): void {
  const pack = valueAt(directory, "collection.metadata.id");
  const uuidAt = ({ dataset }: HTMLElement): string =>
    `${typeof pack === "string" ? `Compendium.${pack}.` : ""}Actor.${dataset.entryId ?? ""}`;
  const isOffered = (row: HTMLElement): boolean => {
    const actor = findActor(world, uuidAt(row));
    return actor ? canLeadCrowd(actor) : game.user.isGM;
  };
  const run = async (row: HTMLElement): Promise<void> => {
    const actor: unknown = await world.load(uuidAt(row));
    if (isDoc(actor, "Actor")) await askCrowd(actor);
  };
  entries.push(menuEntry("SORCERIES.crowds.add", "fa-solid fa-users", isOffered, (row) => void run(row)));
}
