// Where a Working stands, and its chances.
import type { Forecast, Odds } from "../../core/actions/forecast";
import { worldSetting } from "../../core/settings";
import { MAX_ROLLS } from "../../dice/successes";
import { type Character, ratingOf, willpowerLeft } from "./characters";
import { reagentCount } from "./payment";
import { curveChart, oddsOf, type Pool } from "./pools";
import { reagentsOwed, SET } from "./rules/reagents";
import { freeBlessing } from "./rules/scores";
import { type Checklist, circleFor, finishingCurve, rollsAllowed, type Track } from "./rules/workings";
import { sorceryPool } from "./terms";
import { say, warnIf } from "./words";

export type Working = Item.OfType<"ancientWorking">;

/** The most rolls that one more line of the checklist can give. */
const BEST_LINE = 5;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.ancientPaidRolls": boolean;
  }
}

export function registerPaidRolls(): void {
  game.settings.register("sorceries", "ancientPaidRolls", {
    ...worldSetting("ancient.paidRolls"),
    type: Boolean,
    default: false,
  });
}

export function rollsArePaid(): boolean {
  return game.settings.get("sorceries", "ancientPaidRolls");
}

/** A wonder takes its numbers from its table, if that has a row for it. A repair counts as one dot lower. */
function measuresOf({ system }: Working): { goal: number; difficulty: number; time: string } {
  const level = system.rating - Number(system.repair);
  const row = system.outcome === "craft" ? system.rows.find((each) => each.level === level) : undefined;
  return { ...(row ?? { goal: system.goal, difficulty: system.difficulty }), time: system.time || (row?.time ?? "") };
}

/** Crafting has no gates. Any other goal is in the Circle that can reach it, at the least. */
export function trackOf(working: Working): Track {
  const { outcome, circle, progress, opened } = working.system;
  const { goal } = measuresOf(working);
  return { goal, progress, opened, circle: outcome === "craft" ? 1 : Math.min(3, Math.max(circle, circleFor(goal))) };
}

export function strengthOf(working: Working): number {
  return trackOf(working).circle - working.system.weakened;
}

export function timeOf(working: Working): string {
  const { outcome, checklist } = working.system;
  const usual = measuresOf(working).time || say(`time.circle${trackOf(working).circle}`);
  const time = checklist.time > 0 ? say("time.slowly", { time: usual, times: 5 * checklist.time }) : usual;
  return outcome === "craft" ? say("time.perRoll", { time }) : time;
}

export function workingPool(actor: Character, working: Working, gate: number, means = working.system.means): Pool {
  const { ability, modifier, bonus } = working.system;
  return sorceryPool(actor, { ability, modifier, bonus, means }, gate, measuresOf(working).difficulty);
}

export function rollsLeft(actor: Character, { system }: Working, checklist: Checklist = system.checklist): number {
  const allowed = rollsAllowed(checklist, freeBlessing(actor.system), ratingOf(actor, system.ability));
  return Math.max(0, Math.min(MAX_ROLLS, allowed) - system.used);
}

/** The chance of finishing within each number of rolls, running a little past those that are left. */
export function workingCurve(actor: Character, working: Working, means?: string[]): number[] {
  const rolls = rollsLeft(actor, working) + BEST_LINE;
  return finishingCurve(trackOf(working), rolls, (gate) => oddsOf(workingPool(actor, working, gate, means)));
}

export function workingForecast(actor: Character, working: Working): Required<Pick<Forecast, "odds">> & Forecast {
  const [count, curve] = [rollsLeft(actor, working), workingCurve(actor, working)];
  const payable = rollsArePaid()
    ? Math.min(count, willpowerLeft(actor) + Math.floor(reagentCount(actor) / SET))
    : count;
  const line = (key: string, rolls: number): Odds[] => [
    { label: say(`odds.${key}`, { count: rolls }), chance: curve[rolls] ?? 0, tone: "good" },
  ];
  const owed = reagentsOwed(working.system.stocked, trackOf(working).circle);
  const isShort = owed.count > reagentCount(actor) || owed.magical > reagentCount(actor, true);
  return {
    odds: [...(payable < count ? line("payable", payable) : []), ...line("finish", count)],
    chart: curveChart(curve, payable, say("odds.byRolls")),
    warnings: warnIf(isShort, "shortOfReagents", owed),
  };
}
