// With no GM online, players' tabs take turns as the applier. None could do it for the others, since it may write
// only what its own player owns.
import * as v from "valibot";
import { emit, listen } from "./channel";
import { waitUntil } from "./wait";

/** A tab that keeps its turn for longer than this is taken to be gone. */
const TURN_MS = 5000;

const TurnOver = v.object({ type: v.literal("turnOver"), ticket: v.string() });

/** The user of each ticket. A ticket is a write to that User, so every tab hears of them in the server's one order. */
const line = new Map<string, User.Implementation>();

export function watchTurns(): void {
  Hooks.on("updateUser", (user, changes) => {
    const ticket = foundry.utils.getProperty(changes, "flags.sorceries.ticket");
    if (typeof ticket === "string") line.set(ticket, user);
  });
  Hooks.on("userConnected", () => {
    for (const [ticket, user] of line) if (!user.active) line.delete(ticket);
  });
  listen(TurnOver, ({ ticket }, sender) => line.get(ticket) === sender && line.delete(ticket));
}

/** Runs `work` once the tabs that asked before this one are done, by when their writes have arrived. */
export async function inPlayersTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const ticket = foundry.utils.randomID();
  try {
    await game.user.setFlag("sorceries", "ticket", ticket);
    for (const ahead of line.keys()) {
      if (ahead === ticket) break;
      await waitUntil(() => !line.has(ahead), TURN_MS);
      line.delete(ahead);
    }
    return await work();
  } finally {
    line.delete(ticket);
    emit({ type: "turnOver", ticket } satisfies v.InferOutput<typeof TurnOver>);
  }
}
