// What lasts from one evening to the next: growth, and the chronicle.
import * as engine from "../../../src/engine/index.ts";
import type { Campaign } from "../campaign.ts";
import type { Luck } from "../luck.ts";
import { people, seatFor } from "./acting.ts";
import { take } from "./dialogs.ts";

export async function award(campaign: Campaign, luck: Luck): Promise<void> {
  const game = luck.oneOf(
    "game",
    campaign.stage.games.filter(({ growth }) => growth),
  );
  if (!game) return;
  const call = { action: "core.award", choices: { game: game.id, amount: luck.oneOf("amount", [1, 5, 20]) } };
  await take(campaign, seatFor(campaign, null, luck, true), null, call, luck);
}

export async function spend(campaign: Campaign, luck: Luck): Promise<void> {
  const { world } = campaign;
  for (const actor of luck.shuffled(people(campaign), ({ uuid }) => uuid)) {
    const path = engine.rulesOfType(actor.type)?.growth?.points;
    const points = path ? engine.numberAt(actor, path) : 0;
    const within = points > 0 ? engine.advancesOf(world, actor).filter(({ cost }) => cost <= points) : [];
    const [advance] = luck.shuffled(within, ({ id }) => id);
    if (!advance) continue;
    const choices = { advance: advance.id, ...(advance.asksName && { name: "Thatching" }) };
    return take(campaign, seatFor(campaign, actor, luck), actor, { action: "core.spend", choices }, luck);
  }
}

export async function endEvening(campaign: Campaign, luck: Luck): Promise<void> {
  const call = { action: "core.endEvening", choices: { game: luck.oneOf("game", campaign.stage.games).id } };
  await take(campaign, seatFor(campaign, null, luck, true), null, call, luck);
}
