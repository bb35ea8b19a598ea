// Sheets save one field at a time, so that an old form can never overwrite a new wound.
import { type Data, isSame, numberAt, type Stored, storedList } from "../../engine";
import { reportRefusals, saveInTurn } from "../../foundry";
import { type Control, isTextBox, isTickBox, nameOf, stepNumber, withinRange } from "../forms/controls";
import { readField } from "../forms/fields";
import { holdStill } from "../forms/redraw";
import { isEditor, isUnsaved, markSaved, unsavedIn } from "../forms/unsaved";
import { placeOfRow, rowKeyAt } from "./rows";

/** A window, and a document that its controls are bound to. */
export interface Bound {
  readonly document: Stored;
  render(): Promise<unknown>;
}

/** Reads a control now, and gives what works out its update when its turn comes. Refuses what it can't read. */
function changesFrom(document: Stored, control: Control): () => Data {
  const path = nameOf(control);
  if (isTickBox(control) && control.type === "checkbox" && control.closest("[data-options]")) {
    const member: unknown = JSON.parse(control.value);
    const added = control.checked ? [member] : [];
    return () => ({ [path]: [...storedList(document, path).filter((each) => !isSame(each, member)), ...added] });
  }
  const [typed, offset] = [readField(control), Number(control.dataset.offset)];
  const value = offset ? Number(typed) - offset : typed;
  const [, listPath = "", index = "", column = ""] = /^(.+?)\.(\d+)(\..+)?$/.exec(path) ?? [];
  if (!Array.isArray(listPath && foundry.utils.getProperty(document._source, listPath))) {
    return () => ({ [path]: value });
  }
  const key = rowKeyAt(control);
  // Foundry replaces a list whole, so a path such as `system.rows.2.text` writes all of `system.rows`.
  return () => {
    const list = storedList(document, listPath);
    foundry.utils.setProperty(list, `${key ? placeOfRow(document, listPath, key) : index}${column}`, value);
    return { [listPath]: list };
  };
}

/** Keeps a control as the user left it until `save` has landed, and then shows what is stored. */
export function showWhenSaved(window: Bound, element: HTMLElement, save: () => Promise<unknown>): Promise<void> {
  return holdStill(element, async () => {
    await reportRefusals(save);
    // A drawing that was begun before the save would show the old value.
    await window.render();
  });
}

/** Saves one control. Bad input gets a message, and the stored value comes back. */
export async function saveControl(window: Bound, control: Control): Promise<void> {
  if ((isTextBox(control) || isEditor(control)) && !isUnsaved(control)) return;
  markSaved(control);
  const field = control.closest<HTMLElement>("[data-options], [data-source]") ?? control;
  await showWhenSaved(window, field, () => saveInTurn(window.document, changesFrom(window.document, control)));
}

/** Saves whatever has been typed and not yet left, as when the window closes. */
export function saveTyped(window: Bound, within: HTMLElement): void {
  for (const control of unsavedIn(within)) void saveControl(window, control);
}

/** Handles a stepper's button. The step is from the stored number, which someone else may have moved meanwhile. */
export async function saveStep(window: Bound, button: HTMLElement): Promise<void> {
  const box = stepNumber(button);
  if (!box) return;
  markSaved(box);
  const [{ document }, path, by] = [window, nameOf(box), Number(button.dataset.by)];
  const changes = (): Data => ({ [path]: withinRange(box, numberAt(document, path) + by) });
  await showWhenSaved(window, box, () => saveInTurn(document, changes));
}

export async function pickImage(document: Actor.Implementation | Item.Implementation): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? undefined,
    callback: (img: string): void => void saveInTurn(document, () => ({ img })),
  });
  await picker.browse();
}
