// Fills the pool that meets a roll.
import { type Data, isConcealed, type World } from "../../../engine";
import type { Character } from "../characters";
import { chosenPart, part, type PoolPart, scorePart } from "../pools/side";
import { rollablesOf } from "../scores";
import { bondDice, modifierParts, woundsPart } from "./modifiers";
import type { Rolling, RollRules } from "./rules";

/** Where the opponent may pick a score, like answers like. */
export function usualAnswer(world: World, opponent: Character, { score }: Data): string {
  const like = score === "grace" ? "humanity" : score;
  return rollablesOf(world, opponent).find(({ value }) => value === like)?.value ?? "will";
}

function answeringScores(
  roll: RollRules,
  { world, choices }: Rolling,
  opponent: Character,
  chosen: string,
): PoolPart[] {
  if (roll.opposedBy && !chosen) return roll.opposedBy.map((score) => scorePart(world, opponent, score));
  return [chosenPart(world, opponent, chosen || usualAnswer(world, opponent, choices))];
}

export function answerModifiers({ isHostile }: RollRules, opponent: Character): PoolPart[] {
  return modifierParts(opponent, { defence: isHostile });
}

/** The opponent's scores and wounds. `chosen` is the score that they have picked, if any. */
export function opposingParts(roll: RollRules, rolling: Rolling, opponent: Character, chosen = ""): PoolPart[] {
  const parts = answeringScores(roll, rolling, opponent, chosen);
  if (!roll.isTest)
    parts.push(woundsPart(opponent, parts), ...bondDice(opponent, rolling.actor), ...answerModifiers(roll, opponent));
  parts.push(...(roll.opposingExtras?.(rolling) ?? []));
  const isSecret = roll.hidesOpposition === true || roll.needsTarget === "demon";
  return isSecret ? parts.map((each) => ({ ...each, isSecret })) : parts;
}

/** What opposes a roll that is aimed at nobody, or `undefined` if the GM has yet to say. */
export function oppositionWithoutTarget(roll: RollRules, rolling: Rolling): PoolPart | undefined {
  const { against } = rolling.choices;
  return typeof against === "number" && against > 0 ? part("dice", against) : roll.ownOpposition?.(rolling);
}

/** A hidden opponent who has nothing to decide gets no row, since that would keep the result from whoever rolled. */
export function isAnsweredUnseen({ isAnsweredAtOnce }: RollRules, { world, target }: Rolling): boolean {
  return isAnsweredAtOnce === true && target !== undefined && isConcealed(world, target);
}
