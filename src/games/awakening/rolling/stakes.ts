// What a roll is for. It is handed from step to step until one of them settles it.
import * as v from "valibot";
import { type Change, dataChoice, type Offer, onLanding, type Outcome, type Ref, type World } from "../../../engine";
import { type Character, findCharacter } from "../characters";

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
});
export type Stake = v.InferOutput<typeof Stake>;

export const stakeChoice = dataChoice(Stake);

export type StakeDetails = Partial<Omit<Stake, "move" | "actor">>;

export function stakeOf(move: string, actor: Ref, details: StakeDetails = {}): Stake {
  return { move, actor: actor.uuid, targets: [], spell: "", combat: "", damage: 0, ...details };
}

/** What follows from one move's roll. A move that only decides something in the story has none. */
export interface StakeRules {
  won?(stake: Stake): Outcome;
  lost?(stake: Stake): Outcome;
  /** What the card offers to whoever began it. */
  wonOffer?(stake: Stake): Offer;
  lostOffer?(stake: Stake): Offer;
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
