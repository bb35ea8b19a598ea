import { type Dice, formatDice, odds } from "../../dice";
import { type Bar, locale, localize, type Odds, percent, type Preview, type Tone } from "../../engine";

/** Beyond this many totals the bars would be too thin to read. */
const MAX_BARS = 48;

interface BarView {
  tone: Tone | undefined;
  height: number;
  caption: string;
  label: string;
}

interface ChartView {
  label: string;
  formula?: string;
  summary?: string;
  bars: BarView[];
}

export interface PreviewView extends Omit<Preview, "odds" | "spread" | "chart"> {
  odds: (Odds & { percent: string })[];
  charts: ChartView[];
  /** In place of `rows`, if any of them has several lines. */
  stackedRows: { label: string; lines: string[] }[] | undefined;
}

/** The context for the `core/preview` partial. */
export function previewView({ odds = [], spread, chart, ...rest }: Preview): PreviewView {
  const charts = [spread && spreadView(spread.label, spread.dice), chart && { ...chart, bars: barsView(chart.bars) }];
  const rows = rest.rows?.map(({ label, text }) => ({ label, lines: text.split("\n") }));
  return {
    ...rest,
    stackedRows: rows?.some(({ lines }) => lines.length > 1) ? rows : undefined,
    odds: odds.map((each) => ({ ...each, percent: percent(each.chance) })),
    charts: charts.filter((each) => each !== undefined),
  };
}

function spreadView(label: string, rolled: Dice): ChartView {
  const extreme = (face: (sides: number) => number): number =>
    rolled.groups.reduce((sum, { count, sides }) => sum + count * face(sides), rolled.bonus);
  const [lowest, highest] = [extreme(() => 1), extreme((sides) => sides)];
  const chances = highest - lowest < MAX_BARS ? odds.sum(rolled).chances : [];
  const mean = ((lowest + highest) / 2).toLocaleString(locale());
  return {
    label,
    formula: formatDice(rolled),
    summary: localize("preview.range", { lowest, highest, mean }),
    bars: barsView(chances.map((chance, index) => ({ label: String(lowest + index), chance }))),
  };
}

function barsView(bars: readonly Bar[]): BarView[] {
  const tallest = Math.max(Number.MIN_VALUE, ...bars.map(({ chance }) => chance));
  return bars.map(({ label, chance, tone }, index) => ({
    tone,
    height: chance / tallest,
    caption: bars.length <= 16 || index % 4 === 0 ? label : "",
    label: localize("preview.bar", { total: label, chance: percent(chance) }),
  }));
}
