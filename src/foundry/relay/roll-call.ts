// Tells a follow-up that has been left behind from one that somebody is still throwing.
import * as v from "valibot";
import { emit, listen } from "./channel";
import { pause, waitUntil } from "./wait";

/** How long the caller waits to hear from anyone. */
const CALL_MS = 1000;
/** How long a tab may be idle between a receipt and its next throw. */
const PAUSE_MS = 300;

const RollCall = v.object({ type: v.picklist(["whoIsBusy", "busy"]) });

/** How many throws and commands this tab has under way. */
let underWay = 0;
let repliesHeard = 0;

export async function asBusy<Value>(work: Promise<Value>): Promise<Value> {
  underWay++;
  try {
    return await work;
  } finally {
    underWay--;
  }
}

export function answerRollCalls(): void {
  const reply = async (): Promise<void> => {
    await waitUntil(() => underWay > 0, PAUSE_MS);
    if (underWay > 0) emit({ type: "busy" } satisfies v.InferOutput<typeof RollCall>);
  };
  listen(RollCall, ({ type }) => (type === "busy" ? repliesHeard++ : void reply()));
}

/** Whether any tab is throwing dice or waiting for a receipt. */
export async function isAnyoneBusy(): Promise<boolean> {
  const heardBefore = repliesHeard;
  emit({ type: "whoIsBusy" } satisfies v.InferOutput<typeof RollCall>);
  await pause(CALL_MS);
  return underWay > 0 || repliesHeard > heardBefore;
}
