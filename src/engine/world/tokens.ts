// How an actor appears to the table. An NPC goes by its token, which may be a disguise.
import type { ActorDoc, CombatDoc, SceneDoc, TokenDoc } from "./documents";
import type { Viewer, World } from "./world";

export function tokensOn(scene: SceneDoc | undefined, actor: ActorDoc): TokenDoc[] {
  // A compendium's entry may share its id with the world's copy.
  if (actor.pack) return [];
  return scene?.tokens.contents.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
}

/** A linked actor's tokens: those on the active scene, or else any others. */
export function tokensOf(world: World, actor: ActorDoc): TokenDoc[] {
  if (actor.token) return [actor.token];
  const here = tokensOn(world.activeScene, actor);
  return here.length > 0 ? here : world.all("Scene").flatMap((scene) => tokensOn(scene, actor));
}

/** Where an actor is: on the scene that this user is looking at, if they have a token there. */
export function sceneOf({ world, screen }: Viewer, actor: ActorDoc): SceneDoc | undefined {
  const [token] = actor.token ? [actor.token] : [...tokensOn(screen.scene, actor), ...tokensOf(world, actor)];
  return token?.parent ?? world.activeScene;
}

export function publicName(world: World, actor: ActorDoc): string {
  if (actor.token) return numberedName(actor.token);
  if (actor.hasPlayerOwner) return actor.name;
  return (tokensOf(world, actor)[0] ?? actor.prototypeToken).name || actor.name;
}

export function publicImage(world: World, actor: ActorDoc): string | null {
  if (actor.hasPlayerOwner) return actor.img;
  const { texture } = tokensOf(world, actor)[0] ?? actor.prototypeToken;
  // A token can be a video, or a pattern that stands for several pictures.
  return texture.src && !/\*|\.(?:webm|mp4|m4v|ogv)$/i.test(texture.src) ? texture.src : actor.img;
}

/** Whether this is an NPC that the GM has hidden from the players. */
export function isConcealed(world: World, actor: ActorDoc): boolean {
  if (actor.hasPlayerOwner) return false;
  const here = tokensOf(world, actor).filter(({ parent }) => actor.token || parent === world.activeScene);
  const isHiddenIn = (combat: CombatDoc): boolean =>
    combat.combatants.contents.some((combatant) => combatant.hidden && combatant.actor?.uuid === actor.uuid);
  return (here.length > 0 && here.every(({ hidden }) => hidden)) || world.all("Combat").some(isHiddenIn);
}

/** Tells tokens of one name apart. Hidden ones are counted last, so that no gap betrays them. */
export function tokenNumber(token: TokenDoc): number {
  const namesakes = token.parent.tokens.contents.filter(({ name }) => name === token.name);
  return namesakes.toSorted((a, b) => Number(a.hidden) - Number(b.hidden)).indexOf(token) + 1;
}

function numberedName(token: TokenDoc): string {
  const number = tokenNumber(token);
  return number > 1 ? `${token.name} (${number})` : token.name;
}

/** For a combatant with no token, which Foundry's tracker would draw with its actor's own portrait. */
export function disguisedPicture(world: World, actor: ActorDoc): { img?: string } {
  const img = publicImage(world, actor);
  return img && img !== actor.img ? { img } : {};
}
