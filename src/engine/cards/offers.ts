import type { Offer } from "../content/card-content";
import type { CardRecord, Step } from "./record";

export const FOREIGN_HARM = "core.foreignHarm";

/** How many more characters can take up one of a step's offers. Its harm to other games shares those places. */
export function placesLeft({ steps }: CardRecord, step: Step, { action, limit }: Offer): number {
  if (limit === undefined) return Infinity;
  const id = steps.indexOf(step);
  const isRival = (offered: string): boolean => offered === action || [offered, action].includes(FOREIGN_HARM);
  const rows = steps.filter(({ parent, offered }) => parent === id && offered && isRival(offered));
  const taken = rows.filter(({ state }) => state !== "void" && state !== "skipped");
  return limit - new Set(taken.map(({ actor }) => actor)).size;
}
