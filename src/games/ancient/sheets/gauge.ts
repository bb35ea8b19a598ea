import { type Odds, percent, type Preview } from "../../../engine";
import { type PreviewView, previewView } from "../../../ui";

/** A chance, with the text that a template shows for it. */
export type OddsView = Odds & { percent: string };

export function oddsView(odds: Odds): OddsView {
  return { ...odds, percent: percent(odds.chance) };
}

/** The context for the `ancient/gauge` partial: a preview's first chance as a dial, and the rest beside it. */
export interface GaugeView {
  gauge: OddsView | undefined;
  preview: PreviewView;
}

export function gaugeView({ odds: [first, ...odds] = [], ...rest }: Preview): GaugeView {
  return { gauge: first && oddsView(first), preview: previewView({ odds, ...rest }) };
}
