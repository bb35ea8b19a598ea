// Telling what a user has typed from what was drawn.
import { type Control, isControl, isTextBox } from "./controls";

export function isEditor(element: Element): boolean {
  return element.matches("prose-mirror");
}

export function hasOpenEditor(element: HTMLElement): boolean {
  // Systems use `open`, but the v13 types lack it, so the editable box counts too.
  return [...element.querySelectorAll("prose-mirror")].some(
    (editor) => ("open" in editor && editor.open === true) || editor.matches(":has([contenteditable=true])"),
  );
}

/** Whether a text box or an editor holds something that has been neither drawn there nor sent to be saved. */
export function isUnsaved(control: Control): boolean {
  if (isTextBox(control)) {
    // A box of one line leaves out the line breaks that it is given.
    const drawn = control.matches("input") ? control.defaultValue.replaceAll(/[\r\n]/g, "") : control.defaultValue;
    return control.value !== drawn;
  }
  const source = control.closest<HTMLElement>("[data-source]")?.dataset.source;
  return source !== undefined && control.value !== source;
}

export function markSaved(control: Control): void {
  if (isTextBox(control)) control.defaultValue = control.value;
  else control.closest("[data-source]")?.setAttribute("data-source", control.value);
}

export function unsavedIn(element: HTMLElement): Control[] {
  const isInUse = (control: Control): boolean =>
    !isEditor(control) || hasOpenEditor(control.closest<HTMLElement>("[data-source]") ?? control);
  return [element, ...element.querySelectorAll("[name]")].filter(isControl).filter(isInUse).filter(isUnsaved);
}
