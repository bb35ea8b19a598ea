/** What the ledger needs of a document, of any kind. */
export interface Changeable {
  readonly uuid: string;
  readonly name?: string | null;
  readonly system?: unknown;
  readonly _source: object;
  toObject(): object;
  update(changes: object, options?: object): Promise<unknown>;
  delete(): Promise<unknown>;
}

function isDocument(value: unknown): value is Changeable {
  return value instanceof foundry.abstract.Document;
}

/** A document of the world, by uuid. Compendium entries are never changed, so they are not found here. */
export function findDocument(uuid: string | undefined): Changeable | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return isDocument(found) ? found : null;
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
  await document.update(changes);
}

export function owns(user: User.Implementation, document: Changeable): boolean {
  const guarded = document instanceof Combatant ? document.actor : document;
  return (
    user.isGM || ((guarded instanceof Actor || guarded instanceof Item) && guarded.testUserPermission(user, "OWNER"))
  );
}

/** Whether this user may read the actor's whole sheet. */
export function canObserve(actor: Actor.Implementation | null): boolean {
  return game.user.isGM || (actor?.testUserPermission(game.user, "OBSERVER") ?? false);
}

/** What the table calls an actor. An NPC goes by its token's name, which may hide its real one. */
export function publicName(actor: Actor.Implementation): string {
  if (actor.token) return numbered(actor.token);
  if (actor.hasPlayerOwner) return actor.name;
  const placed = game.scenes.current?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
  return placed?.name ?? actor.name;
}

/** Tells tokens of one name apart. Hidden ones are counted last, so that no gap betrays them. */
function numbered(token: TokenDocument.Implementation): string {
  const namesakes = token.parent?.tokens.filter(({ name }) => name === token.name) ?? [];
  const place = namesakes.toSorted((a, b) => Number(a.hidden) - Number(b.hidden)).indexOf(token) + 1;
  return place > 1 ? `${token.name} (${place})` : token.name;
}
