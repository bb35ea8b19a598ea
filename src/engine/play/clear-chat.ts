import { messagesToClear } from "../chronicle/clearing";
import { topicKey } from "../games/reference";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { WritableWorld } from "../world/world";
import type { Client } from "./client";

/** For a GM. It makes no card, since nothing could bring the messages back. */
export async function askToClearChat(client: Client, world: WritableWorld): Promise<void> {
  const answer = await client.showDialog({
    help: topicKey("clearChat"),
    title: localize("chronicle.clear"),
    confirm: localize("chronicle.clear"),
    values: {},
    fields: () => [],
    preview() {
      const count = messagesToClear(world).length;
      const kept = world.all("ChatMessage").length - count;
      if (count === 0) refuse("chronicle.nothingToClear");
      return {
        notes: [
          localize("chronicle.going", { count }),
          ...(kept ? [localize("chronicle.staying", { count: kept })] : []),
        ],
        warnings: [localize("chronicle.forGood")],
      };
    },
  });
  const doomed = answer ? messagesToClear(world) : [];
  if (doomed.length > 0) await world.delete(doomed);
}
