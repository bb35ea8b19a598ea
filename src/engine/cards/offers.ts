import type { Offer } from "../content/card-content";
import type { CardRecord, Step } from "./record";

/** How many more characters can take up one of a step's offers. */
export function placesLeft({ steps }: CardRecord, step: Step, { action, limit }: Offer): number {
  if (limit === undefined) return Infinity;
  const id = steps.indexOf(step);
  const rows = steps.filter(({ parent, offered }) => parent === id && offered === action);
  return limit - rows.filter(({ state }) => state !== "void" && state !== "skipped").length;
}
