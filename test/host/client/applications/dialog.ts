import { mergeObject, type Data } from "../../common/objects";
import { cleanHTML, fragment, h, icon } from "../core/dom";
import { game } from "../core/state";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";
import type { AppOptions, RenderOptions } from "./options";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
}

export class DialogV2 extends ApplicationV2 {
  declare readonly options: AppOptions & DialogConfig;

  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  /** Resolves to what the button's callback returns, or else its action; to null if the dialog is dismissed. */
  static wait({ rejectClose = false, close, render, submit, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog: DialogV2 = new this({
        ...config,
        async submit(result: unknown) {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [confirm, ...buttons] }));
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    return this.prompt({
      ...config,
      ok: { callback: (_, button) => new FormDataExtended(button.form!).object, ...ok },
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [...answers, ...buttons] }));
  }

  /** A string is sanitised. An element is not, but only its markup is used: its listeners are lost. */
  override _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.options;
    if (!buttons.length) throw new Error("You must define at least one entry in options.buttons");
    if (typeof content !== "string" && (content.localName !== "div" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a <div> with no attributes.");
    }
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = buttons.map((button) => {
      const { action, type = "submit", disabled } = button;
      const attributes = {
        type,
        class: button.class,
        "data-action": action,
        disabled,
        autofocus: button === preferred,
      };
      return h("button", attributes, button.icon && icon(button.icon), h("span", {}, game.i18n.localize(button.label)));
    });
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const onsubmit = (event: SubmitEvent): unknown => this._onSubmit(event.submitter as HTMLButtonElement, event);
    return Promise.resolve(
      h(
        "form",
        { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
        html && h("div", { class: "dialog-content standard-form" }, fragment(html)),
        h("footer", { class: "form-footer" }, footer),
      ),
    );
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    (this.element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", (event) => this._onKeyDown(event));
  }

  _onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  /** A click on a button skips the browser's own check of the form. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const isButton = this.options.buttons!.some(({ action }) => action === target.dataset.action);
    if (isButton && !event.button) void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons!.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
