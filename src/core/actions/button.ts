import * as v from "valibot";
import { actionNamed } from "../game";
import type { Data } from "../ledger/change";
import { findActor } from "../lookup";
import { reportingRefusals } from "../refusal";
import { FormDialog } from "../sheets/form-dialog";
import { savesLanded } from "../sheets/save-queue";
import { startAction } from "./act";

/** The work that is under way, each with how many dialogs had been confirmed when it began. */
const busy = new Map<string, number>();

/**
 * Runs `work` once what was typed has been saved, unless this is the second half of a double click or the same
 * work is under way. Once its dialog has been confirmed, another click is meant, however slow the line. Reports refusals.
 */
export async function once(key: string, event: MouseEvent, work: () => Promise<unknown>): Promise<void> {
  const { confirmed } = FormDialog;
  // An open dialog may be this work's own, though another has been confirmed since.
  if (event.detail > 1 || (busy.has(key) && (busy.get(key) === confirmed || FormDialog.isAnyOpen))) {
    // The click has brought the sheet in front of the dialog that the first one opened.
    FormDialog.raiseAll();
    return;
  }
  busy.set(key, confirmed);
  try {
    await savesLanded();
    await reportingRefusals(work);
  } finally {
    if (busy.get(key) === confirmed) busy.delete(key);
  }
}

const Choices = v.pipe(v.optional(v.string(), "{}"), v.parseJson(), v.record(v.string(), v.unknown()));

/** What a `data-act` button asks for. See "Buttons" in docs/architecture.md. */
export function readActButton(
  button: HTMLElement,
  holder: Actor.Implementation | null,
): { id: string; actor: Actor.Implementation | null; choices: Data } {
  const action = actionNamed(button.dataset.act ?? "");
  const named = button.closest<HTMLElement>("[data-actor]")?.dataset.actor;
  const item = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const offered = [["item", item] as const, ...Object.entries(button.dataset)];
  const choices = Object.fromEntries(offered.filter(([name, value]) => name in action.choices && value !== undefined));
  return {
    id: action.id,
    actor: named === undefined ? holder : findActor(named),
    choices: { ...choices, ...v.parse(Choices, button.dataset.choices) },
  };
}

/** Handles a click on a `data-act` button. Shift skips the dialog. */
export function pressActButton(
  event: MouseEvent,
  button: HTMLElement,
  holder: Actor.Implementation | null,
): Promise<void> {
  const { id, actor, choices } = readActButton(button, holder);
  const ask = !event.shiftKey && !("instant" in button.dataset);
  return once(JSON.stringify([id, actor?.uuid, choices]), event, () => startAction(id, actor, { choices, ask }));
}
