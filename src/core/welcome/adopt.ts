import * as v from "valibot";
import { defineAction, nobody } from "../actions/action";
import { assignCharacter } from "../actions/creation";
import { type Game, gameOf } from "../game";
import { set } from "../ledger/change";
import { updatePaths } from "../lookup";
import { refuse } from "../refusal";
import { t } from "../text";
import { copyReadyCharacters, entriesIn, type PackEntry, wasRemoved, worldCopy } from "./world-copies";

/** A game's ready characters that no player has taken, as the GM has left them. */
export function freeCharacters(owner: Game): PackEntry[] {
  const present = entriesIn(owner.readyPack).flatMap((entry): PackEntry[] => {
    const copy = worldCopy(entry.uuid);
    if (!(copy instanceof Actor)) return wasRemoved(owner, entry) ? [] : [entry];
    return copy.hasPlayerOwner ? [] : [{ ...entry, name: copy.name, img: copy.img, type: String(copy.type) }];
  });
  return present.filter(({ type }) => owner.playable.includes(type));
}

function wanted({ game: id, character }: { game: string; character: string }): { owner: Game; entry: PackEntry } {
  const owner = gameOf(id) ?? refuse("refusals.linkGone");
  const entry = freeCharacters(owner).find(({ uuid }) => uuid === character);
  return entry ? { owner, entry } : refuse(worldCopy(character) ? "welcome.taken" : "welcome.removed");
}

/** Gives a player one of the ready characters, so that they need no rights of their own to get it. */
export const adopt = defineAction({
  id: "core.adopt",
  needsGm: true,
  choices: { game: v.string(), character: v.string(), user: v.string() },
  facts: { name: v.string(), img: v.string(), player: v.string() },
  subject: nobody,
  async setUp(choices, sender) {
    if (choices.user !== sender.id) refuse("refusals.notOwner");
    const { owner, entry } = wanted(choices);
    await copyReadyCharacters(owner);
    const copy = worldCopy(entry.uuid);
    // An undo needs a level to go back to.
    if (copy instanceof Actor) await updatePaths(copy, { [`ownership.${choices.user}`]: copy.getUserLevel(sender) });
  },
  prepare(_none, choices) {
    const { entry } = wanted(choices);
    const copy = worldCopy(entry.uuid);
    const changes = copy && [
      set(copy, `ownership.${choices.user}`, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER),
      ...assignCharacter(choices.user, { uuid: copy.uuid, type: entry.type }),
    ];
    return {
      facts: { name: entry.name, img: entry.img ?? "", player: game.users.get(choices.user)?.name ?? "" },
      judge: () => "adopted",
      resolve: () => ({ changes }),
    };
  },
  tell: ({ facts }) => ({ title: t("welcome.plays", facts), img: facts.img }),
});
