import type { ActorDoc, ActorOf, ActorType, Doc, DocumentName, Documents, JournalPageDoc, UserDoc } from "./documents";
import type { World } from "./world";

export function isDoc<Name extends DocumentName>(value: unknown, documentName: Name): value is Documents[Name] {
  return typeof value === "object" && value !== null && "documentName" in value && value.documentName === documentName;
}

export function findDoc<Name extends DocumentName>(
  world: World,
  documentName: Name,
  uuid: string | undefined,
): Documents[Name] | null {
  const found: unknown = world.find(uuid);
  return isDoc(found, documentName) ? found : null;
}

export function findActor(world: World, uuid: string | undefined): ActorDoc | null {
  return findDoc(world, "Actor", uuid);
}

export function findUser(world: World, id: string): UserDoc | null {
  return findDoc(world, "User", `User.${id}`);
}

export function isActor<Type extends ActorType>(value: unknown, ...types: Type[]): value is ActorOf<Type> {
  return isDoc(value, "Actor") && types.some((type) => type === value.type);
}

export function isStash(actor: unknown): boolean {
  return isDoc(actor, "Actor") && actor.type === "stash";
}

/** The world's actors, and those of its unlinked tokens. */
export function everyActor(world: World): ActorDoc[] {
  const tokens = world.all("Scene").flatMap((scene) => scene.tokens.contents);
  return [...world.all("Actor"), ...tokens.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])))];
}

export function everyPage(world: World): JournalPageDoc[] {
  return world.all("JournalEntry").flatMap((journal) => journal.pages.contents);
}

/** Whether a user may change a document. A combatant goes by its actor. */
export function owns(user: UserDoc, document: Doc): boolean {
  const guarded: unknown = isDoc(document, "Combatant") ? document.actor : document;
  return (
    user.isGM || ((isDoc(guarded, "Actor") || isDoc(guarded, "Item")) && guarded.testUserPermission(user, "OWNER"))
  );
}
