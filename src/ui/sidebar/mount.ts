import { pressActButton } from "../buttons/act-button";
import { isElement, useKeyboard } from "../forms/controls";
import { addHints } from "../forms/hints";

/** Puts `html` at the end of `parent`, in place of whatever an earlier render left under that name. */
export function mount(parent: Element, name: string, html: string): Element | null {
  parent.querySelector(`[data-mounted="${name}"]`)?.remove();
  parent.insertAdjacentHTML("beforeend", html);
  const mounted = html.trim() ? parent.lastElementChild : null;
  mounted?.setAttribute("data-mounted", name);
  if (isElement(mounted)) useKeyboard(mounted);
  if (mounted) addHints(mounted);
  for (const button of mounted?.querySelectorAll<HTMLElement>("[data-act]") ?? []) {
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      void pressActButton(event, button, null);
    });
  }
  return mounted;
}
