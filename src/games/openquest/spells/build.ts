// A spell as it is built to order: one setting of each dial.
import * as v from "valibot";
import { parseDice } from "../../../dice";
import { type Data, wholeSchema } from "../../../engine";
import { formatDuration, HOUR, MINUTE, ROUND } from "../durations";
import { localize, localizeShared } from "../strings";
import { castingTime, damageOf, type Design, durationOf, HARMS, lasts } from "./kinds";

export const DIALS = ["time", "duration", "targets", "damage", "method"] as const;
export type Dial = (typeof DIALS)[number];

export const METHODS = ["normal", "silent", "still"] as const;

/** The casting time that calls for Resilience. */
export const LONGEST_CASTING = 12 * HOUR;

const seconds = wholeSchema(1, Number.MAX_SAFE_INTEGER);

/** Dice, or the one setting that has none. A macro may write `"1D6 + 1d4"`, or the number 1. */
function diceSchema(plain: string): v.GenericSchema<string | number, string> {
  return v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((given) => tidyDice(String(given))),
    v.check(
      (setting) => setting === plain || parseDice(setting) !== null,
      () => localizeShared("expected.dice"),
    ),
  );
}

export function tidyDice(formula: string): string {
  return formula.replaceAll(" ", "").toLowerCase();
}

/** The most that can be negotiated on or off a price. */
export const MAX_EXTRA = 99;

/** Any setting is read here, since items and cards outlive a cost table. `checkBuild` holds a new one to the table. */
export const Build = v.object({
  time: v.optional(seconds, MINUTE),
  duration: v.optional(seconds, ROUND),
  targets: v.optional(diceSchema("1"), "1"),
  damage: v.optional(diceSchema(""), ""),
  method: v.optional(v.picklist(METHODS), "normal"),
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
export function buildTags(kinds: readonly Design[], { time, duration, targets, damage, method }: Build): string[] {
  const longest = Math.max(...kinds.filter(lasts).map((kind) => durationOf(kind, duration) ?? 0));
  const amount = kinds.map((kind) => damageOf(kind, damage)).find(Boolean);
  const tags = [localize("tags.time", { time: formatDuration(castingTime(kinds, time)) })];
  if (longest >= MINUTE) tags.push(localize("tags.duration", { time: formatDuration(longest) }));
  if (targets !== "1") tags.push(localize("tags.targets", { targets }));
  if (amount) tags.push(localize("damage", { amount }));
  if (method !== "normal") tags.push(localize(`methods.${method}`));
  return tags;
}
