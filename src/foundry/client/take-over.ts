import { answerAutomatic, hasAutomatic, isUnfinished } from "../../engine";
import { holdsClaim } from "../relay/claim";
import { sendToApplier } from "../relay/relay";
import { isAnyoneBusy } from "../relay/roll-call";
import { world } from "../world/world";
import { client } from "./client";

/** Whenever this tab becomes the applier, it throws the automatic follow-ups that were left when the last one went. */
export function watchForTakeOver(): void {
  let wasApplier = false;
  const check = (): void => {
    if (holdsClaim() && !wasApplier) throwLeftovers().catch(console.error);
    wasApplier = holdsClaim();
  };
  Hooks.on("updateUser", check);
  Hooks.on("userConnected", check);
  check();
}

async function throwLeftovers(): Promise<void> {
  const cards = world.all("ChatMessage").filter((card) => isUnfinished(card) || hasAutomatic(card));
  if (cards.some(isUnfinished)) await sendToApplier({ kind: "resume" });
  // Whoever acted throws their own dice, if they are still at it.
  do {
    if (!holdsClaim() || !cards.some(hasAutomatic)) return;
  } while (await isAnyoneBusy());
  for (const card of cards) if (holdsClaim() && world.find(card.uuid)) await answerAutomatic(client, card, [0]);
}
