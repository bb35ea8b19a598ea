import { type Field, type Preview, type Question, Refusal } from "../../src/engine/index.ts";
import type { Card } from "./card.ts";
import type { Seat } from "./seat.ts";
import { uiLayer } from "./system.ts";
import { renderText } from "./templates.ts";

export function matches(text: string, wanted: string | RegExp): boolean {
  return typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
}

/** An open dialog. As in a browser, only what it shows can be changed. */
export class Dialog {
  values: Record<string, any>;

  constructor(
    private readonly seat: Seat,
    readonly question: Question,
    private readonly settle: (answer: object | null) => void,
  ) {
    this.values = question.values;
  }

  get fields(): Field[] {
    return this.question.fields(this.values);
  }

  /** A field by its name. */
  field(name: string): any {
    return this.fields.find((field) => field.name === name);
  }

  /** The labels of a field's options. */
  options(name: string): string[] {
    return this.field(name)?.options.map(({ label }) => label) ?? [];
  }

  set(changes: Record<string, unknown>): this {
    for (const [name, value] of Object.entries(changes)) {
      if (!this.field(name)) throw new Error(`The dialog has no field called ${name}.`);
      this.enter(name, value);
    }
    return this;
  }

  /** The same, for a caller that has the field in hand. */
  enter(name: string, value: unknown): void {
    const values = { ...this.values, [name]: value };
    this.values = this.question.revise?.(values, name) ?? values;
  }

  /** Clicks a tick box or an option by its label. */
  choose(label: string | RegExp): this {
    for (const field of this.fields as any[]) {
      const now = this.values[field.name];
      if (field.type === "toggle" && matches(field.label, label)) return this.set({ [field.name]: !now });
      const option = field.options?.find((each) => matches(each.label, label));
      if (!option) continue;
      if (field.type !== "pick") return this.set({ [field.name]: option.value });
      const others = field.many ? now.filter((each) => each !== option.value) : [];
      return this.set({ [field.name]: field.many && now.includes(option.value) ? others : [...others, option.value] });
    }
    throw new Error(`The dialog has nothing called ${label}.`);
  }

  /** It has a `refusal` in place of all else if these values won't do. */
  async preview(): Promise<Preview & { refusal?: string }> {
    try {
      return await this.question.preview(this.values);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: error.message };
    }
  }

  /** All of its words. */
  async text(): Promise<string> {
    return this.textWith(await this.preview());
  }

  textWith({ heading, refusal, ...preview }: Preview & { refusal?: string }): string {
    const fields = uiLayer.fieldsView(this.fields, this.values, new Map());
    const view = { heading: heading ?? { text: this.question.title }, fields, refusal, confirm: this.question.confirm };
    return renderText("core/dialog", { view: { ...view, preview: !refusal && uiLayer.previewView(preview) } });
  }

  /** Gives the card that the action made or changed, or `null` if it was refused after all. */
  async confirm(): Promise<Card | null> {
    const { refusal } = await this.preview();
    if (refusal) throw new Error(`The dialog can't be confirmed: ${refusal}`);
    return this.submit();
  }

  /** The same, for a caller that has read the preview already. */
  submit(): Promise<Card | null> {
    return this.seat.resume(() => this.settle(this.values));
  }

  async dismiss(): Promise<void> {
    await this.seat.resume(() => this.settle(null));
  }
}
