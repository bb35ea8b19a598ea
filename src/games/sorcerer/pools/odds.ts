// A roll's odds, for its dialog.
import { evenOut, MAX_DICE, odds } from "../../../dice";
import { percent, type Preview, type Row } from "../../../engine";
import { localize } from "../strings";
import type { Opening } from "./opening";
import { type Side, sizeOf } from "./side";
import { describeTerms } from "./views";

/** Opposing pools to show the odds against, when the real one isn't known. */
const YARDSTICKS = [2, 4, 6, 8];
const MAX_BARS = 20;

function canBeRolled(dice: number, against: number): boolean {
  return Math.max(...evenOut(dice, against)) <= MAX_DICE;
}

function sumOf(chances: readonly number[]): number {
  return chances.reduce((sum, each) => sum + each);
}

export function sideRow(side: Side): Row {
  return { label: side.name, text: describeTerms(side) };
}

/** With no `opposition`, the odds are against a few sizes of pool. */
export function oddsPreview({ side, sides: faces }: Opening, opposition?: Side): Preview {
  const dice = sizeOf(side);
  const tags = [localize("odds.pool", { count: Math.max(1, dice), faces })];
  const rows = opposition ? [sideRow(side), sideRow(opposition)] : [sideRow(side)];

  if (!opposition || !canBeRolled(dice, sizeOf(opposition))) {
    const guesses = YARDSTICKS.filter((against) => canBeRolled(dice, against)).map((against) => ({
      label: localize("odds.against", { count: against }),
      text: percent(sumOf(odds.opposedPools({ dice, against, faces }).win)),
    }));
    return { tags, rows: [...rows, ...guesses] };
  }

  const { win, lose, tie } = odds.opposedPools({ dice, against: sizeOf(opposition), faces });
  return {
    tags,
    rows,
    odds: [{ label: localize("odds.win"), chance: sumOf(win), tone: "good" }],
    chart: {
      label: localize("odds.victories"),
      summary: localize("odds.rest", { lose: percent(lose), tie: percent(tie) }),
      bars: win.slice(1, MAX_BARS + 1).map((chance, index) => ({ label: String(index + 1), chance, tone: "good" })),
    },
  };
}
