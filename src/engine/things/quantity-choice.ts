import type { Choice, Choosing } from "../actions/choice";
import { optional, wholeChoice } from "../choices/values";
import { MAX_COUNT } from "../data/limits";
import { formatNumber, localize } from "../text/localize";
import type { ActorDoc } from "../world/documents";
import { countOf } from "../world/stacks";
import type { Goods } from "./goods";

export type Handing = Choosing<ActorDoc, { item?: string }>;

/** How much of some goods changes hands: all of it, unless someone says otherwise. */
export function quantityChoice(goodsIn: (choosing: Handing) => Goods | undefined): Choice<number | undefined> {
  const most = (choosing: Handing): number => {
    const goods = goodsIn(choosing);
    return goods ? countOf(goods) : 0;
  };
  return {
    ...optional(wholeChoice({ min: 1, max: MAX_COUNT })),
    label: "fields.count",
    hint: (choosing: Handing) => localize("things.outOf", { has: formatNumber(most(choosing)) }),
    suggest: (choosing: Handing) => most(choosing) || undefined,
    when: (choosing: Handing) => most(choosing) > 1,
  };
}
