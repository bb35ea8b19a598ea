// What a GM does to set a world up. It makes no card, but takes its turn in the applier's queue, where it
// can't collide with another GM's chore or with a player who is taking a character.
import * as v from "valibot";
import { allGames, gameOf } from "../game";
import { refuse } from "../refusal";
import { chosenGames } from "./chosen";
import { copyMissing, copyReadyCharacters, entriesIn } from "./world-copies";
import { makePracticeCharacter } from "./practice";

const Chore = v.variant("task", [
  /** Only the games whose ticks this GM changed. */
  v.object({ task: v.literal("choose"), ticks: v.record(v.string(), v.boolean()) }),
  v.object({ task: v.picklist(["starter", "practice"]), game: v.string() }),
]);
export type Chore = v.InferOutput<typeof Chore>;

export async function doChore(asked: unknown, sender: User.Implementation): Promise<void> {
  if (!sender.isGM) refuse("refusals.gmOnly");
  const chore = v.parse(Chore, asked);
  if (chore.task === "choose") {
    const chosen = allGames().filter((each) => chore.ticks[each.id] ?? chosenGames().includes(each));
    await game.settings.set(
      "sorceries",
      "games",
      chosen.map(({ id }) => id),
    );
    return;
  }
  const owner = gameOf(chore.game) ?? refuse("refusals.linkGone");
  if (chore.task === "practice") return makePracticeCharacter(owner);
  await copyReadyCharacters(owner, { evenRemoved: true });
  for (const pack of owner.starterPacks) await copyMissing(owner, entriesIn(pack));
  await owner.afterStarter?.();
}
