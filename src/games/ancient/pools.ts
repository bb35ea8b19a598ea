// What every roll of d10 shares: working out the pool, its odds, its throw and its telling.
import * as v from "valibot";
import type { Attempt, Parsed, Told } from "../../core/actions/action";
import type { Bar, Forecast } from "../../core/actions/forecast";
import type { Row, Story } from "../../core/chat/story";
import { dice as diceOf, MAX_DICE } from "../../dice/formula";
import { successes, type SuccessOdds, successPool, threshold } from "../../dice/successes";
import { abilityOf, type Character } from "./characters";
import { BOTCH, markedDice, resultOf, type Score, SuccessRoll } from "./roll";
import { woundPenalty } from "./rules/harm";
import { say } from "./words";

const Sum = v.record(v.string(), v.number());
/** Numbers to add up, by their names under `names` in `lang/`. */
type Sum = v.InferOutput<typeof Sum>;

export const Pool = v.object({
  dice: v.number(),
  difficulty: v.number(),
  onesCancel: v.boolean(),
  doubleTens: v.boolean(),
  from: Sum,
  against: Sum,
});
export type Pool = v.InferOutput<typeof Pool>;

/** The part of an attempt that is settled before the dice fall. An overruled step has only its facts left. */
export type Outset<Facts extends v.ObjectEntries> = Omit<Attempt<Parsed<Facts>, Score>, "judge" | "resolve">;

/** A GM can overrule a roll to any score. The wider type tells an action that its verdicts are numbers. */
export const SCORES: "signed" | readonly Score[] = "signed";

function add(sum: Sum): number {
  return Math.round(Object.values(sum).reduce((total, each) => total + each, 0));
}

function withoutZeros(sum: Sum): Sum {
  return Object.fromEntries(Object.entries(sum).filter(([, each]) => each !== 0));
}

/** Damage and soak: no wounds, no modifiers, and 1s do nothing. */
export function barePool(from: Sum, against: Sum = { base: 6 }): Pool {
  const sums = { from: withoutZeros(from), against: withoutZeros(against) };
  return { ...sums, dice: Math.max(0, add(from)), difficulty: add(against), onesCancel: false, doubleTens: false };
}

/** Something that a character tries, on one die at the least. */
export function poolOf(actor: Character, from: Sum, against: Sum, ability = ""): Pool {
  const { system } = actor;
  const pool = barePool(
    { ...from, wounds: -woundPenalty(system.health), general: system.modifiers.dice },
    { ...against, general: system.modifiers.difficulty },
  );
  const marks = abilityOf(actor.system, ability);
  return { ...pool, dice: Math.max(1, pool.dice), onesCancel: !marks?.steady, doubleTens: marks?.doubled ?? false };
}

/** A pool that is too large is refused when it is rolled, and must not stop a sheet from opening. */
export function rollable(pool: Pool): Pool {
  return { ...pool, dice: Math.min(pool.dice, MAX_DICE) };
}

export function oddsOf(pool: Pool): SuccessOdds {
  return successPool(rollable(pool));
}

export function chanceOf(pool: Pool, least: number): number {
  if (least <= 0) return 1;
  return Math.min(
    1,
    oddsOf(pool).net.reduce((sum, chance, net) => sum + (net >= least ? chance : 0), 0),
  );
}

/** The throw and the judging of a pool. The size of an NPC's is a secret. */
export function rolling(actor: Character, pool: Pool): Pick<Attempt<unknown, Score>, "roll" | "judge"> {
  const { dice, difficulty, onesCancel, doubleTens } = pool;
  const options = { difficulty, onesCancel, doubleTens };
  return {
    roll: dice > 0 ? { dice: diceOf(dice, 10), type: SuccessRoll, options, hidden: !actor.hasPlayerOwner } : undefined,
    judge(faces) {
      const { net, botch } = successes(faces.flat(), pool);
      return botch ? BOTCH : net;
    },
  };
}

function spelledOut(sum: Sum): string {
  const terms = Object.entries(sum).map(
    ([key, each]) => `${each < 0 ? "−" : "+"} ${say(`names.${key}`)} ${Math.abs(each)}`,
  );
  return terms.join(" ").replace(/^\+ /, "");
}

export function sumRows({ dice, difficulty, from, against }: Pool): Row[] {
  const { face, toll } = threshold(difficulty);
  return [
    { label: say("pool.dice", { dice }), text: spelledOut(from) },
    { label: say(toll ? "pool.overNine" : "pool.difficulty", { face, toll }), text: spelledOut(against) },
  ];
}

/** The chance of each number of successes, leaving off a tail that is too thin to draw. */
export function spreadChart(pool: Pool, label = say("odds.spread"), canBotch = true): Forecast["chart"] {
  const { botch, net } = oddsOf(pool);
  const bars = net.map((chance, count): Bar => {
    return {
      label: String(count),
      chance: chance + (count ? 0 : botch),
      tone: count ? "good" : canBotch ? "bad" : "plain",
    };
  });
  return { label, bars: bars.slice(0, bars.findLastIndex(({ chance }) => chance >= 0.0005) + 1) };
}

/** The forecast of a single roll. */
export function rollForecast(pool: Pool, label = say("odds.succeed"), least = 1): Forecast {
  return {
    odds: [
      { label, chance: chanceOf(pool, least), tone: "good" },
      { label: say("odds.botch"), chance: oddsOf(pool).botch, tone: "bad" },
    ],
    chart: spreadChart(pool),
    rows: sumRows(pool),
  };
}

/** The chance of having finished after each further roll, with those that can be afforded marked. */
export function curveChart(curve: readonly number[], affordable: number, label: string): Forecast["chart"] {
  const bars = curve.map((chance, rolls): Bar => ({
    label: String(rolls),
    chance,
    tone: rolls > affordable ? "plain" : "good",
  }));
  return { label, bars: bars.slice(1, 41) };
}

export function tellPool({
  facts,
  faces,
  verdict,
  insider,
}: Told<unknown, { pool: Pool }, Score>): Omit<Story, "title"> {
  const result = resultOf(verdict);
  if (!insider || faces.length === 0) return { dice: [], result };
  return { dice: markedDice(faces.flat(), facts.pool), result, rows: sumRows(facts.pool) };
}
