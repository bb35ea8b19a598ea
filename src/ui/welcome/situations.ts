import { type Doc, localize, storedValue } from "../../engine";
import { askChore, entriesIn, inform, isSituation, partsOfSituation, world, worldCopy } from "../../foundry";
import { ActionMenu } from "../action-menu";
import type { Game } from "../games/game";
import { openSheet } from "../open-sheet";

const ICON = "systems/sorceries/icons/core/treasure-map.svg";

export function hasSituations({ id }: Game): boolean {
  return entriesIn(`${id}-situations`).length > 0;
}

/** Lists a game's situations. One click copies whatever the world lacks of one, and opens its journal. */
export async function offerSituations({ id }: Game): Promise<void> {
  const journals = await Promise.all(entriesIn(`${id}-situations`).map(({ uuid }) => world.load(uuid)));
  const place = (journal: Doc): number => Number(storedValue(journal, "sort"));
  const situations = journals.filter(isSituation).toSorted((a, b) => place(a) - place(b));
  const items = situations.map((situation) => ({
    name: situation.name,
    img: ICON,
    summary: localize(worldCopy(situation.uuid) ? "situations.present" : "situations.absent"),
    run: () => loadSituation(id, situation),
  }));
  await ActionMenu.open(localize("situations.title"), id, items);
}

async function loadSituation(gameId: string, situation: Doc): Promise<void> {
  const count = (await partsOfSituation(world, situation)).filter((uuid) => !worldCopy(uuid)).length;
  if (count > 0) {
    await askChore({ task: "situation", game: gameId, journal: situation.uuid });
    inform(localize("situations.loaded", { count }));
  }
  await openSheet(worldCopy(situation.uuid));
}
