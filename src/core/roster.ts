import { candidates, findTargets, partyFirst, targeted, targetsField } from "./actions/targets";
import { refuse } from "./refusal";
import type { Field } from "./sheets/fields";
import { t } from "./text";

export type AnyActor = Actor.Implementation | null | undefined;
type Picking = { many?: boolean; label?: string };

/** The ways in which a game finds its own characters. */
export interface Roster<Character> {
  /** Refuses anyone else. */
  asCharacter: (actor: AnyActor) => Character;
  /** The characters that were picked, or a refusal if one has gone. */
  picked: (uuids: readonly string[]) => Character[];
  /** Every one in the world, with each unlinked token as one of its own. */
  everyone: () => Character[];
  /** Everyone else that this user could pick. */
  others: (actor: Character, chosen: readonly string[]) => Character[];
  /** The uuids of the others whose tokens this user has targeted. */
  othersTargeted: (actor: Character) => string[];
  /** The `targets` of a dialog, from among everyone or among the others. */
  whoField: (chosen: readonly string[], picking?: Picking) => Field;
  othersField: (actor: Character, chosen: readonly string[], picking?: Picking) => Field;
  /** Who rests. */
  partyField: (chosen: readonly string[]) => Field;
}

export function rosterOf<Character extends Actor.Implementation>(
  gameId: string,
  isCharacter: (actor: AnyActor) => actor is Character,
): Roster<Character> {
  const asCharacter = (actor: AnyActor): Character =>
    isCharacter(actor) ? actor : refuse("refusals.notACharacter", { game: t(`${gameId}.name`) });
  const others = (actor: Character, chosen: readonly string[]): Character[] =>
    candidates(gameId, chosen)
      .filter(isCharacter)
      .filter(({ uuid }) => uuid !== actor.uuid);
  return {
    asCharacter,
    others,
    picked: (uuids) => findTargets(uuids).map(asCharacter),
    everyone() {
      const originals = game.actors.contents.map((actor): AnyActor => actor).filter(isCharacter);
      const ids = new Set(originals.map(({ id }) => id));
      const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
      const copies = tokens.filter(({ actorLink, actorId }) => !actorLink && ids.has(actorId));
      return [...originals, ...copies.map(({ actor }) => actor).filter(isCharacter)];
    },
    othersTargeted: (actor) => targeted(gameId).filter((uuid) => uuid !== actor.uuid),
    whoField: (chosen, picking) => targetsField(candidates(gameId, chosen), picking),
    othersField: (actor, chosen, picking) => targetsField(others(actor, chosen), picking),
    partyField: (chosen) => targetsField(partyFirst(candidates(gameId, chosen)), { label: t("targets.resting") }),
  };
}
