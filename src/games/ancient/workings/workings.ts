// Where a Working stands, and its chances.
import { MAX_ROLLS } from "../../../dice";
import {
  type ActionRequest,
  type Basis,
  basis,
  type Change,
  isItem,
  type ItemOf,
  type Odds,
  type Ref,
  type Setting,
  type Snapshot,
  type World,
} from "../../../engine";
import { allCharacters, type Character, ratingOf, willpowerLeft } from "../characters";
import { finishingChart, oddsOf, type OddsPreview } from "../pools/odds";
import type { Pool } from "../pools/pool";
import { sorceryPool } from "../pools/terms";
import { setsInStock } from "../reagents/payment";
import { SET_SIZE } from "../reagents/rules";
import { freeBlessing, rankOf } from "../scores";
import { localize, warnIf } from "../strings";
import { type Checklist, circleFor, finishingCurve, isReached, lineEarned, rollsAllowed, type Track } from "./rules";

export type Working = ItemOf<"ancientWorking">;

/** The text says both that a Working's rolls are free ("Sorcerous Workings") and that each is paid for ("Balance"). */
export const PAID_ROLLS: Setting<boolean> = { key: "ancientPaidRolls", default: false, strings: "ancient.paidRolls" };

/** The most rolls that one more line of the checklist can give. */
const BEST_LINE = 5;

/** Text, "Crafting": a wonder takes its numbers from its table, where a repair counts as one dot lower. */
export function craftingRow({ system }: Working): Working["system"]["rows"][number] | undefined {
  const level = system.repair ? system.rating - 1 : system.rating;
  return system.outcome === "craft" ? system.rows.find((each) => each.level === level) : undefined;
}

function measuresOf(working: Working): { goal: number; difficulty: number; time: string } {
  const [{ system }, row] = [working, craftingRow(working)];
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
  return localize("actions.shape.gathered", { successes: progress, goal });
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

export function reagentsInAll(working: Working): number {
  return SET_SIZE * trackOf(working).circle;
}

/** Its checklist, with no more for reagents than they earn. `mundane` more are about to be used. */
export function checklistEarned(
  working: Working,
  mundane = 0,
  checklist: Checklist = working.system.checklist,
): Checklist {
  const earned = lineEarned(working.system.mundane + mundane, reagentsInAll(working));
  return { ...checklist, reagents: Math.min(checklist.reagents, earned) };
}

export function rollsLeft(actor: Character, working: Working, checklist: Checklist = working.system.checklist): number {
  const { ability, used } = working.system;
  const allowed = rollsAllowed(
    checklistEarned(working, 0, checklist),
    freeBlessing(actor.system),
    ratingOf(actor, ability),
  );
  return Math.max(0, Math.min(MAX_ROLLS, allowed) - used);
}

/** The chance of finishing within each number of rolls, running a little past those that are left. */
export function workingCurve(world: World, actor: Character, working: Working, means?: string[]): number[] {
  const rolls = rollsLeft(actor, working) + BEST_LINE;
  return finishingCurve(trackOf(working), rolls, (gate) => oddsOf(workingPool(world, actor, working, gate, means)));
}

export function workingPreview(
  world: World,
  actor: Character,
  working: Working,
  left = rollsLeft(actor, working),
): OddsPreview {
  const curve = workingCurve(world, actor, working);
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

/** Every roll needs the reagents and the gates before it. One at a gate needs the progress that led there too. */
export function groundsOf(working: Ref<Working>, gate: number): Basis[] {
  const always = (["system.attempt", "system.stocked", "system.opened"] as const).map((path) => basis(working, path));
  return gate > 0 ? [...always, basis(working, "system.progress")] : always;
}

/** The verbs of the actions that can come next for it. */
export function workingVerbs(actor: Character, working: Working): string[] {
  const { state, outcome, used } = working.system;
  if (state === "wasted") return ["restart"];
  if (state !== "open") return [];

  const canRoll = rollsLeft(actor, working) > 0;
  if (!isReached(trackOf(working))) return canRoll || used === 0 ? ["work"] : ["restart"];
  // A reagent comes out better for successes beyond the goal.
  const isGraded = outcome === "convert" || outcome === "create";
  return canRoll && isGraded ? ["complete", "work"] : ["complete"];
}

/** Text, "Sorcerous Workings": a Circle above the sorcerer's tier needs the GM's permission. */
export function tierWarnings(actor: Character, working: Working): string[] {
  return warnIf(trackOf(working).circle > rankOf(actor.system.tier), "aboveTier");
}

/** One that no player has is the GM's secret until it has been investigated. */
export function isSecretWorking({ actor, system }: Working): boolean {
  return !system.exposed && !actor?.hasPlayerOwner;
}

export function isOwn(actor: Character, working: Working): boolean {
  return working.actor?.uuid === actor.uuid;
}

/** The finished Workings that this character knows well enough to attack, their own last. One of the GM's knows them all. */
export function workingsKnownTo(world: World, actor: Character): Working[] {
  const items: unknown[] = [...world.all("Item"), ...allCharacters(world).flatMap((each) => each.items.contents)];
  const isKnown = (working: Working): boolean =>
    working.system.exposed || isOwn(actor, working) || !actor.hasPlayerOwner;
  return items
    .filter((item) => isItem(item, "ancientWorking"))
    .filter((working) => working.system.state === "done" && isKnown(working))
    .toSorted((a, b) => Number(isOwn(actor, a)) - Number(isOwn(actor, b)));
}

/** What finishing one brings about. */
export interface Completion extends Pick<Snapshot, "warnings" | "secret" | "builtOn"> {
  /** In words, for the dialog and the card. */
  text: string;
  changes?: Change[];
  requests?: ActionRequest[];
}
