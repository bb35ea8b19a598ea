import { type Dice, formatDice } from "../../dice/formula";
import { sum } from "../../dice/odds";
import type { Tone } from "../chat/story";
import { percent, t } from "../text";

/** Price, risk and odds, shown before anything is spent. */
export interface Forecast {
  /** What is being used, above the fields. */
  heading?: { text: string; img?: string | null };
  /** Short labels: what it costs and how long it takes. */
  tags?: string[];
  odds?: { label: string; chance: number; tone: Tone }[];
  /** A sum of dice, drawn as the chance of each total. */
  spread?: { label: string; dice: Dice };
  /** What it will change, as a small table. */
  rows?: { label: string; text: string }[];
  notes?: string[];
  warnings?: string[];
}

/** Beyond this many totals the bars would be too thin to read. */
const MAX_BARS = 48;

/** The context for the `core/forecast` partial. */
export function forecastView({ odds = [], spread, ...rest }: Forecast): object {
  return {
    ...rest,
    odds: odds.map((each) => ({ ...each, percent: percent(each.chance) })),
    spread: spread && spreadView(spread.label, spread.dice),
  };
}

function spreadView(label: string, dice: Dice): object {
  const extreme = (face: (sides: number) => number): number =>
    dice.groups.reduce((total, { count, sides }) => total + count * face(sides), dice.bonus);
  const [lowest, highest] = [extreme(() => 1), extreme((sides) => sides)];
  const chances = highest - lowest < MAX_BARS ? sum(dice).chances : [];
  const tallest = Math.max(...chances);
  return {
    label,
    formula: formatDice(dice),
    range: t("forecast.range", { lowest, highest, mean: ((lowest + highest) / 2).toLocaleString(game.i18n.lang) }),
    bars: chances.map((chance, index) => ({
      height: chance / tallest,
      total: chances.length <= 16 || index % 4 === 0 ? String(lowest + index) : "",
      label: t("forecast.bar", { total: lowest + index, chance: percent(chance) }),
    })),
  };
}
