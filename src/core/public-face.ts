// How an actor appears to the table. An NPC goes by its token, which may be a disguise.

type Token = TokenDocument.Implementation;

export function tokensOn(scene: Scene.Implementation | undefined, actor: Actor.Implementation): Token[] {
  return scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
}

/** A linked actor's tokens: those on the active scene, or else any others. */
export function tokensOf(actor: Actor.Implementation): Token[] {
  if (actor.token) return [actor.token];
  const here = tokensOn(game.scenes.active, actor);
  return here.length > 0 ? here : game.scenes.contents.flatMap((scene) => tokensOn(scene, actor));
}

/** Where an actor is: on the scene that this user is looking at, if they have a token there. */
export function sceneOf(actor: Actor.Implementation): Scene.Implementation | undefined {
  const [token] = actor.token ? [actor.token] : [...tokensOn(game.scenes.viewed, actor), ...tokensOf(actor)];
  return token?.parent ?? game.scenes.active;
}

export function publicName(actor: Actor.Implementation): string {
  if (actor.token) return numbered(actor.token);
  return actor.hasPlayerOwner ? actor.name : (tokensOf(actor)[0] ?? actor.prototypeToken).name || actor.name;
}

export function publicImage(actor: Actor.Implementation): string | null {
  if (actor.hasPlayerOwner) return actor.img;
  const { texture } = tokensOf(actor)[0] ?? actor.prototypeToken;
  // A token can be a video, or a pattern that stands for several pictures.
  return texture.src && !/\*|\.(?:webm|mp4|m4v|ogv)$/i.test(texture.src) ? texture.src : actor.img;
}

/** Whether this is an NPC that the GM has hidden from the players. */
export function isConcealed(actor: Actor.Implementation): boolean {
  if (actor.hasPlayerOwner) return false;
  const here = tokensOf(actor).filter(({ parent }) => actor.token || parent === game.scenes.active);
  const lurks = (combat: Combat.Implementation): boolean =>
    combat.combatants.some((combatant) => combatant.hidden && combatant.actor?.uuid === actor.uuid);
  return (here.length > 0 && here.every(({ hidden }) => hidden)) || game.combats.some(lurks);
}

/** Tells tokens of one name apart. Hidden ones are counted last, so that no gap betrays them. */
export function numberOf(token: Token): number {
  const namesakes = token.parent?.tokens.filter(({ name }) => name === token.name) ?? [];
  return namesakes.toSorted((a, b) => Number(a.hidden) - Number(b.hidden)).indexOf(token) + 1;
}

function numbered(token: Token): string {
  const number = numberOf(token);
  return number > 1 ? `${token.name} (${number})` : token.name;
}
