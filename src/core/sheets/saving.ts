// Sheets save one field at a time, so that an old form can never overwrite a new wound.
import { storedList } from "../ledger/values";
import { type Changeable, updatePaths } from "../lookup";
import { reportingRefusals } from "../refusal";
import { type Control, isControl, isTextBox, nameOf } from "./controls";
import { readField } from "./fields";
import { isBeingEdited } from "./redraw";

type Editable = Actor.Implementation | Item.Implementation;

/** Foundry replaces a list whole, so a path such as `system.rows.2.text` writes all of `system.rows`. */
async function saveValue(document: Changeable, path: string, value: unknown): Promise<void> {
  const [, listPath = "", rest = ""] = /^(.+?)\.(\d+(?:\..+)?)$/.exec(path) ?? [];
  if (!Array.isArray(listPath && foundry.utils.getProperty(document._source, listPath))) {
    return updatePaths(document, { [path]: value });
  }
  const list = storedList(document, listPath);
  foundry.utils.setProperty(list, rest, value);
  return updatePaths(document, { [listPath]: list });
}

/** Saves one control. Bad input gets a message, and the stored value comes back. */
export async function saveControl(document: Changeable, control: Control): Promise<void> {
  const typed = control.value;
  await reportingRefusals(() => saveValue(document, nameOf(control), readField(control)));
  if (isTextBox(control) && control.value === typed) {
    const stored: unknown = foundry.utils.getProperty(document._source, nameOf(control));
    control.defaultValue = String(stored);
    control.value = control.defaultValue;
  }
}

/** Saves whatever has been typed and not yet left, as when the window closes. */
export async function saveTyped(document: Editable, sheet: HTMLElement): Promise<void> {
  const isUnsaved = (control: Control): boolean => {
    if (isTextBox(control)) return control.value !== control.defaultValue;
    const richText = control.closest<HTMLElement>("[data-source]");
    return richText !== null && isBeingEdited(richText) && control.value !== richText.dataset.source;
  };
  const unsaved = [...sheet.querySelectorAll("[name]")].filter(isControl).filter(isUnsaved);
  for (const control of unsaved) await saveControl(document, control);
}

export async function pickImage(document: Editable): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? undefined,
    callback: (img: string): void => void updatePaths(document, { img }),
  });
  await picker.browse();
}
