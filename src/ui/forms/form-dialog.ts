import {
  afterTargeting,
  type CharacterList,
  type Data,
  type Field,
  isCharacterList,
  localize,
  type Preview,
  type Question,
  Refusal,
} from "../../engine";
import { foundryActor, savesLanded, templatePath } from "../../foundry";
import { type Control, isElement, nameOf } from "./controls";
import type { FieldView } from "./fields";
import { FormState } from "./form-state";
import { highlightTokens } from "./highlight";
import { ListTools, ticksIn } from "./list-tools";
import { type PreviewView, previewView } from "./preview";
import { ReferenceWindow } from "./reference";
import { SorceriesWindow } from "./window";

interface DialogView {
  preview?: PreviewView;
  refusal?: string;
  heading: NonNullable<Preview["heading"]>;
  fields: FieldView[];
  blocked: boolean;
  confirm: string;
}

const MAP_REDRAW_MS = 150;

/** A form whose preview follows its fields. */
export class FormDialog extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["form-dialog"],
    actions: {
      help(this: FormDialog): Promise<void> {
        return ReferenceWindow.open(this.#question.help, this.#question.theme, this.element);
      },
    },
  };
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

  /** Keeps the open dialogs' lists of characters in step with the map and the fight. */
  static watchMap(): void {
    Hooks.on("targetToken", (user, { actor }, isTargeted) => {
      if (user.id !== game.user.id || !actor) return;
      for (const dialog of FormDialog.#open) void dialog.#followTarget(actor.uuid, isTargeted);
    });
    const redraw = foundry.utils.debounce(() => {
      for (const dialog of FormDialog.#open) if (dialog.#fields.some(isCharacterList)) void dialog.render();
    }, MAP_REDRAW_MS);
    // A token that is gliding to its new place gets there after its update.
    const hooks = [
      "createToken",
      "updateToken",
      "refreshToken",
      "deleteToken",
      "createCombatant",
      "deleteCombatant",
    ] as const;
    for (const hook of hooks) Hooks.on(hook, () => redraw());
  }

  readonly #question: Question;
  readonly #state: FormState;
  readonly #settle: (answer: Data | null) => void;
  readonly #tools = new Map<string, ListTools>();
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
    const fields = this.#state.view(
      this.#fields.map((field) =>
        isCharacterList(field) ? this.#toolsOf(field).arrange(field, this.#ticks(field)) : field,
      ),
    );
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

  protected override changed(control: Control): Promise<void> {
    this.#state.take(control);
    return this.#revise(nameOf(control));
  }

  async #revise(changed: string): Promise<void> {
    this.#state.values = this.#question.revise?.(this.#state.values, changed) ?? this.#state.values;
    await this.render();
  }

  #toolsOf({ name }: CharacterList): ListTools {
    const tools = this.#tools.get(name) ?? new ListTools(this.#question.follows);
    this.#tools.set(name, tools);
    return tools;
  }

  #ticks({ name }: CharacterList): string[] {
    return ticksIn(this.#state.values[name]);
  }

  async #tick({ name }: CharacterList, ticks: string[]): Promise<void> {
    this.#state.values = { ...this.#state.values, [name]: ticks };
    await this.#revise(name);
    // A long list scrolls, and a tick that the user didn't click must still be seen.
    this.element?.querySelector(`[data-points-at="${ticks.at(-1)}"]`)?.scrollIntoView({ block: "nearest" });
  }

  async #followTarget(uuid: string, isTargeted: boolean): Promise<void> {
    // The token may have come into sight since the list was drawn.
    await this.#preview();
    const lists = this.#fields.filter(isCharacterList);
    const list = lists.find(({ name }) => name === "targets") ?? lists[0];
    const ticks = list && afterTargeting(list, this.#ticks(list), uuid, isTargeted);
    if (ticks) await this.#tick(list, ticks);
  }

  /** Handles a list's search, fold or area. Their controls have no names, so they are never read as choices. */
  async #useTool(event: Event): Promise<void> {
    const control = isElement(event.target) && event.target.closest<HTMLInputElement>("[data-list-tool]");
    if (!control || (event.type === "click") !== control.matches("button")) return;
    const { listTool, list: name } = control.dataset;
    const list = this.#fields.filter(isCharacterList).find((field) => field.name === name);
    if (!list) return;
    const [tools, ticked] = [this.#toolsOf(list), this.#ticks(list)];
    const isEnter = event.type === "keydown";
    if (isEnter) event.preventDefault();
    const ticks = isEnter ? tools.takeMatch(list, ticked) : tools.use(list, ticked, listTool, control.value);
    if (isEnter) control.value = control.defaultValue = tools.search;
    await (ticks ? this.#tick(list, ticks) : this.render());
    if (listTool === "area") control.closest("fieldset")?.querySelector<HTMLElement>(".area input")?.focus();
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
      // Enter in a search picks a name, and must not roll.
      const isSearching = isElement(event.target) && event.target.dataset.listTool === "search";
      if (event.key === "Enter" && isSearching) void this.#useTool(event);
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close({ animate: false });
    });
    for (const type of ["click", "input"]) this.element.addEventListener(type, (event) => void this.#useTool(event));
    // A detached window is outside the page's body.
    highlightTokens(this.element);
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
