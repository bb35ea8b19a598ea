/** The kinds of document that an action can change. */
export type Changeable = Actor.Implementation | Item.Implementation | Combatant.Implementation;

/** A document of the world, by uuid. Compendium entries are never changed, so they are not found here. */
export function findDocument(uuid: string | undefined): Changeable | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof Actor || found instanceof Item || found instanceof Combatant ? found : null;
}

export function findActor(uuid: string | undefined): Actor.Implementation | null {
  const found = findDocument(uuid);
  return found instanceof Actor ? found : null;
}

/** Any document, compendium entries included, or `null` if it is gone. */
export async function loadDocument(uuid: string): Promise<unknown> {
  return uuid ? foundry.utils.fromUuid(uuid) : null;
}

/** Updates by path, as in `{"system.hp.value": 3}`. */
export async function updatePaths(document: Changeable, changes: Record<string, unknown>): Promise<void> {
  const updatable: { update(changes: object): Promise<unknown> } = document;
  await updatable.update(changes);
}

export function owns(user: User.Implementation, document: Changeable): boolean {
  const guarded = document instanceof Combatant ? document.actor : document;
  return user.isGM || (guarded?.testUserPermission(user, "OWNER") ?? false);
}

/** Whether this user may read the actor's whole sheet. */
export function canObserve(actor: Actor.Implementation | null): boolean {
  return game.user.isGM || (actor?.testUserPermission(game.user, "OBSERVER") ?? false);
}

/** What the table calls an actor. An NPC goes by its token's name, which may hide its real one. */
export function publicName(actor: Actor.Implementation): string {
  if (actor.token) return actor.token.name;
  if (actor.hasPlayerOwner) return actor.name;
  const placed = game.scenes.current?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
  return placed?.name ?? actor.name;
}
