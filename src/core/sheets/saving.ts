// Sheets save one field at a time, so that an old form can never overwrite a new wound.
import { updatePaths } from "../lookup";
import { reportingRefusals } from "../refusal";
import { type Control, isControl, isTextBox, nameOf, readControl } from "./controls";
import { isBeingEdited } from "./redraw";

type Editable = Actor.Implementation | Item.Implementation;

/** Saves one control. Bad input gets a message, and the stored value comes back. */
export async function saveControl(document: Editable, control: Control): Promise<void> {
  const typed = control.value;
  await reportingRefusals(() => updatePaths(document, { [nameOf(control)]: readControl(control) }));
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
  await Promise.all(unsaved.map((control) => saveControl(document, control)));
}

export async function pickImage(document: Editable): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? undefined,
    callback: (img: string): void => void updatePaths(document, { img }),
  });
  await picker.browse();
}
