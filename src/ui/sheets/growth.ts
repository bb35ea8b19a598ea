import { type ActorDoc, formatDate, growthLogOf, hasScore, rulesOfType, valueLabel } from "../../engine";
import { type NumberView, numberViewAt } from "./numbers";
import { rowsView } from "./rows";

/** The context for the `core/growth` partial. */
export interface GrowthView {
  points: NumberView | undefined;
  canSpend: boolean;
  /** Newest first. */
  log: { rowKey: string; date: string; text: string }[];
}

export function growthView(actor: ActorDoc): GrowthView {
  const { id = "", growth } = rulesOfType(actor.type) ?? {};
  const points = growth && hasScore(actor, growth.points) ? growth.points : undefined;
  const keys = new Map(rowsView(actor, "growthLog").map((row) => [row.id, row.rowKey]));
  // An undo puts a line back at the end.
  const entries = growthLogOf(actor)
    .toReversed()
    .toSorted((a, b) => b.at - a.at);
  return {
    points: points ? numberViewAt(actor, points, valueLabel(id, points) ?? "") : undefined,
    canSpend: points !== undefined && growth?.advances !== undefined,
    log: entries.map((entry) => ({
      rowKey: keys.get(entry.id) ?? "",
      date: formatDate(new Date(entry.at)),
      text: entry.text,
    })),
  };
}
