// Pools of d10 that are counted in successes.
import { MAX_DICE } from "./formula";

export interface SuccessRules {
  /** Held between 3 and 9. Each point over 9 removes one success. */
  difficulty?: number;
  onesCancel?: boolean;
  doubleTens?: boolean;
}

export interface SuccessPool extends SuccessRules {
  dice: number;
}

/** `net[k]` is the chance of k successes and no botch. */
export interface SuccessOdds {
  botch: number;
  net: number[];
}

export interface ExtendedRoll extends SuccessPool {
  rolls: number;
  goal: number;
  /** Whether a botch loses everything, or only adds nothing. */
  botchEnds?: boolean;
}

export const MAX_ROLLS = 200;
const [EASIEST, HARDEST] = [3, 9];

function checkWhole(name: string, value: number, min = -Infinity, max = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = max < Infinity ? ` from ${min} to ${max}` : "";
  throw new RangeError(`${name} must be a whole number${range}, not ${value}.`);
}

/** The face that a die must reach, and the successes that a harder roll loses. */
export function threshold(difficulty = 6): { face: number; toll: number } {
  checkWhole("The difficulty", difficulty);
  return { face: Math.min(Math.max(difficulty, EASIEST), HARDEST), toll: Math.max(0, difficulty - HARDEST) };
}

/** What one die adds to a roll: -1, 0, 1 or 2. */
export function worth(face: number, { difficulty, onesCancel = true, doubleTens }: SuccessRules): number {
  if (face >= threshold(difficulty).face) return doubleTens && face === 10 ? 2 : 1;
  return onesCancel && face === 1 ? -1 : 0;
}

/** A botch is no successful die and at least one 1, even where 1s don't cancel. */
export function successes(faces: readonly number[], rules: SuccessRules = {}): { net: number; botch: boolean } {
  checkWhole("The number of dice", faces.length, 0, MAX_DICE);
  for (const face of faces) checkWhole("A face", face, 1, 10);
  const worths = faces.map((face) => worth(face, rules));
  return {
    net: Math.max(0, worths.reduce((sum, each) => sum + each, 0) - threshold(rules.difficulty).toll),
    botch: faces.includes(1) && worths.every((each) => each <= 0),
  };
}

/** The chance of a botch, and of each number of successes. */
export function successPool({ dice, ...rules }: SuccessPool): SuccessOdds {
  checkWhole("The number of dice", dice, 0, MAX_DICE);
  const { face, toll } = threshold(rules.difficulty);
  // Each die is shifted up by one, so that a cancelling 1 has a place in the list.
  const die = [0, 0, 0, 0];
  for (let each = 1; each <= 10; each++) addTo(die, worth(each, rules) + 1, 0.1);
  let sums = [1];
  for (let thrown = 0; thrown < dice; thrown++) sums = convolve(sums, die, sums.length + 2);

  const net = Array.from({ length: dice * (rules.doubleTens ? 2 : 1) + 1 }, () => 0);
  for (const [index, chance] of sums.entries()) if (chance > 0) addTo(net, Math.max(0, index - dice - toll), chance);
  const botch = ((face - 1) / 10) ** dice - ((face - 2) / 10) ** dice;
  net[0] = Math.max(0, (net[0] ?? 0) - botch);
  return { botch, net };
}

/** The chance of reaching `goal` within `rolls`. */
export function extended(roll: ExtendedRoll): number {
  return extendedCurve(roll).at(-1) ?? 0;
}

/** The chance of having reached `goal` after 0, 1, 2… rolls, for someone who must make `least` of them. */
export function extendedCurve({ rolls, goal, botchEnds, ...pool }: ExtendedRoll, least = 0): number[] {
  checkWhole("The number of rolls", rolls, 0, MAX_ROLLS);
  checkWhole("The goal", goal);
  const { botch, net } = successPool(pool);
  if (!botchEnds) addTo(net, 0, botch);
  const top = Math.max(0, goal);
  if (top > rolls * (net.length - 1)) return Array.from({ length: rolls + 1 }, () => 0);
  const curve: number[] = [];
  let [totals, reached] = [[1], 0];
  for (let made = 0; made <= rolls; made++) {
    if (made > 0) totals = convolve(totals, net, top);
    if (made >= least) reached += totals.splice(top)[0] ?? 0;
    curve.push(Math.min(1, reached));
  }
  return curve;
}

function addTo(chances: number[], index: number, chance: number): void {
  chances[index] = (chances[index] ?? 0) + chance;
}

/** The spread of the sum of two spreads, with everything from `top` up gathered there. */
function convolve(first: readonly number[], second: readonly number[], top: number): number[] {
  const sums = Array.from({ length: Math.min(top + 1, first.length + second.length - 1) }, () => 0);
  first.forEach((a, i) => a > 0 && second.forEach((b, j) => addTo(sums, Math.min(top, i + j), a * b)));
  return sums;
}
