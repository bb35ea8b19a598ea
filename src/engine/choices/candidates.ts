// Whom a user can pick.
import type { Field, FieldOption } from "../content/fields";
import { combatantsOf } from "../fights/fights";
import { rulesOfType } from "../games/registry";
import { byName } from "../text/format";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, Ref } from "../world/documents";
import { findActor, findDoc } from "../world/lookup";
import { isDead } from "../world/statuses";
import { publicImage, publicName } from "../world/tokens";
import type { Viewer, World } from "../world/world";

/** One user, among the characters of one game. */
export type Picker = Viewer & { readonly gameId: string };

function membersOf(gameId: string, actors: readonly (ActorDoc | null)[]): ActorDoc[] {
  // An action that all games share is for anyone's characters.
  const fits = ({ type }: ActorDoc): boolean =>
    gameId === "core" ? rulesOfType(type) !== undefined : rulesOfType(type)?.id === gameId;
  const members = actors.filter((actor) => actor !== null).filter(fits);
  return [...new Map(members.map((actor) => [actor.uuid, actor])).values()];
}

/** The uuids of those whose tokens this user has targeted, apart from any that is `besides`. */
export function targeted({ screen, gameId }: Picker, besides?: Ref | null): string[] {
  return membersOf(gameId, screen.targeted).flatMap(({ uuid }) => (uuid === besides?.uuid ? [] : uuid));
}

/** The uuids of those among `actors` whose tokens this user has selected. */
export function selectedAmong({ screen }: Viewer, actors: readonly ActorDoc[]): string[] {
  const selected = new Set(screen.selected.map(({ uuid }) => uuid));
  return actors.map(({ uuid }) => uuid).filter((uuid) => selected.has(uuid));
}

/** Those whom this user's tracker shows. */
export function fightersInSight({ user, screen }: Viewer): ActorDoc[] {
  const fighters = screen.combat?.combatants.contents.filter((combatant) => user.isGM || !combatant.hidden) ?? [];
  return fighters.flatMap(({ actor }) => actor ?? []);
}

/** Those whom this user can see in the fight or on the scene. */
export function inSight(picker: Picker): ActorDoc[] {
  return membersOf(picker.gameId, [
    ...fightersInSight(picker),
    ...picker.screen.tokensInSight.map(({ actor }) => actor),
  ]);
}

/** The characters of an actor's game who share their fight or this scene, whoever is looking. */
export function nearby(world: World, actor: ActorDoc, sceneId: string): ActorDoc[] {
  const fighters = combatantsOf(world, actor)[0]?.parent.combatants.contents ?? [];
  const tokens = findDoc(world, "Scene", `Scene.${sceneId}`)?.tokens.contents ?? [];
  const actors = [...fighters, ...tokens].map((each) => each.actor);
  return membersOf(rulesOfType(actor.type)?.id ?? "", actors).filter(({ uuid }) => uuid !== actor.uuid);
}

/** Everyone that this user could pick, with or without a map: those in sight come first. */
export function candidates(picker: Picker, chosen: readonly string[] = []): ActorDoc[] {
  const { world, user, screen, gameId } = picker;
  const known = world.all("Actor").filter((actor) => actor.hasPlayerOwner || actor.testUserPermission(user, "LIMITED"));
  const sorted = known.toSorted(byName);
  const named = chosen.map((uuid) => findActor(world, uuid));
  return membersOf(gameId, [...inSight(picker), ...sorted, ...screen.targeted, ...named]);
}

/** The players' living characters. */
export function partyOf(picker: Picker): ActorDoc[] {
  return candidates(picker).filter((actor) => actor.hasPlayerOwner && !isDead(actor));
}

export function partyFirst<Each extends ActorDoc>(actors: readonly Each[]): Each[] {
  return actors.toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
}

export function actorOptions(world: World, actors: readonly ActorDoc[]): FieldOption[] {
  const placed = new Set(actors.map((actor) => actor.token?.actorId));
  return actors.map((actor) => {
    // The original of some unlinked tokens is not one more copy of them.
    const isOriginal = !actor.token && placed.has(actor.id);
    return {
      value: actor.uuid,
      label: publicName(world, actor),
      hint: isOriginal ? localize("targets.original") : undefined,
      img: publicImage(world, actor),
      isCharacter: true,
    };
  });
}

/** A field called `targets`, for a dialog that is no action's. */
export function targetsField(world: World, actors: readonly ActorDoc[], label = localize("targets.many")): Field {
  const options = actorOptions(world, actors);
  return { type: "pick", name: "targets", label, many: true, options, empty: localize("targets.none") };
}

/** The actors that were picked, or a refusal if one has gone. */
export function findTargets(world: World, uuids: readonly string[]): ActorDoc[] {
  return uuids.map((uuid) => findActor(world, uuid) ?? refuse("refusals.targetGone"));
}
