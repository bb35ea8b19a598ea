// Fills the pool that meets a roll.
import type { Data, World } from "../../../engine";
import type { Character } from "../characters";
import { chosenPart, fixedSide, type PoolPart, scorePart, type Side } from "../pools/side";
import { rollablesOf } from "../scores";
import { bondDice, woundsPart } from "./modifiers";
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

/** The opponent's scores and wounds. `chosen` is the score that they have picked, if any. */
export function opposingParts(roll: RollRules, rolling: Rolling, opponent: Character, chosen = ""): PoolPart[] {
  const parts = answeringScores(roll, rolling, opponent, chosen);
  if (!roll.isTest) parts.push(woundsPart(opponent, parts), ...bondDice(opponent, rolling.actor));
  parts.push(...(roll.opposingExtras?.(rolling) ?? []));
  return roll.hidesOpposition ? parts.map((each) => ({ ...each, isSecret: true })) : parts;
}

/** What opposes a roll that is aimed at nobody, or `undefined` if the GM has yet to say. */
export function oppositionWithoutTarget(roll: RollRules, rolling: Rolling): Side | undefined {
  const { against } = rolling.choices;
  return typeof against === "number" && against > 0 ? fixedSide(against) : roll.ownOpposition?.(rolling);
}
