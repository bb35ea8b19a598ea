// What a dialog says of the danger in paying.
import type { Odds } from "../../../engine";
import { type Character, mpOf } from "../characters";
import { chanceOf, forcedTest } from "../skills/rolling";
import { localize } from "../strings";
import { strainOf } from "./rules";

/** `chanceOfPaying` is how likely it is that the cost falls due at all. */
export function strainOdds(actor: Character, cost: number, chanceOfPaying = 1): Odds[] {
  const strain = strainOf(mpOf(actor), cost);
  if (!strain) return [];
  const chanceOfFailing = 1 - chanceOf(forcedTest(actor, "resilience"));
  return [{ label: localize(`preview.${strain}`), chance: chanceOfPaying * chanceOfFailing, tone: "bad" }];
}

export function strainWarnings(actor: Character, cost: number): string[] {
  const strain = strainOf(mpOf(actor), cost);
  return strain ? [localize(`warnings.${strain}`, { score: actor.system.skill("resilience") })] : [];
}
