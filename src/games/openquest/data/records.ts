// The shapes that are kept in a character's lists and passed between the steps of a card.
import * as v from "valibot";
import { wholeChoice } from "../../../core/actions/choices";
import { type Dial, HARMS, PLAIN, SPELLS, TIERS } from "../rules/spells";

function seconds(dial: Dial): v.GenericSchema<number> {
  return v.picklist([...TIERS[dial].keys()].map(Number));
}

function setting(dial: Dial): v.GenericSchema<string | number, string> {
  return v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((given) => String(given).replaceAll(" ", "").toLowerCase()),
    v.picklist([...TIERS[dial].keys()].map(String)),
  );
}

export const recipeChoices = {
  time: v.optional(seconds("time"), PLAIN.time),
  duration: v.optional(seconds("duration"), PLAIN.duration),
  targets: v.optional(setting("targets"), PLAIN.targets),
  damage: v.optional(setting("damage"), PLAIN.damage),
  method: v.optional(setting("method"), PLAIN.method),
  extra: v.optional(wholeChoice(-99, 99), 0),
  /** What Protect guards against. */
  against: v.optional(v.picklist(HARMS), "mundane"),
};
export const Build = v.object(recipeChoices);
export type Build = v.InferOutput<typeof Build>;

export const Favourite = v.object({ name: v.string(), build: Build });
export type Favourite = v.InferOutput<typeof Favourite>;

/** A casting as it was agreed. It outlives the spells and items that it came from. */
export const Plan = v.object({
  /** Each `payer` is the uuid of a sorcerer or a magic item. */
  parts: v.array(v.object({ kind: v.picklist(SPELLS), name: v.string(), payer: v.string(), cost: v.number() })),
  build: Build,
  at: v.array(v.string()),
});
export type Plan = v.InferOutput<typeof Plan>;

/** It came from a private card, so what follows from it is private too. */
const hushed = v.optional(v.boolean());

/** A slow casting under way, which is `free` after a critical. */
export const Casting = v.object({ id: v.string(), plan: Plan, free: v.boolean(), until: v.number(), hushed });
export type Casting = v.InferOutput<typeof Casting>;

/** A spell at work on a character, their own chanting of Pain, or a swoon. */
export const Running = v.object({
  id: v.string(),
  kind: v.picklist([...SPELLS, "chant", "swoon"]),
  name: v.string(),
  caster: v.string(),
  /** In world time. With `null`, it lasts until someone ends it. */
  until: v.nullable(v.number()),
  /** What Protect guards against, or the uuids of the creatures that Ward names. */
  against: v.array(v.string()),
  hushed,
});
export type Running = v.InferOutput<typeof Running>;

/** Seconds added to the timer of the spell or casting with this `id`. */
export const Shift = v.object({ id: v.string(), by: v.number(), key: v.string() });

/** The members of a stored list that have this shape. */
export function readList<Member>(shape: v.GenericSchema<unknown, Member>, list: readonly unknown[]): Member[] {
  return list.flatMap((member) => {
    const parsed = v.safeParse(shape, member);
    return parsed.success ? [parsed.output] : [];
  });
}
