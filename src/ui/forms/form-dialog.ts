import { type Data, type Field, localize, type Preview, type Question, Refusal } from "../../engine";
import { foundryActor, savesLanded, templatePath } from "../../foundry";
import { type Control, nameOf } from "./controls";
import type { FieldView } from "./fields";
import { FormState } from "./form-state";
import { type PreviewView, previewView } from "./preview";
import { SorceriesWindow } from "./window";

interface DialogView {
  preview?: PreviewView;
  refusal?: string;
  heading: NonNullable<Preview["heading"]>;
  fields: FieldView[];
  blocked: boolean;
  confirm: string;
}

/** A form whose preview follows its fields. */
export class FormDialog extends SorceriesWindow {
  static override DEFAULT_OPTIONS = { classes: ["form-dialog"] };
  static override PARTS = { dialog: { template: templatePath("core/dialog") } };

  static readonly #open = new Set<FormDialog>();

  /** How many have been confirmed in this tab. */
  static confirmed = 0;

  /** Resolves to the values, or to `null` if the dialog is dismissed. */
  static showDialog(question: Question): Promise<Data | null> {
    return new Promise((resolve, reject) => {
      new FormDialog(question, resolve).render({ force: true }).catch(reject);
    });
  }

  static get isAnyOpen(): boolean {
    return FormDialog.#open.size > 0;
  }

  static raiseAll(): void {
    for (const dialog of FormDialog.#open) dialog.bringToFront();
  }

  readonly #question: Question;
  readonly #state: FormState;
  readonly #settle: (answer: Data | null) => void;
  // These outlast a refusal, so that the dialog doesn't jump.
  #fields: Field[] = [];
  #heading: Preview["heading"];

  private constructor(question: Question, settle: (answer: Data | null) => void) {
    const title = question.follows
      ? localize("dialog.title", { action: question.title, name: question.follows.name })
      : question.title;
    const classes = [question.theme, question.wide && "wide"].filter((name) => typeof name === "string");
    super({ window: { title }, classes, position: { width: question.wide ? 780 : 420 } });
    this.#question = question;
    this.#state = new FormState(question.values);
    this.#settle = settle;
  }

  async #preview(): Promise<Pick<DialogView, "preview" | "refusal">> {
    try {
      this.#fields = this.#question.fields(this.#state.values);
      const { heading, ...preview } = await this.#question.preview(this.#state.values);
      this.#heading = heading;
      const isEmpty = Object.values(preview)
        .flat()
        .every((part) => part === undefined);
      return isEmpty ? {} : { preview: previewView(preview) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: error.message };
    }
  }

  protected override async view(): Promise<DialogView> {
    const preview = await this.#preview();
    const fields = this.#state.view(this.#fields);
    const blocked = this.#state.hasProblems || preview.refusal !== undefined;
    const { title, confirm } = this.#question;
    return {
      ...(!this.#state.hasProblems && preview),
      heading: this.#heading ?? { text: title },
      fields,
      blocked,
      confirm,
    };
  }

  protected override async changed(control: Control): Promise<void> {
    this.#state.take(control);
    this.#state.values = this.#question.revise?.(this.#state.values, nameOf(control)) ?? this.#state.values;
    await this.render();
  }

  protected override typed(control: Control): Promise<void> {
    return this.changed(control);
  }

  protected override async submitted(): Promise<void> {
    await savesLanded();
    if (this.#state.hasProblems || (await this.#preview()).refusal !== undefined) return;
    FormDialog.confirmed++;
    this.#settle(this.#state.values);
    await this.close({ animate: false });
  }

  protected override async _onFirstRender(...args: Parameters<FormDialog["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    FormDialog.#open.add(this);
    // Foundry's own Escape closes every window, or none while a field has the focus.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close({ animate: false });
    });
    const followed = foundryActor(this.#question.follows);
    if (followed) followed.apps[this.id] = this;
    const first = this.element.querySelector<HTMLInputElement>(".field:first-child input[data-whole]");
    (first ?? this.element.querySelector<HTMLElement>("button[type=submit]"))?.focus();
    first?.select();
  }

  protected override _onClose(...args: Parameters<SorceriesWindow["_onClose"]>): void {
    super._onClose(...args);
    FormDialog.#open.delete(this);
    delete foundryActor(this.#question.follows)?.apps[this.id];
    this.#settle(null);
  }
}
