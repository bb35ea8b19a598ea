import { actionNamed } from "../game";
import type { Data } from "../ledger/change";
import { reportingRefusals } from "../refusal";
import { FormDialog } from "../sheets/form-dialog";
import { startAction } from "./act";

const busy = new Set<string>();

/** Runs `work` unless this is the second half of a double click, or the same work is under way. Reports refusals. */
export async function once(key: string, event: MouseEvent, work: () => Promise<unknown>): Promise<void> {
  if (event.detail > 1) return;
  if (busy.has(key)) {
    FormDialog.raiseAll();
    return;
  }
  busy.add(key);
  try {
    await reportingRefusals(work);
  } finally {
    busy.delete(key);
  }
}

/**
 * Handles a click on a `data-act` button. Its other data attributes and its item row fill in the
 * choices of the same name, and Shift skips the dialog.
 */
export function pressActButton(event: MouseEvent, button: HTMLElement, actor: Actor.Implementation): Promise<void> {
  const action = actionNamed(button.dataset.act ?? "");
  const item = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const offered = [["item", item] as const, ...Object.entries(button.dataset)];
  const choices: Data = Object.fromEntries(offered.filter(([name]) => name in action.choices));
  const ask = !event.shiftKey && !("instant" in button.dataset);
  return once(JSON.stringify([action.id, actor.uuid, choices]), event, () =>
    startAction(action.id, actor, { choices, ask }),
  );
}
