/** Foundry's own status, which the tracker reads as defeated. */
export const DEAD = "dead";

/** Every actor of one kind in the world, with each unlinked token as one of its own. */
export function everyActor<Kind extends Actor.Implementation>(
  isKind: (actor: Actor.Implementation | null) => actor is Kind,
): Kind[] {
  const originals = game.actors.contents.map((actor): Actor.Implementation => actor).filter(isKind);
  const ids = new Set(originals.map(({ id }) => id));
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const copies = tokens.filter(({ actorLink, actorId }) => !actorLink && ids.has(actorId));
  return [...originals, ...copies.map(({ actor }) => actor).filter(isKind)];
}
