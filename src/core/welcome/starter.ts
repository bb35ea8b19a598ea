import { whisperToGms } from "../chat/notice";
import type { Game } from "../game";
import { t } from "../text";
import { askChore } from "./ask-chore";
import { entriesIn, worldCopy } from "./world-copies";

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
          ? t("welcome.situation", { game: t(`${id}.name`), link: `@UUID[${copy.uuid}]` })
          : [],
      ),
  );
  const lines = [...situations, t("welcome.panel"), t("welcome.players")];
  await whisperToGms(t("welcome.ready"), lines, { links: true });
}
