import {
  type ActorDoc,
  adjust,
  type Change,
  defineConsequence,
  itemsOf,
  set,
  stashesIn,
  type World,
} from "../../../engine";
import { type Character, CHARGE, isCharacter, type Talisman } from "../characters";
import { DAY } from "../durations";
import { localize } from "../strings";
import { recovery } from "./rules";

// Text, "Magic Item Creation": the permanent points that went into an item are what it regains every 24 hours.
export interface Recharging {
  changes: Change[];
  /** What a GM is told of it. */
  lines: string[];
}

const RECHARGES_AT = "system.rechargesAt";

/** Takes points from an item. Our ruling: its 24 hours run from now. */
export const drain = defineConsequence((world, talisman: Talisman, amount: number) => ({
  changes: [adjust(talisman, CHARGE, -amount), set(talisman, RECHARGES_AT, Math.round(world.time + DAY))],
}));

/** What their items will have regained `ahead` seconds from now. */
export function rechargeItems(world: World, holders: readonly ActorDoc[], ahead = 0): Recharging {
  const talismans = holders.flatMap((holder) => itemsOf(holder, "openquestTalisman"));
  const each = talismans.map((talisman) => rechargeItem(world, talisman, ahead));
  return { changes: each.flatMap(({ changes }) => changes), lines: each.flatMap(({ lines }) => lines) };
}

/** What the clock would recharge now. It asks only about characters, so the stashes go with the first of those. */
export function rechargeDue(world: World, actor: Character): Recharging {
  const isFirst = world.all("Actor").find(isCharacter)?.uuid === actor.uuid;
  return rechargeItems(world, [actor, ...(isFirst ? stashesIn(world) : [])]);
}

function rechargeItem(world: World, talisman: Talisman, ahead: number): Recharging {
  const { charge, recharge, rechargesAt } = talisman.system;
  if (recovery(charge, recharge) === 0) return { changes: [], lines: [] };
  const tomorrow = Math.round(world.time + DAY);
  const due = Math.min(rechargesAt || tomorrow, tomorrow) - ahead;
  const days = Math.max(0, 1 + Math.floor((world.time - due) / DAY));
  const points = recovery(charge, days * recharge);
  const isFull = charge.value + points >= charge.max;
  // One that was emptied by hand has no time set, and the clock has to give it one.
  const news = points > 0 ? "line" : !rechargesAt && "begins";
  return {
    changes: [adjust(talisman, CHARGE, points), set(talisman, RECHARGES_AT, isFull ? 0 : due + days * DAY)],
    lines: news ? [localize(`actions.recharge.${news}`, { name: talisman.name, points })] : [],
  };
}
