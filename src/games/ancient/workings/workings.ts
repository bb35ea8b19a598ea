// Where a Working stands, and its chances.
import { MAX_ROLLS } from "../../../dice";
import type { ItemOf, Odds, Setting, World } from "../../../engine";
import { type Character, ratingOf, willpowerLeft } from "../characters";
import { finishingChart, oddsOf, type OddsPreview } from "../pools/odds";
import type { Pool } from "../pools/pool";
import { sorceryPool } from "../pools/terms";
import { reagentStock, setsInStock } from "../reagents/payment";
import { reagentsOwed } from "../reagents/rules";
import { freeBlessing } from "../scores";
import { localize, warnIf } from "../strings";
import { type Checklist, circleFor, finishingCurve, rollsAllowed, type Track } from "./rules";

export type Working = ItemOf<"ancientWorking">;

/** The text says both that a Working's rolls are free ("Sorcerous Workings") and that each is paid for ("Balance"). */
export const PAID_ROLLS: Setting<boolean> = { key: "ancientPaidRolls", default: false, strings: "ancient.paidRolls" };

/** The most rolls that one more line of the checklist can give. */
const BEST_LINE = 5;

/** Text, "Crafting": a wonder takes its numbers from its table, where a repair counts as one dot lower. */
function measuresOf({ system }: Working): { goal: number; difficulty: number; time: string } {
  const level = system.repair ? system.rating - 1 : system.rating;
  const row = system.outcome === "craft" ? system.rows.find((each) => each.level === level) : undefined;
  const { goal, difficulty } = row ?? system;
  return { goal, difficulty, time: system.time || (row?.time ?? "") };
}

/** Our ruling: crafting has no gates. Any other goal is in the Circle that can reach it, at the least. */
export function trackOf(working: Working): Track {
  const { outcome, circle, progress, opened } = working.system;
  const { goal } = measuresOf(working);
  return { goal, progress, opened, circle: outcome === "craft" ? 1 : Math.min(3, Math.max(circle, circleFor(goal))) };
}

/** The Circle that it has left, after any weakening. */
export function strengthOf(working: Working): number {
  return trackOf(working).circle - working.system.weakened;
}

export function progressText(working: Working): string {
  const { progress, goal } = trackOf(working);
  return localize("progressOf", { progress, goal });
}

/** Text, "Sorcerous Workings" and "Time": an hour, a day or a week, and five times that for each extra roll. */
export function timeOf(working: Working): string {
  const { outcome, checklist } = working.system;
  const usual = measuresOf(working).time || localize(`time.circle${trackOf(working).circle}`);
  const time = checklist.time > 0 ? localize("time.slowly", { time: usual, times: 5 * checklist.time }) : usual;
  return outcome === "craft" ? localize("time.perRoll", { time }) : time;
}

export function workingPool(
  world: World,
  actor: Character,
  working: Working,
  gate: number,
  means = working.system.means,
): Pool {
  const { ability, modifier, bonus } = working.system;
  return sorceryPool(world, actor, { ability, modifier, bonus, means }, { gate, base: measuresOf(working).difficulty });
}

export function rollsLeft(actor: Character, { system }: Working, checklist: Checklist = system.checklist): number {
  const allowed = rollsAllowed(checklist, freeBlessing(actor.system), ratingOf(actor, system.ability));
  return Math.max(0, Math.min(MAX_ROLLS, allowed) - system.used);
}

/** The chance of finishing within each number of rolls, running a little past those that are left. */
export function workingCurve(world: World, actor: Character, working: Working, means?: string[]): number[] {
  const rolls = rollsLeft(actor, working) + BEST_LINE;
  return finishingCurve(trackOf(working), rolls, (gate) => oddsOf(workingPool(world, actor, working, gate, means)));
}

export function workingPreview(world: World, actor: Character, working: Working): OddsPreview {
  const [left, curve] = [rollsLeft(actor, working), workingCurve(world, actor, working)];
  const payable = world.setting(PAID_ROLLS) ? Math.min(left, willpowerLeft(actor) + setsInStock(actor)) : left;
  const within = (key: string, count: number): Odds => ({
    label: localize(key, { count }),
    chance: curve[count] ?? 0,
    tone: "good",
  });
  const finishing = within("odds.finish", left);
  return {
    odds: payable < left ? [within("odds.payable", payable), finishing] : [finishing],
    chart: finishingChart(curve, payable, localize("odds.byRolls")),
  };
}

/** The odds count on reagents for every Circle that is still to come. */
export function reagentWarnings(actor: Character, working: Working): string[] {
  const [owed, stock] = [reagentsOwed(working.system.stocked, trackOf(working).circle), reagentStock(actor)];
  return warnIf(owed.count > stock.count || owed.magical > stock.magical, "shortOfReagents", owed);
}
