// Puts right what version 0.1.0 left in a world, where no format has changed. Each repair is made once.
import { allGames } from "../game";
import { isActor, updatePaths } from "../lookup";
import { CORE_BLIND, replacementFor } from "../status-list";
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

/** Foundry's Blind stops cutting vision once a game's has replaced it, so whoever has the one gets the other. */
const blindness: Repair = {
  id: "blindness",
  async run() {
    let count = 0;
    const copies = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    for (const actor of [...game.actors, ...copies.flatMap((token) => token.actor ?? [])]) {
      const ours = replacementFor(CORE_BLIND, actor.type);
      for (const effect of [...actor.allApplicableEffects()].filter(({ statuses }) => statuses.has(CORE_BLIND))) {
        await updatePaths(effect, { statuses: [...effect.statuses].map((id) => (id === CORE_BLIND ? ours : id)) });
        count++;
      }
    }
    return count;
  },
};

export function registerRepairs(): void {
  game.settings.register("sorceries", "repairs", { scope: "world", config: false, type: Array, default: [] });
}

/** Makes the repairs that this world hasn't had, and gives a line for each that changed something or failed. */
export async function repairWorld(): Promise<string[]> {
  const lines: string[] = [];
  for (const repair of [tokens, blindness, ...allGames().flatMap(({ repairs = [] }) => repairs)]) {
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
