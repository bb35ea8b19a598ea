import type { SuccessOdds } from "../../../dice";

/** What finishing a Working does, besides being true from then on. */
export const OUTCOMES = ["plain", "school", "upgrade", "resurrection", "convert", "create", "craft"] as const;
export type WorkingOutcome = (typeof OUTCOMES)[number];

export const WORKING_STATES = ["open", "wasted", "done", "undone"] as const;
export const WORKING_CIRCLES = [1, 2, 3];

/** Text, "How many rolls can I make?": the rolls that each line gives. Our ruling: only a ladder's highest line counts. */
export const LADDERS = {
  blessing: [0, 1, 2, 3],
  workshop: [0, 1, 2, 3],
  reagents: [0, 2, 3, 4, 5],
  assistance: [0, 1, 2],
  time: [0, 1, 2, 3],
};
export const LADDER_NAMES = ["workshop", "reagents", "blessing", "assistance", "time"] as const;

/** Text, "Other": these add up. */
export const OTHER_LINES: Record<string, number> = { magic: 1, tools: 1, essence: 2, helper: 3 };

export type Checklist = Record<keyof typeof LADDERS | "extra", number> & { others: readonly string[] };

/** Text, "How many rolls can I make?": nothing starts without a workshop and reagents. */
export function canStart({ workshop, reagents }: Checklist): boolean {
  return workshop > 0 && reagents > 0;
}

/** Text, "Reagents": how many of a Working's `total` must be magical for this line of the checklist. */
export function magicalForLine(line: number, total: number): number {
  return [0, 0, 0, 1, Math.floor(total / 2) + 1][line] ?? total;
}

/** The best line that is left to a Working once this many of its reagents have been mundane. */
export function lineEarned(mundane: number, total: number): number {
  return LADDERS.reagents.findLast((line) => magicalForLine(line, total) <= Math.max(0, total - mundane)) ?? 0;
}

/** Text, "Other": one roll for the Ability at 3, and two at 5. */
export function abilityRolls(rating: number): number {
  return Number(rating >= 3) + Number(rating >= 5);
}

export function rollsAllowed(list: Checklist, freeBlessing: number, rating: number): number {
  const others = [...new Set(list.others)].reduce((sum, line) => sum + (OTHER_LINES[line] ?? 0), 0);
  const ladders = Math.max(list.blessing, freeBlessing) + list.workshop + list.reagents + list.assistance + list.time;
  return Math.max(0, ladders + others + abilityRolls(rating) + list.extra);
}

const CIRCLE_SPAN = 15;
/** The progress at which the gates of the Second and Third Circles stand. */
export const GATES = [CIRCLE_SPAN, 2 * CIRCLE_SPAN];

/** The lowest Circle that can reach this goal. */
export function circleFor(goal: number): number {
  return Math.min(3, Math.ceil(goal / CIRCLE_SPAN));
}

export interface Track {
  goal: number;
  circle: number;
  progress: number;
  /** The number of gates that have been passed. */
  opened: number;
}

/** Where progress stops until the next gate is passed. Our ruling: with a lower goal, the gate comes at the goal. */
function capOf({ goal, circle, opened }: Track): number {
  return opened + 1 < circle ? Math.min(goal, CIRCLE_SPAN * (opened + 1)) : Infinity;
}

/** The Circle whose gate the next roll must pass, or 0 for an ordinary roll. */
export function gateDue(track: Track): number {
  return track.progress >= capOf(track) ? track.opened + 2 : 0;
}

export function isReached({ goal, circle, progress, opened }: Track): boolean {
  return progress >= goal && opened + 1 >= circle;
}

/** Text, "How Workings Work": the track after a roll, or `null` if a failed gate has wasted it. */
export function advance(track: Track, net: number, gate = gateDue(track)): Track | null {
  if (gate && net === 0) return null;
  const next = { ...track, opened: Math.max(track.opened, gate - 1) };
  return { ...next, progress: Math.max(track.progress, Math.min(track.progress + net, capOf(next))) };
}

/** The chance of having finished after 0, 1, 2… more rolls. `oddsAt` gives the odds of a roll at a gate, or at none. */
export function finishingCurve(start: Track, rolls: number, oddsAt: (gate: number) => SuccessOdds): number[] {
  const odds = new Map([0, 2, 3].map((gate) => [gate, oddsAt(gate)]));
  let finished = Number(isReached(start));
  let tracks = finished ? [] : [{ track: start, chance: 1 }];
  const curve = [finished];
  while (curve.length <= rolls) {
    const next = new Map<number, { track: Track; chance: number }>();
    for (const from of tracks) {
      const { botch = 0, net = [] } = odds.get(gateDue(from.track)) ?? {};
      for (const [successes, share] of net.entries()) {
        const track = advance(from.track, successes);
        if (!track) continue;
        const chance = from.chance * (successes === 0 ? share + botch : share);
        const key = track.progress * 3 + track.opened;
        if (isReached(track)) finished += chance;
        else next.set(key, { track, chance: chance + (next.get(key)?.chance ?? 0) });
      }
    }
    tracks = [...next.values()];
    curve.push(Math.min(1, finished));
  }
  return curve;
}

/** Text, "Convert Reagent": how near a made reagent is to the one that was wanted, by the successes over the goal. */
export function gradeOf(excess: number): "unrelated" | "associated" | "close" {
  if (excess >= 5) return "close";
  return excess >= 3 ? "associated" : "unrelated";
}

/** Text, "Undoing Workings - Primacy": a roll of a Working's own Circle takes one from it, and a greater roll takes all. */
export function weakening(strength: number, circle: number): number {
  return circle > strength ? strength : Number(circle === strength);
}
