import { rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc } from "../world/documents";
import { everyActor, isDoc } from "../world/lookup";
import type { World } from "../world/world";
import { findTargets } from "./candidates";

/** The ways in which a game finds its own characters. */
export interface Roster<Character> {
  isCharacter: (value: unknown) => value is Character;
  /** Refuses anyone else. */
  asCharacter: (value: unknown) => Character;
  findCharacter: (world: World, uuid: string | undefined) => Character | undefined;
  /** The characters that were picked, or a refusal if one has gone. */
  pickedCharacters: (world: World, uuids: readonly string[]) => Character[];
  /** Every one in the world, with each unlinked token as one of its own. */
  allCharacters: (world: World) => Character[];
}

export function rosterOf<Character extends ActorDoc>(gameId: string): Roster<Character> {
  const isCharacter = (value: unknown): value is Character =>
    isDoc(value, "Actor") && rulesOfType(value.type)?.id === gameId;
  const asCharacter = (value: unknown): Character =>
    isCharacter(value) ? value : refuse("refusals.notACharacter", { game: localize(`${gameId}.name`) });
  return {
    isCharacter,
    asCharacter,
    findCharacter: (world, uuid) => [world.find(uuid)].find(isCharacter),
    pickedCharacters: (world, uuids) => findTargets(world, uuids).map(asCharacter),
    allCharacters: (world) => everyActor(world).filter(isCharacter),
  };
}
