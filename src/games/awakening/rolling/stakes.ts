// What a roll is for. It is handed from step to step until one of them settles it.
import * as v from "valibot";
import {
  activeCombatant,
  canAct,
  type Change,
  dataChoice,
  type Offer,
  onLanding,
  type Outcome,
  type Ref,
  type World,
} from "../../../engine";
import { type Character, findCharacter } from "../characters";
import { currentChapter } from "../chronicle/chronicle";
import { localize } from "../strings";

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
  // How things stood when it began, so that it lapses only if they change. A Chapter of 0 is any.
  chapter: v.optional(v.number(), 0),
  wasAble: v.optional(v.boolean(), false),
  /** The uuids of both sides' places in a fight. */
  combatants: v.optional(v.array(v.string()), []),
});
export type Stake = v.InferOutput<typeof Stake>;

export const stakeChoice = dataChoice(Stake);

export type StakeDetails = Partial<Omit<Stake, "move" | "actor">>;

export function stakeOf(move: string, actor: Ref, details: StakeDetails = {}): Stake {
  return v.parse(Stake, { move, actor: actor.uuid, targets: [], spell: "", combat: "", damage: 0, ...details });
}

/** For a stake that can lapse. */
export function stakeNow(world: World, move: string, actor: Ref, details: StakeDetails = {}): Stake {
  const found = findCharacter(world, actor.uuid);
  const sides = [actor.uuid, ...(details.targets ?? []).slice(0, 1)];
  const combatants = sides.flatMap((uuid) => activeCombatant(world, { uuid })?.uuid ?? []);
  const wasAble = found !== undefined && canAct(world, found);
  return stakeOf(move, actor, { ...details, chapter: currentChapter(world), wasAble, combatants });
}

/** Why any stake would no longer apply. */
export function whyStale(world: World, stake: Stake): string | undefined {
  const actor = findCharacter(world, stake.actor);
  if (stake.chapter > 0 && stake.chapter < currentChapter(world)) return localize("lapses.chapter");
  return !actor || (stake.wasAble && !canAct(world, actor)) ? localize("lapses.unable") : undefined;
}

/** The `lapses` of a move that needs both sides to be there. */
export function whyParted(world: World, { combatants }: Stake): string | undefined {
  return combatants.every((uuid) => world.find(uuid)) ? undefined : localize("lapses.parted");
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
  /** Opponents add nothing to their dice. */
  hasBareDice?: boolean;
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
