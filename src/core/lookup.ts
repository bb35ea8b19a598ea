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
  if (!uuid || uuid.startsWith("Compendium.") || isRelinked(uuid)) return null;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return isDocument(found) ? found : null;
}

/** Foundry throws when asked for the actor that a token had before it was linked. */
function isRelinked(uuid: string): boolean {
  const token: unknown = findDocument(/^(Scene\.\w+\.Token\.\w+)\.Actor\./.exec(uuid)?.[1]);
  return token instanceof TokenDocument && token.actorLink;
}

export function isActor(value: unknown): value is Actor.Implementation {
  return value instanceof Actor;
}

export function findActor(uuid: string | undefined): Actor.Implementation | null {
  const found = findDocument(uuid);
  return isActor(found) ? found : null;
}

/** The world's actors, and those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors.contents, ...unlinked.flatMap(({ actor }) => actor ?? [])];
}

export function findItem(uuid: string | undefined): Item.Implementation | null {
  const found = findDocument(uuid);
  return found instanceof Item ? found : null;
}

/** Any document, compendium entries included, or `null` if it is gone. */
export async function loadDocument(uuid: string): Promise<unknown> {
  return uuid && !isRelinked(uuid) ? foundry.utils.fromUuid(uuid) : null;
}

/** Updates by path, as in `{"system.hp.value": 3}`. Foundry may alter what it is given, so it gets a copy. */
export async function updatePaths(document: Changeable, changes: Record<string, unknown>, options = {}): Promise<void> {
  await document.update(structuredClone(changes), options);
}

interface DocumentClass {
  createDocuments(sources: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

export function classOf(documentName: string): DocumentClass {
  const found: unknown = foundry.utils.getProperty(CONFIG, `${documentName}.documentClass`);
  const isClass = (value: unknown): value is DocumentClass => typeof value === "function";
  if (!isClass(found)) throw new Error(`There is no kind of document called ${documentName}.`);
  return found;
}

/** Creates documents with the ids that their sources give, down to a deck's cards, which Foundry would renumber. */
export async function createAll(documentName: string, parent: Changeable | null, sources: object[]): Promise<void> {
  const options = { parent, keepId: true, keepEmbeddedIds: true };
  if (sources.length > 0) await classOf(documentName).createDocuments(structuredClone(sources), options);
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
