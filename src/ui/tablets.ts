// What a screen that is turned, and a finger that can't hover, need.
import { localizeWhole } from "../engine";
import { inform } from "../foundry";
import { isElement } from "./forms/controls";

const HOLD_MS = 450;
const TIPPED =
  ".sorceries :is(.page, .card, .tools, .turn, .condition-marks) *:is([data-tooltip], [data-tooltip-text], [title])";

/** Brings our windows back within the screen when it changes shape, or when something in one unfolds. */
export function keepWindowsOnScreen(): void {
  const fit = (): void => {
    for (const app of foundry.applications.instances.values()) {
      const { element } = app;
      // A detached window fills a screen of its own.
      if (element?.ownerDocument !== document || !element.matches(".application.sorceries")) continue;
      const { left, top, width, height } = element.getBoundingClientRect();
      app.setPosition({
        left: Math.max(0, Math.min(left, innerWidth - width)),
        top: Math.max(0, Math.min(top, innerHeight - height)),
      });
    }
  };
  addEventListener("resize", fit);
  document.addEventListener("toggle", fit, { capture: true });
}

function tipOf({ dataset, title }: HTMLElement): string {
  return dataset.tooltipText ?? (dataset.tooltip ? localizeWhole(dataset.tooltip) : title);
}

/** Holding a finger on anything of ours shows its tooltip, clear of the hand, and doesn't press it. */
export function showTipsWhenHeld(): void {
  let timer: number | undefined;
  let wasHeld = false;
  const listen = <Type extends keyof DocumentEventMap>(
    type: Type,
    hear: (event: DocumentEventMap[Type]) => void,
  ): void => document.addEventListener(type, hear, { capture: true });

  listen("pointerdown", ({ pointerType, target }) => {
    clearTimeout(timer);
    wasHeld = false;
    const tipped = pointerType === "touch" && isElement(target) && target.closest<HTMLElement>(TIPPED);
    if (!tipped) return;
    timer = window.setTimeout(() => {
      wasHeld = true;
      inform(tipOf(tipped));
    }, HOLD_MS);
  });
  // Scrolling cancels the pointer.
  for (const type of ["pointerup", "pointercancel"] as const) listen(type, () => clearTimeout(timer));
  listen("keydown", () => (wasHeld = false));
  for (const type of ["click", "contextmenu"] as const) {
    listen(type, (event) => {
      if (!wasHeld) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }
}
