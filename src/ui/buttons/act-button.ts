import * as v from "valibot";
import { actionWithId, type ActorDoc, choiceFor, type Data, findActor, startAction } from "../../engine";
import { client, reportRefusals, savesLanded, world } from "../../foundry";
import { FormDialog } from "../forms/form-dialog";

/** The work that is under way, each with how many dialogs had been confirmed when it began. */
const busy = new Map<string, number>();

/**
 * Runs `work` once what was typed has been saved, unless this is the second half of a double click or the same
 * work is under way. Once its dialog has been confirmed, another click is meant, however slow the line. Reports refusals.
 */
export async function once(
  key: string,
  event: Pick<MouseEvent, "detail">,
  work: () => Promise<unknown>,
): Promise<void> {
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
    await reportRefusals(work);
  } finally {
    if (busy.get(key) === confirmed) busy.delete(key);
  }
}

const Choices = v.pipe(v.optional(v.string(), "{}"), v.parseJson(), v.record(v.string(), v.unknown()));

/** What a `data-act` button asks for. See "Buttons" in docs/architecture.md. */
export function readActButton(
  button: HTMLElement,
  holder: ActorDoc | null,
): { id: string; actor: ActorDoc | null; choices: Data } {
  const action = actionWithId(button.dataset.act ?? "");
  const named = button.closest<HTMLElement>("[data-actor]")?.dataset.actor;
  const item = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const offered = [[choiceFor(action, "item") ?? "", item] as const, ...Object.entries(button.dataset)];
  const choices = Object.fromEntries(
    offered.filter(([name, value]) => name in (action.choices ?? {}) && value !== undefined),
  );
  return {
    id: action.id,
    actor: named === undefined ? holder : findActor(world, named),
    choices: { ...choices, ...v.parse(Choices, button.dataset.choices) },
  };
}

/** Handles a click on a `data-act` button. Shift skips the dialog. */
export function pressActButton(event: MouseEvent, button: HTMLElement, holder: ActorDoc | null): Promise<void> {
  const { id, actor, choices } = readActButton(button, holder);
  const withDialog = !event.shiftKey && !("instant" in button.dataset);
  return once(JSON.stringify([id, actor?.uuid, choices]), event, () =>
    startAction(client, id, actor, { choices, withDialog }),
  );
}
