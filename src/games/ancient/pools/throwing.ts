// What every action that throws a pool shares: its facts, its dice, its verdict and its place on the card.
import * as v from "valibot";
import { dice, type Faces, successes, type SuccessRules, worth } from "../../../dice";
import {
  type CardParts,
  type DieView,
  dieView,
  type Guarded,
  type Mark,
  only,
  type Parsed,
  type Ref,
  type Result,
  thoseWhoKnow,
  type Throw,
} from "../../../engine";
import type { Character } from "../characters";
import { localize } from "../strings";
import { Pool, poolRows } from "./pool";

/** The successes of a roll, or `BOTCH`. As a number, a GM can overrule it either way. */
export type Score = number;
export const BOTCH = -1;

/** An overruled card keeps the pool that was thrown. */
export const POOL_FACTS = { pool: Pool, hidden: v.boolean() };
type PoolFacts = Parsed<typeof POOL_FACTS>;

/** The size of an NPC's pool is a secret. */
export function throwsHidden(actor: Character): boolean {
  return !actor.hasPlayerOwner;
}

export function poolFacts(actor: Character, pool: Pool): PoolFacts {
  return { pool, hidden: throwsHidden(actor) };
}

export function poolDice({ facts: { pool, hidden } }: { facts: PoolFacts }): Throw | undefined {
  const { difficulty, onesCancel, doubleTens } = pool;
  if (pool.dice === 0) return undefined;
  return {
    dice: dice(pool.dice, 10),
    rollClass: "SuccessRoll",
    options: { difficulty, onesCancel, doubleTens },
    hidden,
  };
}

export function scoreOf(faces: Faces, rules: SuccessRules): Score {
  const { net, botch } = successes(faces.flat(), rules);
  return botch ? BOTCH : net;
}

export function judgePool({ facts, faces }: { facts: PoolFacts; faces: Faces }): Score {
  return scoreOf(faces, facts.pool);
}

export function isBotch(score: Score): boolean {
  return score < 0;
}

export function successesOf(score: Score): number {
  return Math.max(0, score);
}

export function scoreResult(score: Score): Result {
  if (score > 0) return { text: localize("successes", { count: score }), tone: "good" };
  return { text: localize(isBotch(score) ? "results.botch" : "results.none"), tone: "bad" };
}

function markOf(face: number, rules: SuccessRules): Mark | undefined {
  const value = worth(face, rules);
  if (value === 0) return undefined;
  return value > 0 ? "counted" : "failed";
}

/** Highest first. The successes are ticked, and the 1s that cancel them crossed. */
export function markedDice(faces: Faces, rules: SuccessRules): DieView[] {
  return faces
    .flat()
    .toSorted((a, b) => b - a)
    .map((face) => dieView(10, face, markOf(face, rules)));
}

/** The dice would give away the size of the pool. */
export function guardedDice(actor: Ref, faces: Faces, pool: Pool): Guarded<DieView[]> {
  return only(thoseWhoKnow(actor), markedDice(faces, pool), []);
}

/** The result, and for those who know the actor's scores, the dice and where they came from. */
export function poolContent({
  actor,
  facts,
  faces,
  verdict,
}: {
  actor: Ref;
  facts: PoolFacts;
  faces: Faces;
  verdict: Score;
}): CardParts {
  return {
    dice: guardedDice(actor, faces, facts.pool),
    result: scoreResult(verdict),
    rows: faces.length > 0 ? only(thoseWhoKnow(actor), poolRows(facts.pool)) : [],
  };
}
