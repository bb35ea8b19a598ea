import { cleanHTML, closest, h } from "./dom";
import { game } from "./state";

const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** `data-tooltip` is a translation key or HTML; only `data-tooltip-text` is safe for a user's text. */
export class TooltipManager {
  static TOOLTIP_ACTIVATION_MS = 500;
  readonly tooltip = document.body.appendChild(h("aside", { id: "tooltip", role: "tooltip", hidden: true }));
  element: HTMLElement | null = null;
  #timer: number | undefined;

  activateEventListeners(): void {
    document.addEventListener("pointerdown", () => this.deactivate());
    document.addEventListener("pointerover", (event) => {
      const element = closest(event, SELECTOR);
      if (element && element === this.element) return;
      this.deactivate();
      if (element) this.#timer = window.setTimeout(() => this.activate(element), TooltipManager.TOOLTIP_ACTIVATION_MS);
    });
  }

  activate(element: HTMLElement, options: { text?: string; html?: string } = {}): void {
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    const html = options.html ?? tooltipHtml ?? (tooltip && game.i18n.localize(tooltip));
    const plain = options.text ?? tooltipText;
    if (html && !plain) this.tooltip.innerHTML = cleanHTML(html);
    else this.tooltip.textContent = plain ?? element.ariaLabel;
    this.element = element;
    this.tooltip.hidden = !this.tooltip.textContent || !element.isConnected;
    const { left, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this.tooltip;
    this.tooltip.style.left = `${Math.min(left, innerWidth - offsetWidth - 4)}px`;
    this.tooltip.style.top = `${bottom + offsetHeight + 8 > innerHeight ? top - offsetHeight - 4 : bottom + 4}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.hidden = true;
  }
}
