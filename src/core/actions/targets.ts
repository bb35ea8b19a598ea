import { placesOf } from "../fights";
import { gameOf } from "../game";
import { findActor } from "../lookup";
import { publicImage, publicName } from "../public-face";
import { refuse } from "../refusal";
import type { Field, Option } from "../sheets/fields";
import { DEAD } from "../statuses";
import { t } from "../text";
import { tokensInSight } from "../tokens/sight";

function isPresent<Value>(value: Value | null | undefined): value is Value {
  return value !== null && value !== undefined;
}

function playing(gameId: string, actors: readonly (Actor.Implementation | null | undefined)[]): Actor.Implementation[] {
  const members = actors.filter(isPresent).filter((actor) => gameOf(actor.type)?.id === gameId);
  return [...new Map(members.map((actor) => [actor.uuid, actor])).values()];
}

/** The characters of a game whose tokens this user has targeted. */
export function targeted(gameId: string): string[] {
  const actors = [...game.user.targets].map((token) => token.actor);
  return playing(gameId, actors).map((actor) => actor.uuid);
}

/** The characters of a game that this user can see in the fight or on the scene. */
export function present(gameId: string): Actor.Implementation[] {
  const fighters = game.combat?.combatants.filter((combatant) => game.user.isGM || !combatant.hidden) ?? [];
  return playing(
    gameId,
    [...fighters, ...tokensInSight()].map((each) => each.actor),
  );
}

/** The characters of an actor's game who share their fight or this scene, whoever is looking. */
export function around(actor: Actor.Implementation, sceneId: string): Actor.Implementation[] {
  const fighters = placesOf(actor)[0]?.parent?.combatants.contents ?? [];
  const tokens = game.scenes.get(sceneId)?.tokens.contents ?? [];
  const everyone = [...fighters, ...tokens].map((each) => each.actor);
  return playing(gameOf(actor.type)?.id ?? "", everyone).filter(({ uuid }) => uuid !== actor.uuid);
}

/** Everyone that this user could pick, with or without a map: those present come first. */
export function candidates(gameId: string, picked: readonly string[] = []): Actor.Implementation[] {
  const known = game.actors.filter((actor) => actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED"));
  const byName = known.toSorted((a, b) => a.name.localeCompare(b.name));
  return playing(gameId, [...present(gameId), ...byName, ...[...targeted(gameId), ...picked].map(findActor)]);
}

/** The players' living characters. */
export function partyOf(gameId: string): Actor.Implementation[] {
  return candidates(gameId).filter((actor) => actor.hasPlayerOwner && !actor.statuses.has(DEAD));
}

export function partyFirst(actors: readonly Actor.Implementation[]): Actor.Implementation[] {
  return actors.toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
}

export function targetsField(
  actors: readonly Actor.Implementation[],
  { many = true, label = t(many ? "targets.many" : "targets.one") }: { many?: boolean; label?: string } = {},
): Field {
  const placed = new Set(actors.map((actor) => actor.token?.actorId));
  const options = actors.map((actor): Option => {
    // The original of some unlinked tokens is not one more copy of them.
    const isOriginal = !actor.token && placed.has(actor.id);
    return {
      value: actor.uuid,
      label: publicName(actor),
      hint: isOriginal ? t("targets.original") : undefined,
      img: publicImage(actor),
    };
  });
  return { type: "pick", name: "targets", label, many, options, empty: t("targets.none") };
}

export function findTargets(uuids: readonly string[]): Actor.Implementation[] {
  return uuids.map((uuid) => findActor(uuid) ?? refuse("refusals.targetGone"));
}
