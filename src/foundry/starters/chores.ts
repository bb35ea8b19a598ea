// What a GM does to set a world up. It makes no card, but takes its turn in the applier's queue, where it
// can't collide with another GM's chore or with a player who is taking a character.
import * as v from "valibot";
import { type ApplierTab, refuse, type UserDoc, writeUpkeep } from "../../engine";
import { CHOSEN_GAMES, chosenGames } from "../games/chosen";
import { type FoundryGame, foundryGames } from "../games/games";
import { writeSetting } from "../settings";
import { world } from "../world/world";
import { practiceCopies } from "./practice";
import { isSituation, partsOfSituation, withTheirActors } from "./situations";
import { entriesIn, missingCopies, readyCharacterCopies } from "./world-copies";

const Chore = v.variant("task", [
  /** Only the games whose ticks this GM changed. */
  v.object({ task: v.literal("choose"), ticks: v.record(v.string(), v.boolean()) }),
  v.object({ task: v.picklist(["starter", "practice"]), game: v.string() }),
  v.object({ task: v.literal("situation"), game: v.string(), journal: v.string() }),
  /** The compendium's actors that a scene's tokens stand for. */
  v.object({ task: v.literal("actors"), actors: v.array(v.string()) }),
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
  if (chore.task === "actors") return copyActors(tab, await withTheirActors(world, chore.actors));
  const owner = foundryGames().find(({ id }) => id === chore.game) ?? refuse("refusals.linkGone");
  if (chore.task === "practice") return writeUpkeep(tab, await practiceCopies(owner));
  if (chore.task === "situation") return copySituation(tab, owner, chore.journal);
  await writeUpkeep(tab, await readyCharacterCopies(owner, { evenRemoved: true }));
  const starter = owner.starterPacks.flatMap(entriesIn).map(({ uuid }) => uuid);
  await writeUpkeep(tab, await missingCopies(owner, starter));
  await owner.afterStarter?.(tab);
}

async function copyActors(tab: ApplierTab, uuids: string[]): Promise<void> {
  for (const owner of foundryGames()) {
    const own = uuids.filter((uuid) => uuid.startsWith(`Compendium.sorceries.${owner.id}-`));
    await writeUpkeep(tab, await missingCopies(owner, own));
  }
}

async function copySituation(tab: ApplierTab, owner: FoundryGame, uuid: string): Promise<void> {
  const situation = await world.load(uuid);
  if (!isSituation(situation)) refuse("refusals.linkGone");
  await writeUpkeep(tab, await missingCopies(owner, await partsOfSituation(world, situation)));
}
