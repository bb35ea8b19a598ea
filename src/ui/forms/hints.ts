import { hasString, stringsKey } from "../../engine";

/** Gives each action's button its one line, unless it has a tooltip of its own. Call it after each drawing. */
export function addHints(within: Element): void {
  for (const button of within.querySelectorAll<HTMLElement>("[data-act]:not([data-tooltip], [data-tooltip-text])")) {
    const key = `${stringsKey(button.dataset.act ?? "")}.hint`;
    if (hasString(key)) button.dataset.tooltip = `SORCERIES.${key}`;
  }
}
