// How pools and their results are drawn.
import { compare, highestFirst } from "../../../dice";
import { type Custom, type DieView, dieView, type Guarded, only, type Result, signed } from "../../../engine";
import { labelled, labelOf, localize } from "../strings";
import { type Side, sideVisibility } from "./side";

/** A side's terms in words. */
export function describeTerms({ terms }: Side): string {
  return terms
    .map(([label, dice], index) =>
      index > 0
        ? localize("patterns.term", { dice: signed(dice), label: labelOf(label) })
        : labelled(labelOf(label), dice),
    )
    .join(", ");
}

/** A pool from the highest die down. Given the `other` pool, its ties are struck and its victories marked. */
export function markedPool(own: readonly number[], other: readonly number[] | undefined, sides: number): DieView[] {
  const { winner, victories = 0, ties = 0 } = other ? compare(own, other) : {};
  return highestFirst(own).map((face, place) => {
    if (place < ties) return dieView(sides, face, "struck");
    return dieView(sides, face, winner === "a" && place < ties + victories ? "counted" : undefined);
  });
}

/** The context for one row of the `sorcerer/pools` partial. */
export interface PoolView {
  name: string;
  terms?: string;
  dice?: DieView[];
}

export function poolView(side: Side, dice: Guarded<DieView[]>): Guarded<PoolView> {
  const { name } = side;
  return only(sideVisibility(side), { name, terms: describeTerms(side), dice }, { name });
}

export function drawPools(...pools: Guarded<PoolView>[]): Custom {
  return { partial: "sorceries.sorcerer.pools", context: { pools } };
}

/** `victories` is below 0 if the opposition won. */
export function victoriesResult(victories: number, isTotal: boolean, winner?: string): Result {
  if (victories === 0) return { text: localize("results.tie"), tone: "plain" };
  const count = localize("results.victories", { count: Math.abs(victories) });
  const won = isTotal ? localize("results.total", { victories: count }) : count;
  const unnamed = victories > 0 ? "results.forRoller" : "results.forOpposition";
  const text = winner === undefined ? localize(unnamed, { won }) : localize("results.for", { won, name: winner });
  return { text, tone: victories > 0 ? "good" : "bad" };
}
