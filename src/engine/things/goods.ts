// What can change hands, and the changes by which it does.
import * as v from "valibot";
import type { Change } from "../changes/change";
import { MAX_COUNT } from "../data/limits";
import { CROWD_HANDED, CROWD_OF } from "../fights/crowds";
import { allGameRules, isSecretThing, itemTraits, rulesOfType, valueLabel } from "../games/registry";
import type { GameRules } from "../games/rules";
import { areAlike } from "../ledger/made";
import { formatNumber, localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, ItemDoc } from "../world/documents";
import { isNamedBy, nextSort } from "../world/items";
import { isDoc, isStash } from "../world/lookup";
import { countOf, hasCount, type Placement, placeOf, PURSE } from "../world/stacks";
import { publicName } from "../world/tokens";
import { listAt, storedValue } from "../world/values";
import type { World } from "../world/world";
import { isWearable } from "./wearing";

const PURSE_ICON = "systems/sorceries/icons/core/two-coins.svg";

/** A thing, or an actor who stands for the money in their purse. */
export type Goods = ItemDoc | ActorDoc;

/** The game whose money an actor holds, if it counts any. */
export function moneyGameOf(actor: ActorDoc): GameRules | undefined {
  const rules = isStash(actor) ? allGameRules().find(({ countsMoney }) => countsMoney) : rulesOfType(actor.type);
  return rules?.countsMoney && hasCount(actor) ? rules : undefined;
}

export function gameOfGoods(goods: Goods): GameRules | undefined {
  return isDoc(goods, "Actor") ? moneyGameOf(goods) : rulesOfType(goods.type);
}

export function canPass(goods: Goods, to?: ActorDoc): boolean {
  return isDoc(goods, "Actor") || rulesOfType(goods.type)?.canPass?.(goods, to) !== false;
}

/** All that an actor could hand over, money first. */
export function goodsOf(holder: ActorDoc): Goods[] {
  const things = holder.items.contents.filter((item) => itemTraits(item.type).possession && canPass(item));
  const all = [...(moneyGameOf(holder) ? [holder] : []), ...things.toSorted((a, b) => a.sort - b.sort)];
  return all.filter((goods) => countOf(goods) > 0);
}

/** `reference` is an item's id or uuid or, for money, "purse" or the holder's own uuid. */
export function findGoods(holder: ActorDoc, reference: string): Goods | undefined {
  if (reference === "purse" || reference === holder.uuid) return moneyGameOf(holder) && holder;
  return holder.items.contents.find((each) => isNamedBy(each, reference));
}

/** How a card remembers what changed hands. */
export const GOODS_FACTS = { name: v.string(), img: v.string(), amount: v.number(), isMoney: v.boolean() };
export type GoodsFacts = v.InferOutput<v.ObjectSchema<typeof GOODS_FACTS, undefined>>;

export function goodsFacts(goods: Goods, amount = countOf(goods)): GoodsFacts {
  if (!isDoc(goods, "Actor")) return { name: goods.name, img: goods.img ?? "", amount, isMoney: false };
  return { name: valueLabel(moneyGameOf(goods)?.id ?? "", PURSE) ?? "", img: PURSE_ICON, amount, isMoney: true };
}

/** Such as "Rope", "3 × Rope" or "20 Silver". */
export function goodsText({ name, amount, isMoney }: GoodsFacts): string {
  if (amount === 1 && !isMoney) return name;
  return localize(isMoney ? "things.money" : "things.several", { name, amount: formatNumber(amount) });
}

export interface Handover {
  from: ActorDoc;
  goods: Goods;
  /** With none, all of it. */
  amount?: number;
  to: ActorDoc;
  /** For something that goes back: the id and the place that it had. */
  home?: Placement & { id: string };
}

/** Refuses unless that much can leave its holder. Gives how much that is. */
export function amountToHand(world: World, { from, goods, amount = countOf(goods) }: Omit<Handover, "to">): number {
  const values = { name: publicName(world, from), item: goodsFacts(goods).name, has: formatNumber(countOf(goods)) };
  if (isDoc(goods, "Item") && !itemTraits(goods.type).possession) refuse("things.notAThing", values);
  if (countOf(goods) === 0) refuse("things.hasNone", values);
  return amount > countOf(goods) ? refuse("things.hasOnly", values) : amount;
}

