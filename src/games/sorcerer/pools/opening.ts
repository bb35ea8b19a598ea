import * as v from "valibot";
import { Data, PendingCondition, type World } from "../../../engine";
import { findCharacter } from "../characters";
import { type Ability, findAbility } from "../demons/abilities";
import { Side } from "./side";

/** The roller's half of an opposed roll. It is handed from step to step, and waits on a combatant for their turn. */
export const Opening = v.object({
  /** The `kind` of its `RollRules`. */
  kind: v.string(),
  /** A uuid, as is `target`, which is "" for nobody. */
  roller: v.string(),
  target: v.string(),
  title: v.string(),
  /** The roller's, apart from `targets`. */
  choices: Data,
  sides: v.number(),
  side: Side,
  /** The roller's dice, if an earlier step threw them. */
  faces: v.array(v.number()),
  /** The dice that the roller hands to the opponent. */
  handicap: v.number(),
  /** Those of them that are for wounds, and for fright, since the dice fell. */
  late: v.optional(v.object({ wounds: v.number(), fright: v.number() })),
  /** Their number would give a demon away, so the opponent's pool is rolled behind the screen. */
  hidesHandicap: v.optional(v.literal(true)),
  /** Whoever was dead or out of the world already, which the table has allowed for. */
  absent: v.optional(v.array(v.picklist(["roller", "target"]))),
  /** The conditions that its weapon or its ability carries. */
  brings: v.optional(v.array(PendingCondition)),
  /** The round in which a blow falls, and whether its victim had yet to act. */
  moment: v.optional(v.object({ round: v.number(), isEarly: v.boolean() })),
  /** The id for its victories, if the roller's own row is to offer them. A player can't see a hidden opponent's. */
  carryId: v.optional(v.string()),
});
export type Opening = v.InferOutput<typeof Opening>;

/** The same as format 1 stored it. A fight's flags are never migrated, so they may hold it still. */
export const Format1Opening = v.pipe(
  v.object({
    ...v.pick(Opening, ["kind", "title", "choices", "sides"]).entries,
    by: v.string(),
    on: v.string(),
    a: Side,
    thrown: v.array(v.number()),
    gift: v.number(),
  }),
  v.transform(({ by, on, a, thrown, gift, ...same }): Opening => {
    return { ...same, roller: by, target: on, side: a, faces: thrown, handicap: gift, absent: ["roller", "target"] };
  }),
);

/** The ability that the roll is made with, if the roller still has it. */
export function abilityUsedIn(world: World, { roller, choices: { item } }: Opening): Ability | undefined {
  const user = findCharacter(world, roller);
  return user && typeof item === "string" && item ? findAbility(world, user, item) : undefined;
}
