import { type Forecast, forecastView } from "../actions/forecast";
import type { Data } from "../ledger/change";
import { Refusal } from "../refusal";
import { templatePath } from "../templates";
import { t } from "../text";
import { type Control, nameOf } from "./controls";
import type { Field } from "./fields";
import { FormState } from "./form-state";
import { savesLanded } from "./save-queue";
import { SorceriesWindow } from "./window";

export interface Question {
  title: string;
  confirm: string;
  /** The id of the game whose look it takes. */
  theme?: string;
  /** The dialog is redrawn whenever this actor changes. */
  follows?: Actor.Implementation | null;
  /** Puts the forecast beside the fields. */
  wide?: boolean;
  values: Data;
  /** Adjusts other values after one has changed. */
  revise?(values: Data, changed: string): Data;
  fields(values: Data): Field[];
  /** What these values would lead to. A refusal is shown in its place, and holds the dialog open. */
  forecast(values: Data): Forecast | Promise<Forecast>;
}

/** A form whose forecast follows its fields. */
export class FormDialog extends SorceriesWindow {
  static override DEFAULT_OPTIONS = { classes: ["form-dialog"] };
  static override PARTS = { dialog: { template: templatePath("core/dialog") } };

  static readonly #open = new Set<FormDialog>();

  /** How many have been confirmed in this tab. */
  static confirmed = 0;

  /** Resolves to the values, or to `null` if the dialog is dismissed. */
  static ask(question: Question): Promise<Data | null> {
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
  #heading: Forecast["heading"];

  private constructor(question: Question, settle: (answer: Data | null) => void) {
    const title = question.follows
      ? t("dialog.title", { action: question.title, name: question.follows.name })
      : question.title;
    const classes = [question.theme, question.wide && "wide"].filter((name) => typeof name === "string");
    super({ window: { title }, classes, position: { width: question.wide ? 780 : 420 } });
    this.#question = question;
    this.#state = new FormState(question.values);
    this.#settle = settle;
  }

  async #outlook(): Promise<{ forecast?: object | false; refusal?: string }> {
    try {
      this.#fields = this.#question.fields(this.#state.values);
      const { heading, ...forecast } = await this.#question.forecast(this.#state.values);
      this.#heading = heading;
      return { forecast: Object.keys(forecast).length > 0 && forecastView(forecast) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: error.message };
    }
  }

  protected override async view(): Promise<object> {
    const outlook = await this.#outlook();
    const fields = this.#state.view(this.#fields);
    const blocked = this.#state.hasProblems || outlook.refusal !== undefined;
    const { title, confirm } = this.#question;
    return {
      ...(!this.#state.hasProblems && outlook),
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
    if (this.#state.hasProblems || (await this.#outlook()).refusal !== undefined) return;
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
    if (this.#question.follows) this.#question.follows.apps[this.id] = this;
    const first = this.element.querySelector<HTMLInputElement>(".field:first-child input[data-whole]");
    (first ?? this.element.querySelector<HTMLElement>("button[type=submit]"))?.focus();
    first?.select();
  }

  protected override _onClose(...args: Parameters<SorceriesWindow["_onClose"]>): void {
    super._onClose(...args);
    FormDialog.#open.delete(this);
    delete this.#question.follows?.apps[this.id];
    this.#settle(null);
  }
}
