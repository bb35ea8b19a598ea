// What a GM does to set a world up. It makes no card, but takes its turn in the applier's queue, where it
// can't collide with another GM's chore or with a player who is taking a character.
import * as v from "valibot";
import { type ApplierTab, refuse, type UserDoc, writeUpkeep } from "../../engine";
import { CHOSEN_GAMES, chosenGames } from "../games/chosen";
import { foundryGames } from "../games/games";
import { writeSetting } from "../settings";
import { practiceCopies } from "./practice";
import { entriesIn, missingCopies, readyCharacterCopies } from "./world-copies";

const Chore = v.variant("task", [
  /** Only the games whose ticks this GM changed. */
  v.object({ task: v.literal("choose"), ticks: v.record(v.string(), v.boolean()) }),
  v.object({ task: v.picklist(["starter", "practice"]), game: v.string() }),
]);
export type Chore = v.InferOutput<typeof Chore>;

export async function doChore(tab: ApplierTab, asked: unknown, sender: UserDoc): Promise<void> {
  if (!sender.isGM) refuse("refusals.gmOnly");
  const chore = v.parse(Chore, asked);
  if (chore.task === "choose") {
    const ids = foundryGames().map(({ id }) => id);
    return writeSetting(
      CHOSEN_GAMES.key,
      ids.filter((id) => chore.ticks[id] ?? chosenGames().includes(id)),
    );
  }
  const owner = foundryGames().find(({ id }) => id === chore.game) ?? refuse("refusals.linkGone");
  if (chore.task === "practice") return writeUpkeep(tab, await practiceCopies(owner));
  await writeUpkeep(tab, await readyCharacterCopies(owner, { evenRemoved: true }));
  // One pack at a time, so that links in the next can lead to the world's copies.
  for (const pack of owner.starterPacks) await writeUpkeep(tab, await missingCopies(owner, entriesIn(pack)));
  await owner.afterStarter?.(tab);
}
