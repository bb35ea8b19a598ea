// Things and money changing hands.
import * as engine from "../../../src/engine/index.ts";
import type { Campaign } from "../campaign.ts";
import type { Luck } from "../luck.ts";
import { people, seatFor } from "./acting.ts";
import { take } from "./dialogs.ts";

const STOCK = "Candle";

/** Most people start with some of one thing, so that stacks split and merge, and with money if their game counts it. */
export async function stock({ gm, world, luck }: Campaign): Promise<void> {
  for (const actor of world.all("Actor")) {
    const own = luck.about(`${actor.uuid}'s stock`);
    const types = Object.keys(engine.rulesOfType(actor.type)?.itemTypes ?? {});
    const type = types.find((each) => engine.itemTraits(each).isGear);
    const system = { quantity: own.between("quantity", 1, 6), usedUp: true };
    if (type && own.has("any", 0.7)) await gm.createIn(actor.uuid, "Item", { name: STOCK, type, system });
    if (engine.moneyGameOf(actor))
      await gm.update(actor.uuid, { [engine.PURSE]: own.oneOf("purse", [0, 3, 20, 2500]) });
  }
}

function holders(campaign: Campaign): any[] {
  return [...people(campaign), ...engine.stashesIn(campaign.world)];
}

/** Mostly money or the stock, so that one gift meets another. */
function someOf(all: any[], luck: Luck): any {
  const weigh = (goods) => (goods.name === STOCK || goods.documentName === "Actor" ? 6 : 1);
  return luck.shuffled(all, ({ uuid }) => uuid, weigh)[0];
}

function amountOf(goods: any, luck: Luck): { quantity?: number } {
  return luck.has("all", 0.35) ? {} : { quantity: luck.between("quantity", 1, Math.min(30, engine.countOf(goods))) };
}

export async function give(campaign: Campaign, luck: Luck): Promise<void> {
  const isOfParty = luck.has("party", 0.6);
  const givers = holders(campaign).filter(({ hasPlayerOwner }) => hasPlayerOwner || !isOfParty);
  const goods = someOf(givers.flatMap(engine.goodsOf), luck);
  if (!goods) return;
  const from = goods.actor ?? goods;
  const seat = seatFor(campaign, from, luck);
  const { world, user, screen } = seat;
  const known = engine.candidates({ world, user, screen, gameId: engine.gameOfGoods(goods)!.id });
  const others = people(campaign).filter((actor) => actor !== from && known.includes(actor));
  const weigh = ({ hasPlayerOwner }) => (hasPlayerOwner ? 5 : 1);
  const [other] = luck.shuffled(others, ({ uuid }) => `to ${uuid}`, weigh);
  const to = !other || luck.has("stash", 0.2) ? engine.PARTY_STASH : other.uuid;
  const choices = { item: goods === from ? "purse" : goods.id, to: [to], ...amountOf(goods, luck) };
  await take(campaign, seat, from, { action: "core.give", choices }, luck);
}

export async function openToLoot(campaign: Campaign, luck: Luck): Promise<void> {
  const hasLoot = (actor) => engine.goodsOf(actor).length > 0 && !engine.isConcealed(campaign.world, actor);
  const foe = luck.document(people(campaign).filter((actor) => !actor.hasPlayerOwner && hasLoot(actor)));
  if (!foe) return;
  const call = { action: "core.openLoot", choices: { open: !engine.isOpenToLoot(campaign.world, foe) } };
  await take(campaign, seatFor(campaign, foe, luck, true), foe, call, luck);
}

export async function loot(campaign: Campaign, luck: Luck): Promise<void> {
  const lootFor = (actor) => engine.lootFor({ world: campaign.world }, actor).map(({ goods }) => goods);
  const taker = luck.document(people(campaign).filter((actor) => actor.hasPlayerOwner && lootFor(actor).length > 0));
  if (!taker) return;
  const goods = someOf(lootFor(taker), luck);
  const call = { action: "core.loot", choices: { item: goods.uuid, ...amountOf(goods, luck) } };
  await take(campaign, seatFor(campaign, taker, luck), taker, call, luck);
}

/** What a GM shows of an NPC's is meant to be seen, so only the party's things are shown. */
export async function show(campaign: Campaign, luck: Luck): Promise<void> {
  const party = holders(campaign).filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const item = luck.document<any>(party.flatMap(({ items }) => items.contents));
  if (!item) return;
  const call = { action: "core.show", choices: { item: item.id } };
  await take(campaign, seatFor(campaign, item.actor, luck), item.actor, call, luck);
}
