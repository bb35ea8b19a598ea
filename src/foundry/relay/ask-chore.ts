import { Refusal, reworded } from "../../engine";
import type { Chore } from "../starters/chores";
import { sendToApplier } from "./relay";

/** Has the applier do a chore, and waits until it is done. */
export async function askChore(chore: Chore): Promise<void> {
  const receipt = await sendToApplier({ kind: "chore", chore });
  if (receipt && "refusal" in receipt) throw new Refusal(reworded(receipt.refusal, receipt.phrase));
}
