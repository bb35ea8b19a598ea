// A condition as someone writes it in the editor.
import * as v from "valibot";

export const ScoreChange = v.object({ path: v.string(), by: v.pipe(v.number(), v.integer()) });
/** `path` is as for Active Effects. */
export type ScoreChange = v.InferOutput<typeof ScoreChange>;

/** What a condition does to its bearer. Whatever is left out does nothing, which keeps cards small. */
export const GeneralTerms = v.object({
  img: v.optional(v.string()),
  /** What it means, where no number says so. */
  note: v.optional(v.string()),
  changes: v.optional(v.array(ScoreChange)),
  cannotAct: v.optional(v.boolean()),
  endsOnHarm: v.optional(v.boolean()),
  /** The id of one of its game's saves, which its bearer tries each round to end it. */
  save: v.optional(v.string()),
  /** The name of the spell or thing that it came from. */
  origin: v.optional(v.string()),
  /** The id of a running spell that it ends with. */
  partOf: v.optional(v.string()),
});
export type GeneralTerms = v.InferOutput<typeof GeneralTerms>;

/** Who gets it, and when. `failedSave` is the item's own save. */
export const TRIGGERS = ["targets", "user", "hit", "failedSave", "worn"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** The ways to last that take an amount. */
export const COUNTED_UNITS = ["rounds", "turns", "minutes", "hours", "days"] as const;
export const DURATION_UNITS = [...COUNTED_UNITS, "scene", "rest", "source", "spell", "open"] as const;
export type DurationUnit = (typeof DURATION_UNITS)[number];

export function isCounted(unit: DurationUnit): unit is (typeof COUNTED_UNITS)[number] {
  return COUNTED_UNITS.some((each) => each === unit);
}

/** A condition as it is written, before anyone has it. */
export const WrittenCondition = v.object({
  ...v.omit(GeneralTerms, ["origin", "partOf"]).entries,
  name: v.string(),
  unit: v.picklist(DURATION_UNITS),
  /** How many of `unit`: a whole number, or dice. */
  amount: v.optional(v.string()),
});
export type WrittenCondition = v.InferOutput<typeof WrittenCondition>;

export const CarriedCondition = v.object({
  ...WrittenCondition.entries,
  trigger: v.picklist(TRIGGERS),
  /** The id of one of its game's saves, which keeps it off. */
  avoidedBy: v.optional(v.string()),
  /** The item's own roll is its amount. */
  ownRoll: v.optional(v.boolean()),
  /** How much longer it lasts for each step of whatever strengthens the spell, such as extra Mana. */
  extra: v.optional(v.number()),
});
export type CarriedCondition = v.InferOutput<typeof CarriedCondition>;
