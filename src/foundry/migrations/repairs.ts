// Puts right what version 0.1.0 left in a world, where no format has changed. Each repair is made once.
import { everyActor, localize, type Setting } from "../../engine";
import { foundryGames, type Repair } from "../games/games";
import { replacementFor } from "../games/statuses";
import { readSetting, writeSetting } from "../settings";
import { foundryActor, updatePaths } from "../world/documents";
import { world } from "../world/world";
import { repairPlacedTokens, repairPrototypeToken } from "./token-repairs";
import { inWorldPacks } from "./world-packs";

/** The ids of the repairs that this world has had. */
export const REPAIRS_MADE: Setting<string[]> = { key: "repairs", default: [] };

const tokens: Repair = {
  id: "tokens",
  async run() {
    let count = 0;
    // Placed tokens go first, while their actors still show what the GM has set.
    for (const scene of game.scenes) count += await repairPlacedTokens(scene);
    await inWorldPacks(["Scene"], async (scene) => {
      if (scene instanceof Scene) count += await repairPlacedTokens(scene);
    });
    for (const actor of game.actors) count += await repairPrototypeToken(actor);
    await inWorldPacks(["Actor"], async (entry) => {
      const actor = foundryActor(entry);
      if (actor) count += await repairPrototypeToken(actor);
    });
    return count;
  },
};

/** A status of Foundry's is no longer offered once a game's has replaced it, so whoever has the one gets the other. */
const statuses: Repair = {
  id: "statuses",
  async run() {
    let count = 0;
    for (const actor of everyActor(world).flatMap((each) => foundryActor(each) ?? []))
      count += await replaceStatuses(actor);
    await inWorldPacks(["Actor"], async (entry) => {
      const actor = foundryActor(entry);
      if (actor) count += await replaceStatuses(actor);
    });
    return count;
  },
};

async function replaceStatuses(actor: Actor.Implementation): Promise<number> {
  const ours = (id: string): string => replacementFor(id, actor.type) ?? id;
  const outdated = [...actor.allApplicableEffects()].filter((effect) =>
    [...effect.statuses].some((id) => ours(id) !== id),
  );
  for (const effect of outdated) await updatePaths(effect, { statuses: [...effect.statuses].map(ours) });
  return outdated.length;
}

/** Makes the repairs that this world hasn't had, and gives a line for each that changed something or failed. */
export async function repairWorld(): Promise<string[]> {
  const lines: string[] = [];
  for (const repair of [tokens, statuses, ...foundryGames().flatMap(({ repairs = [] }) => repairs)]) {
    const done = readSetting(REPAIRS_MADE);
    if (done.includes(repair.id)) continue;
    try {
      const count = await repair.run();
      await writeSetting(REPAIRS_MADE.key, [...done, repair.id]);
      if (count > 0) lines.push(localize(`repairs.${repair.id}`, { count }));
    } catch (error) {
      console.error(error);
      lines.push(localize("migration.repairFailed"));
    }
  }
  return lines;
}
