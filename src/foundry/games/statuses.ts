// The games' statuses among Foundry's own, and on the token's HUD.
import { isOffered } from "./chosen";
import { type FoundryGame, foundryGames } from "./games";

/** Foundry has one status that cuts vision, so a game's status that replaces it does so for everyone. */
const CORE_BLIND = "blind";

/** The ids that we have listed. A module's status of the same id is left as the module made it. */
const listed = new Set<string>();

function isListed(id: string): boolean {
  return CONFIG.statusEffects.some((status) => status.id === id);
}

/** Call it after modules have added theirs: in v14, two statuses with one id stop every scene from drawing. */
export function registerStatuses(): void {
  for (const owner of foundryGames()) {
    for (const { id, img, replaces } of owner.statuses) {
      if (replaces === CORE_BLIND) CONFIG.specialStatusEffects.BLIND = id;
      if (isListed(id)) continue;
      CONFIG.statusEffects.push({ id, img, name: `SORCERIES.${owner.id}.statuses.${id}` });
      listed.add(id);
    }
  }
}

function actorTypesOf({ actorTypes }: FoundryGame): string[] {
  return Object.keys(actorTypes);
}

/** The status that counts for this type of actor in place of one of Foundry's, if there is one. */
export function replacementFor(coreId: string, actorType: string): string | undefined {
  const owners = foundryGames().filter((owner) => coreId === CORE_BLIND || actorTypesOf(owner).includes(actorType));
  return owners.flatMap(({ statuses }) => statuses).find(({ replaces }) => replaces === coreId)?.id;
}

/** Offers each game's statuses to its own actors while it is on offer, in place of their twins among Foundry's. */
export function offerStatuses(): void {
  const offerTo = (id: string, actorTypes: string[]): void => {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (status) status.hud = actorTypes.length > 0 && { actorTypes };
  };
  for (const owner of foundryGames()) {
    for (const { id, replaces } of owner.statuses) {
      if (listed.has(id) && replaces !== CORE_BLIND) offerTo(id, isOffered(owner) ? actorTypesOf(owner) : []);
      if (replaces)
        offerTo(
          replaces,
          Actor.TYPES.filter((type) => !replacementFor(replaces, type)),
        );
    }
  }
}
