import { partialsReady } from "../../foundry";
import { type Control, isControl, isTextBox, stepNumber, useKeyboard } from "./controls";
import { addHints } from "./hints";
import { redrawInPlace } from "./redraw";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Context = foundry.applications.api.ApplicationV2.RenderContext & { view?: object };

class HandlebarsWindow<C extends Context> extends HandlebarsApplicationMixin(ApplicationV2)<C> {}

/** A window of ours that is not a document's sheet: a dialog, a wizard or a panel. */
export abstract class SorceriesWindow extends HandlebarsWindow<Context> {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    tag: "form",
    classes: ["sorceries"],
    form: {
      handler(this: SorceriesWindow): Promise<void> {
        return this.submitted();
      },
    },
    actions: {
      step(this: SorceriesWindow, _event: PointerEvent, button: HTMLElement): void {
        const box = stepNumber(button);
        if (box) void this.changed(box);
      },
    },
  };

  /** What its template reads as `view`. */
  protected abstract view(): Promise<object>;

  /** A control has a new value. */
  protected async changed(_control: Control): Promise<void> {}

  /** A text box is being typed in. */
  protected async typed(_control: Control): Promise<void> {}

  /** Enter was pressed, or the submit button. */
  protected async submitted(): Promise<void> {}

  protected override async _prepareContext(): Promise<Context> {
    await partialsReady();
    return { view: { id: this.id, ...(await this.view()) } };
  }

  protected override async _onFirstRender(...args: Parameters<SorceriesWindow["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    useKeyboard(this.element);
    this.element.addEventListener("change", ({ target }) => {
      if (isControl(target)) void this.changed(target);
    });
    this.element.addEventListener("input", ({ target }) => {
      if (isControl(target) && isTextBox(target)) void this.typed(target);
    });
  }

  protected override async _onRender(...args: Parameters<HandlebarsWindow<Context>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    addHints(this.element);
  }

  protected override _replaceHTML(...args: Parameters<HandlebarsWindow<Context>["_replaceHTML"]>): void {
    if (!redrawInPlace(args[0], args[1])) super._replaceHTML(...args);
  }
}
