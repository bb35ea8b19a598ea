// Puts right what version 0.1.0 left in a world, where no format has changed. Each repair is made once.
import { allGames } from "../game";
import { everyActor, isActor, updatePaths } from "../lookup";
import { replacementFor } from "../status-list";
import { t } from "../text";
import { repairPlacedTokens, repairPrototypeToken } from "../tokens/repair";
import { inWorldPacks } from "./world-packs";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.repairs": string[];
  }
}

export interface Repair {
  /** Stored in the world. What the GM is told of it is `repairs.<id>` in `lang/`. */
  id: string;
  /** Gives how many things it changed. It may be cut short and run again. */
  run(): Promise<number>;
}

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
    await inWorldPacks(["Actor"], async (actor) => {
      if (isActor(actor)) count += await repairPrototypeToken(actor);
    });
    return count;
  },
};

/** A status of Foundry's is no longer offered once a game's has replaced it, so whoever has the one gets the other. */
const statuses: Repair = {
  id: "statuses",
  async run() {
    let count = 0;
    for (const actor of everyActor()) count += await replaceStatuses(actor);
    await inWorldPacks(["Actor"], async (actor) => {
      if (isActor(actor)) count += await replaceStatuses(actor);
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

export function registerRepairs(): void {
  game.settings.register("sorceries", "repairs", { scope: "world", config: false, type: Array, default: [] });
}

/** Makes the repairs that this world hasn't had, and gives a line for each that changed something or failed. */
export async function repairWorld(): Promise<string[]> {
  const lines: string[] = [];
  for (const repair of [tokens, statuses, ...allGames().flatMap(({ repairs = [] }) => repairs)]) {
    const done = game.settings.get("sorceries", "repairs");
    if (done.includes(repair.id)) continue;
    try {
      const count = await repair.run();
      await game.settings.set("sorceries", "repairs", [...done, repair.id]);
      if (count > 0) lines.push(t(`repairs.${repair.id}`, { count }));
    } catch (error) {
      console.error(error);
      lines.push(t("upkeep.repairFailed"));
    }
  }
  return lines;
}
