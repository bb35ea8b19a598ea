// The reagents that a Working uses, and the line of its checklist that they earn.
import type { Character } from "../characters";
import { stacksOf } from "../reagents/payment";
import { reagentsOwed, SET_SIZE, type SetTerms, usableIn } from "../reagents/rules";
import { localize, warnIf } from "../strings";
import { gateDue, lineEarned, magicalForLine } from "./rules";
import { reagentsInAll, trackOf, type Working } from "./workings";

/** The Circle whose set of reagents the next roll uses up, or 0. Our ruling: each Circle takes one set, on its first roll. */
export function setDue(working: Working): number {
  const circle = gateDue(trackOf(working)) || 1;
  return working.system.stocked < circle ? circle : 0;
}

/** How many more magical reagents it takes to earn the line that is ticked, as far as that still can be. */
function magicalToEarn(working: Working): number {
  const { checklist, stocked, mundane } = working.system;
  const total = reagentsInAll(working);
  return (
    magicalForLine(Math.min(checklist.reagents, lineEarned(mundane, total)), total) - (SET_SIZE * stocked - mundane)
  );
}

/** The terms of the set that is due. It has the magical reagents that later Circles won't bring in any case. */
export function termsOfSet(working: Working): SetTerms {
  const circle = setDue(working);
  if (circle === 0) return { circle };
  return { circle, magical: magicalToEarn(working) - reagentsOwed(circle, trackOf(working).circle).magical };
}

/** The odds count on reagents for every Circle that is still to come. `mundane` more are about to be used. */
export function reagentWarnings(actor: Character, working: Working, mundane = 0): string[] {
  const { stocked, checklist } = working.system;
  const { count, magical: least } = reagentsOwed(stocked, trackOf(working).circle);
  const magical = Math.min(count, Math.max(least, magicalToEarn(working)));
  const stock = stacksOf(actor);
  const magicalStock = stock.filter((stack) => stack.magical);
  const magicalShort = Math.max(0, magical - usableIn(magicalStock, count / SET_SIZE));
  const short = Math.max(magicalShort, count - usableIn(stock, count / SET_SIZE));
  const earned = lineEarned(working.system.mundane + mundane, reagentsInAll(working));
  return [
    ...warnIf(short > 0, "shortOfReagents", { count: short, magical: magicalShort }),
    ...warnIf(earned < checklist.reagents, "unearned", { line: localize(`checklist.reagents${earned}`) }),
  ];
}
