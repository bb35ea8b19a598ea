// A spell as it is built to order: one setting of each dial.
import * as v from "valibot";
import { type Data, wholeSchema } from "../../../engine";
import { DAY, formatDuration, HOUR, MINUTE, ROUND } from "../durations";
import { localize } from "../strings";
import { castingTime, damageOf, durationOf, HARMS, lasts, type SpellKind } from "./kinds";

export const DIALS = ["time", "duration", "targets", "damage", "method"] as const;
export type Dial = (typeof DIALS)[number];

/** The casting time that calls for Resilience. */
export const LONGEST_CASTING = 12 * HOUR;

/**
 * Text, "Spell List and Casting Magic": what each setting adds to a spell's cost. Only the tier chosen is paid for.
 * The text lists one minute twice, and our ruling makes the cheaper row ten.
 */
export const TIERS: Record<Dial, ReadonlyMap<string | number, number>> = {
  time: new Map([
    [ROUND, 3],
    [15, 2],
    [30, 1],
    [MINUTE, 0],
    [10 * MINUTE, -1],
    [30 * MINUTE, -2],
    [HOUR, -3],
    [6 * HOUR, -5],
    [LONGEST_CASTING, -10],
  ]),
  duration: risingByOne([ROUND, MINUTE, HOUR, 12 * HOUR, DAY, 7 * DAY]),
  targets: risingByOne(["1", "1d3", "1d6", "2d6"]),
  damage: new Map([["", 0], ...risingByOne(["1d6", "1d6+1d4", "2d6", "2d6+1d4", "3d6"])]),
  method: risingByOne(["normal", "silent", "still"]),
};

function risingByOne(settings: readonly (string | number)[]): Map<string | number, number> {
  return new Map(settings.map((setting, cost) => [setting, cost]));
}

function secondsSchema(dial: Dial): v.GenericSchema<number> {
  return v.picklist([...TIERS[dial].keys()].map(Number));
}

/** A macro may write `"1D6 + 1d4"`, or the number 1. */
function settingSchema(dial: Dial): v.GenericSchema<string | number, string> {
  return v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((given) => String(given).replaceAll(" ", "").toLowerCase()),
    v.picklist([...TIERS[dial].keys()].map(String)),
  );
}

/** The most that can be negotiated on or off a price. */
export const MAX_EXTRA = 99;

export const Build = v.object({
  time: v.optional(secondsSchema("time"), MINUTE),
  duration: v.optional(secondsSchema("duration"), ROUND),
  targets: v.optional(settingSchema("targets"), "1"),
  damage: v.optional(settingSchema("damage"), ""),
  method: v.optional(settingSchema("method"), "normal"),
  /** What the player and the GM have agreed to add or take off. */
  extra: v.optional(wholeSchema(-MAX_EXTRA, MAX_EXTRA), 0),
  /** What Protect guards against. */
  against: v.optional(v.picklist(HARMS), "mundane"),
});
export type Build = v.InferOutput<typeof Build>;

/** The build that is among some other choices. */
export function buildIn(choices: Data): Build {
  return v.parse(Build, choices);
}

/** A spell with nothing added or taken off. */
export const PLAIN = buildIn({});

/** A build that a spell keeps under a name. */
export const Favourite = v.object({ name: v.string(), build: Build });
export type Favourite = v.InferOutput<typeof Favourite>;

/** A build in a few words each. */
export function buildTags(kinds: readonly SpellKind[], { time, duration, targets, damage, method }: Build): string[] {
  const longest = Math.max(...kinds.filter(lasts).map((kind) => durationOf(kind, duration) ?? 0));
  const amount = kinds.map((kind) => damageOf(kind, damage)).find(Boolean);
  const tags = [localize("tags.time", { time: formatDuration(castingTime(kinds, time)) })];
  if (longest >= MINUTE) tags.push(localize("tags.duration", { time: formatDuration(longest) }));
  if (targets !== "1") tags.push(localize("tags.targets", { targets }));
  if (amount) tags.push(localize("damage", { amount }));
  if (method !== "normal") tags.push(localize(`methods.${method}`));
  return tags;
}