/** An unlinked token holds whatever its original does, so nothing can pass between those two. */
function sharesThings(one: ActorDoc, other: ActorDoc): boolean {
  return one.uuid === other.uuid || (one.id === other.id && !(one.token && other.token));
}

/** One of a crowd notes what it is handed, which mustn't be cleared away with it. */
export function noteHanded(world: World, to: ActorDoc, into: string): Change[] {
  if (!storedValue(to, CROWD_OF)) return [];
  return [{ kind: "list", doc: to.uuid, path: CROWD_HANDED, member: `${into} ${world.newId()}`, to: true }];
}

export function holdsHanded(world: World, actor: ActorDoc): boolean {
  const held = listAt(actor, CROWD_HANDED).flatMap((member) => world.find(String(member).split(" ")[0]) ?? []);
  return held.some((goods) => countOf(goods) > 0);
}

interface Handed {
  changes: Change[];
  into: string;
  amount: number;
}

/** The changes by which goods pass to another holder, and the uuid that they then have. Like stacks merge. */
export function handOver(world: World, handover: Handover): Handed {
  const handed = passage(world, handover);
  if (!handover.home) handed.changes.push(...noteHanded(world, handover.to, handed.into));
  return handed;
}

function passage(world: World, handover: Handover): Handed {
  const { from, goods, to, home } = handover;
  const [amount, rules] = [amountToHand(world, handover), gameOfGoods(goods)];
  const { name } = goodsFacts(goods);
  const values = { item: name, name: publicName(world, to) };
  if (sharesThings(from, to) || !(isStash(to) || rulesOfType(to.type) === rules)) refuse("refusals.cannotMove", values);
  if (!canPass(goods, to)) refuse("refusals.cannotMove", values);

  const transfer = { kind: "transfer", doc: goods.uuid, name, amount, from: countOf(goods) } as const;
  const isAll = amount === countOf(goods);
  const joins = (stack: Goods): string =>
    countOf(stack) + amount > MAX_COUNT ? refuse("things.noRoom", values) : stack.uuid;
  if (isDoc(goods, "Actor")) {
    const into = moneyGameOf(to) === rules ? joins(to) : refuse("refusals.cannotMove", values);
    return { changes: [{ ...transfer, into }], into, amount };
  }

  const isLike = (other: ItemDoc): boolean =>
    other.type === goods.type && areAlike(world, other._source, goods._source);
  const likes = hasCount(goods) ? to.items.contents.filter(isLike) : [];
  const like = likes.find(({ id }) => id === home?.id) ?? likes[0];
  if (like) {
    const into = joins(like);
    return { changes: [{ ...transfer, into, ...(isAll && { empties: true, data: goods.toObject() }) }], into, amount };
  }

  const into = `${to.uuid}.Item.${home && !to.items.get(home.id) ? home.id : world.newId()}`;
  // Nobody is made to wear a gift, which may be cursed.
  const worn = isWearable(goods) ? (home?.worn ?? false) : undefined;
  const [sort, before] = [home?.sort ?? nextSort(to), placeOf(goods._source)];
  if (!isAll) return { changes: [{ ...transfer, into, makes: { sort, worn }, data: goods.toObject() }], into, amount };

  const wearing = worn === undefined || worn === before.worn ? {} : { worn };
  const move: Change = { kind: "move", doc: goods.uuid, into, name, sort, sortBefore: before.sort, ...wearing };
  return { changes: [...(isStash(to) ? [] : (rules?.receiving?.(to, goods, into) ?? [])), move], into, amount };
}

/** Whether the table mustn't learn that these two have had this between them. */
export function isSecretHandover(world: World, { from, goods, to }: Handover): boolean {
  return isSecretThing(world, from, goods) || isSecretThing(world, to, goods);
}
