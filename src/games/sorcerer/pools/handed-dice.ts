// Why a pool on a card has more dice than its terms add up to.
import { shortfall } from "../../../dice";
import { type Guarded, only } from "../../../engine";
import { gmOnlyIf } from "../characters";
import { localize } from "../strings";
import type { Opening } from "./opening";
import { type Side, sizeOf } from "./side";

/** A number that would give a demon away is for GMs alone. */
export function handedDiceLines(opening: Opening, opposition: Side): Guarded<string | undefined>[] {
  const { side, late: { wounds = 0, fright = 0 } = {} } = opening;
  const line = (why: string, { name }: Side, count: number): string | undefined =>
    count > 0 ? localize(`handed.${why}`, { name, count }) : undefined;
  const isVeiled = side.secret || opening.hidesHandicap === true;
  return [
    only(gmOnlyIf(isVeiled), line("wounds", side, wounds), line("someWounds", side, wounds)),
    only("gm", line("fright", side, fright)),
    only(gmOnlyIf(side.secret), line("shortfall", side, shortfall(sizeOf(side)))),
    only(gmOnlyIf(opposition.secret), line("shortfall", opposition, shortfall(sizeOf(opposition)))),
  ];
}
