import * as v from "valibot";
import { defineAction, nobody } from "../actions/action";
import { type Game, gameOf } from "../game";
import { set } from "../ledger/change";
import { updatePaths } from "../lookup";
import { refuse } from "../refusal";
import { t } from "../text";
import { entriesIn, importPacks, type PackEntry, worldCopy } from "./starter";

/** A game's ready characters that no player has taken. */
export function freeCharacters({ readyPack, playable }: Game): PackEntry[] {
  const index = game.packs.get(`sorceries.${readyPack}`)?.index;
  return entriesIn(readyPack).filter((entry) => {
    const copy = worldCopy(entry);
    const type: unknown = foundry.utils.getProperty(index?.get(entry._id) ?? {}, "type");
    return playable.includes(String(type)) && !(copy instanceof Actor && copy.hasPlayerOwner);
  });
}

function wanted(choices: { game: string; character: string }): { owner: Game; entry: PackEntry } {
  const owner = gameOf(choices.game) ?? refuse("refusals.linkGone");
  const entry = freeCharacters(owner).find(({ uuid }) => uuid === choices.character) ?? refuse("welcome.taken");
  return { owner, entry };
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
    await importPacks(owner, [owner.readyPack]);
    const copy = worldCopy(entry);
    // An undo needs a level to go back to.
    if (copy instanceof Actor) await updatePaths(copy, { [`ownership.${choices.user}`]: copy.getUserLevel(sender) });
  },
  prepare(_none, choices) {
    const { entry } = wanted(choices);
    const copy = worldCopy(entry);
    const changes =
      copy instanceof Actor ? [set(copy, `ownership.${choices.user}`, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER)] : [];
    return {
      facts: { name: entry.name, img: entry.img ?? "", player: game.users.get(choices.user)?.name ?? "" },
      judge: () => "adopted",
      resolve: () => ({ changes }),
    };
  },
  tell: ({ facts }) => ({ title: t("welcome.plays", facts), img: facts.img }),
});
