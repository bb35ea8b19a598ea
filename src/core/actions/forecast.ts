import { type Dice, formatDice } from "../../dice/formula";
import { sum } from "../../dice/odds";
import type { Row, Tone } from "../chat/story";
import type { Custom } from "../templates";
import { fromTo, percent, t } from "../text";

export interface Bar {
  label: string;
  chance: number;
  tone?: Tone;
}

export interface Odds {
  label: string;
  chance: number;
  tone: Tone;
}

/** Price, risk and odds, shown before anything is spent. */
export interface Forecast {
  /** What is being used, above the fields. */
  heading?: { text: string; img?: string | null };
  /** Short labels: what it costs and how long it takes. */
  tags?: string[];
  odds?: Odds[];
  /** A sum of dice, drawn as the chance of each total. */
  spread?: { label: string; dice: Dice };
  /** Any other spread, such as the chance of each number of successes. */
  chart?: { label: string; summary?: string; bars: Bar[] };
  custom?: Custom;
  /** What it will change, as a small table. */
  rows?: Row[];
  notes?: string[];
  warnings?: string[];
}

/** A number as it is, and as it will be once it has moved. */
export function changeRow(label: string, from: number, by: number): Row {
  return { label, text: fromTo(from, from + by) };
}

/** A row as one phrase, for where several share a line. */
export function rowPhrase({ label, text }: Row): string {
  return `${label} ${text}`;
}

/** Beyond this many totals the bars would be too thin to read. */
const MAX_BARS = 48;

/** The context for the `core/forecast` partial. */
export function forecastView({ odds = [], spread, chart, ...rest }: Forecast): object {
  return {
    ...rest,
    odds: odds.map((each) => ({ ...each, percent: percent(each.chance) })),
    charts: [spread && spreadView(spread.label, spread.dice), chart && { ...chart, bars: barsView(chart.bars) }].filter(
      Boolean,
    ),
  };
}

function spreadView(label: string, dice: Dice): object {
  const extreme = (face: (sides: number) => number): number =>
    dice.groups.reduce((total, { count, sides }) => total + count * face(sides), dice.bonus);
  const [lowest, highest] = [extreme(() => 1), extreme((sides) => sides)];
  const chances = highest - lowest < MAX_BARS ? sum(dice).chances : [];
  return {
    label,
    formula: formatDice(dice),
    summary: t("forecast.range", { lowest, highest, mean: ((lowest + highest) / 2).toLocaleString(game.i18n.lang) }),
    bars: barsView(chances.map((chance, index) => ({ label: String(lowest + index), chance }))),
  };
}

function barsView(bars: readonly Bar[]): object[] {
  const tallest = Math.max(Number.MIN_VALUE, ...bars.map(({ chance }) => chance));
  return bars.map(({ label, chance, tone }, index) => ({
    tone,
    height: chance / tallest,
    caption: bars.length <= 16 || index % 4 === 0 ? label : "",
    label: t("forecast.bar", { total: label, chance: percent(chance) }),
  }));
}
