// Conditions that a GM writes, and the buttons that they have on a sheet.
import * as engine from "../../../src/engine/index.ts";
import type { Campaign } from "../campaign.ts";
import type { Luck } from "../luck.ts";
import { people, seatFor } from "./acting.ts";
import { take } from "./dialogs.ts";

export async function giveCondition(campaign: Campaign, luck: Luck): Promise<void> {
  const bearer = luck.document(people(campaign));
  if (!bearer) return;
  const preset = luck.oneOf("preset", engine.conditionPresets(campaign.world, engine.rulesOfType(bearer.type)!.id));
  const choices = { ...preset, targets: [bearer.uuid] };
  await take(campaign, seatFor(campaign, null, luck, true), null, { action: "core.condition", choices }, luck);
}

export async function pressButton(campaign: Campaign, luck: Luck): Promise<void> {
  const bearer = luck.document(people(campaign).filter((actor) => engine.conditionsOn(actor).length > 0));
  if (!bearer) return;
  const seat = seatFor(campaign, bearer, luck);
  const buttons = engine.conditionsShown(seat, bearer).flatMap(({ save, end }) => [save ?? [], end ?? []].flat());
  if (buttons.length > 0) await take(campaign, seat, bearer, luck.oneOf("button", buttons), luck);
}

export async function useThing(campaign: Campaign, luck: Luck): Promise<void> {
  const things = people(campaign).flatMap(({ items }) => items.contents);
  const item = luck.document<any>(things.filter(({ type }) => engine.itemTraits(type).use === "core.use"));
  if (!item) return;
  const call = { action: "core.use", choices: { item: item.id } };
  await take(campaign, seatFor(campaign, item.actor, luck), item.actor, call, luck);
}

export async function passTime(campaign: Campaign, luck: Luck): Promise<void> {
  const call = { action: "core.passTime", choices: { game: luck.oneOf("game", campaign.stage.games).id } };
  await take(campaign, seatFor(campaign, null, luck, true), null, call, luck);
}
