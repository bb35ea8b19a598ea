import * as v from "valibot";
import {
  actorTraits,
  assignCharacter,
  type ChangeOf,
  defineDicelessAction,
  findUser,
  isDoc,
  localize,
  nobody,
  OWNERSHIP,
  referenceChoice,
  refTo,
  refuse,
  required,
  set,
  type Upkeep,
  valueAt,
} from "../../engine";
import { type FoundryGame, foundryGames } from "../games/games";
import { world } from "../world/world";
import { entriesIn, type IndexEntry, readyCharacterCopies, wasRemoved, worldCopy } from "./world-copies";

/** A game's ready characters that no player has taken, as the GM has left them. */
export function freeCharacters(owner: FoundryGame): IndexEntry[] {
  const present = entriesIn(owner.readyPack).flatMap((entry): IndexEntry[] => {
    const copy = worldCopy(entry.uuid);
    if (!isDoc(copy, "Actor")) return wasRemoved(owner, entry) ? [] : [entry];
    return copy.hasPlayerOwner ? [] : [{ ...entry, name: copy.name, img: copy.img, type: copy.type }];
  });
  return present.filter(({ type }) => actorTraits(type).playable);
}

function wanted({ game: id, character }: { game: string; character: string }): {
  owner: FoundryGame;
  entry: IndexEntry;
} {
  const owner = foundryGames().find((each) => each.id === id) ?? refuse("refusals.linkGone");
  const entry = freeCharacters(owner).find(({ uuid }) => uuid === character);
  return entry ? { owner, entry } : refuse(worldCopy(character) ? "welcome.taken" : "welcome.removed");
}

/** Gives a player one of the ready characters, so that they need no rights of their own to get it. */
export const adopt = defineDicelessAction({
  id: "core.adopt",
  needsGm: true,
  actor: nobody,
  choices: {
    game: required(referenceChoice()),
    character: required(referenceChoice()),
    user: required(referenceChoice()),
  },
  facts: { name: v.string(), img: v.string(), player: v.string() },
  gameFor: (choices) => choices.game,
  check({ user, choices }) {
    if (choices.user !== user.id) refuse("refusals.notOwner");
  },
  async prerequisites({ choices }) {
    const { owner, entry } = wanted(choices);
    const copying = await readyCharacterCopies(owner);
    const isItsCopy = (each: Upkeep): each is ChangeOf<"create"> =>
      each.kind === "create" && valueAt(each.data, "_stats.compendiumSource") === entry.uuid;
    const [existing, made] = [worldCopy(entry.uuid), copying.find(isItsCopy)];
    const rights = valueAt(existing?._source ?? made?.data, "ownership");
    // An undo needs a level to go back to.
    const level = Number(valueAt(rights, choices.user) ?? valueAt(rights, "default") ?? OWNERSHIP.NONE);
    return [...copying, set(refTo(existing?.uuid ?? made?.doc ?? ""), `ownership.${choices.user}`, level)];
  },
  plan({ choices }) {
    const { entry } = wanted(choices);
    const copy = refTo(worldCopy(entry.uuid)?.uuid ?? "");
    return {
      facts: { name: entry.name, img: entry.img ?? "", player: findUser(world, choices.user)?.name ?? "" },
      changes: [
        set(copy, `ownership.${choices.user}`, OWNERSHIP.OWNER),
        ...assignCharacter(world, choices.user, { uuid: copy.uuid, type: entry.type }),
      ],
    };
  },
  cardContent: ({ facts }) => ({ title: localize("welcome.plays", facts), img: facts.img }),
});
