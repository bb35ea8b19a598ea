import { type Forecast, forecastView } from "../../../core/actions/forecast";
import { percent } from "../../../core/text";

/** The context for the `ancient/gauge` partial: a forecast's first chance as a dial, and the rest beside it. */
export function gaugeView({ odds: [first, ...odds] = [], ...rest }: Forecast): object {
  return { gauge: first && { ...first, percent: percent(first.chance) }, forecast: forecastView({ odds, ...rest }) };
}
