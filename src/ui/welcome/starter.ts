import { localize } from "../../engine";
import { askChore, entriesIn, whisperToGms, worldCopy } from "../../foundry";
import type { Game } from "../games/game";

/** Copies whatever the world lacks of a game's starter. Gives how many documents that was. */
export async function loadStarter({ id, readyPack, starterPacks }: Game): Promise<number> {
  const missing = [readyPack, ...starterPacks].flatMap(entriesIn).filter(({ uuid }) => !worldCopy(uuid));
  await askChore({ task: "starter", game: id });
  return missing.length;
}

/** Tells the GM where to go once the tour is over. */
export async function pointTheWay(chosen: readonly Game[]): Promise<void> {
  const situations = chosen.flatMap(({ id, starterPacks }) =>
    starterPacks
      .flatMap(entriesIn)
      .map(({ uuid }) => worldCopy(uuid))
      .flatMap((copy) =>
        copy instanceof JournalEntry
          ? localize("welcome.situation", { game: localize(`${id}.name`), link: `@UUID[${copy.uuid}]` })
          : [],
      ),
  );
  const lines = [...situations, localize("welcome.panel"), localize("welcome.players")];
  await whisperToGms(localize("welcome.ready"), lines, { links: true });
}
