// What a roll is for. It is handed from step to step until one of them settles it.
import * as v from "valibot";
import {
  activeCombatant,
  canAct,
  type CardContent,
  type Change,
  dataChoice,
  hasHappenedSince,
  isDead,
  Occasions,
  type Offer,
  onLanding,
  type Outcome,
  PendingCondition,
  type Ref,
  type World,
} from "../../../engine";
import { type Character, findCharacter } from "../characters";
import { currentChapter, hasChapterEnded } from "../chronicle/chronicle";
import { localize, localizeShared } from "../strings";

/** How things stood when a move began, so that it lapses only if they change. */
export const Outset = v.object({
  /** 0 is any. */
  chapter: v.optional(v.number(), 0),
  wasAble: v.optional(v.boolean(), false),
  /** Those whom it is between: their uuids, those of their places in a fight, and the times that they had fled. */
  sides: v.optional(v.array(v.object({ actor: v.string(), combatant: v.string(), flightIds: Occasions })), []),
});
export type Outset = v.InferOutput<typeof Outset>;

export const Stake = v.object({
  /**
   * The verb of the action that began it, or "focus". What the card says of it is `won` or `lost` under that in
   * `lang/`.
   */
  move: v.string(),
  /** The uuid of whoever began it. */
  actor: v.string(),
  targets: v.array(v.string()),
  /** The id of the spell that is being cast. */
  spell: v.string(),
  /** The uuid of the fight whose order is being settled. */
  combat: v.string(),
  damage: v.number(),
  /** The spell is being cast at full strength. */
  isFull: v.optional(v.boolean(), false),
  /** What the weapon or the spell brings as this is settled. */
  conditions: v.optional(v.array(PendingCondition)),
  ...Outset.entries,
});
export type Stake = v.InferOutput<typeof Stake>;

export const stakeChoice = dataChoice(Stake);

export type StakeDetails = Partial<Omit<Stake, "move" | "actor">>;

export function stakeOf(move: string, actor: Ref, details: StakeDetails = {}): Stake {
  return v.parse(Stake, { move, actor: actor.uuid, targets: [], spell: "", combat: "", damage: 0, ...details });
}

/** A roll keeps this among its facts, since a blind one, or an overrule, lands later. */
export function outsetOf(world: World, actor: Character, others: readonly string[] = []): Outset {
  const sides = [actor, ...others.flatMap((uuid) => findCharacter(world, uuid) ?? [])].map((each) => ({
    actor: each.uuid,
    combatant: activeCombatant(world, each)?.uuid ?? "",
    flightIds: [...each.system.flightIds],
  }));
  return { chapter: currentChapter(world), wasAble: canAct(world, actor), sides };
}

/** For a stake that begins as its step lands. */
export function stakeNow(world: World, move: string, actor: Character, details: StakeDetails = {}): Stake {
  return stakeOf(move, actor, { ...outsetOf(world, actor, details.targets?.slice(0, 1)), ...details });
}

/** Why any stake would no longer apply. */
export function whyStale(world: World, stake: Stake): string | undefined {
  const actor = findCharacter(world, stake.actor);
  if (hasChapterEnded(world, stake.chapter)) return localize("lapses.chapter");
  return !actor || (stake.wasAble && !canAct(world, actor)) ? localize("lapses.unable") : undefined;
}

/** The `lapses` of a move that needs both sides to be there. */
export function whyParted(world: World, { actor, targets, sides }: Stake): string | undefined {
  const hasLeft = ({ actor: uuid, combatant, flightIds }: Outset["sides"][number]): boolean =>
    (combatant !== "" && !world.find(combatant)) ||
    hasHappenedSince(flightIds, findCharacter(world, uuid)?.system.flightIds ?? []);
  const own = sides.filter((side) => [actor, ...targets].includes(side.actor));
  return own.some(hasLeft) ? localize("lapses.parted") : undefined;
}

/** The `lapses` of a move that needs its one target alive. */
export function whyTargetDead(world: World, { targets: [uuid] }: Stake): string | undefined {
  const target = findCharacter(world, uuid);
  return target && !isDead(target) ? undefined : localizeShared("lapses.dead");
}

/** What follows from one move's roll. A move that only decides something in the story has none. */
export interface StakeRules {
  won?(stake: Stake): Outcome;
  lost?(stake: Stake): Outcome;
  /** What the card offers to whoever began it. */
  wonOffer?(stake: Stake): Offer;
  lostOffer?(stake: Stake): Offer;
  /** Why it no longer applies, besides the reasons that all moves share. */
  lapses?(world: World, stake: Stake): string | undefined;
  /** Whether winning it would do nothing now, as an overrule may find. */
  isInVain?(world: World, stake: Stake): boolean;
  /** Opponents add nothing to their dice. */
  hasBareDice?: boolean;
  /** What the chronicle tells of it, once it is settled. `name` is the acting side's. */
  deed?(world: World, stake: Stake, name: string, isWon: boolean): Pick<CardContent, "deed" | "summary">;
}

/** Makes a rule about the two sides of a stake into its `won` or `lost`. If either is gone, nothing happens. */
export function betweenBoth(
  rule: (world: World, actor: Character, opponent: Character, stake: Stake) => Change[],
): (stake: Stake) => Outcome {
  return (stake) => ({
    changes: [
      onLanding((world) => {
        const [actor, opponent] = [findCharacter(world, stake.actor), findCharacter(world, stake.targets[0])];
        return { changes: actor && opponent ? rule(world, actor, opponent, stake) : [] };
      }),
    ],
  });
}
