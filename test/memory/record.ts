// What a table keeps from one evening to the next.
import { messagesToClear } from "../../src/engine/index.ts";
import type { Seat } from "./seat.ts";

/** Oldest first. */
export function growthLog(seat: Seat, actor: string): string[] {
  return seat.read(actor, "system.growthLog").map(({ text }) => text);
}

export async function clearChat(gm: Seat): Promise<void> {
  for (const { uuid } of messagesToClear(gm.world)) await gm.delete(uuid);
}
