import { send } from "../ledger/relay";
import { Refusal } from "../refusal";
import type { Chore } from "./chores";

/** Has the applier do a chore, and waits until it is done. */
export async function askChore(chore: Chore): Promise<void> {
  const receipt = await send({ kind: "chore", chore });
  if (receipt && "refusal" in receipt) throw new Refusal(receipt.refusal);
}
