import { type Data, type Field, Refusal } from "../../engine";
import { type Control, nameOf } from "./controls";
import { fieldsView, type FieldView, readField } from "./fields";

/** What has been entered in a dialog or a wizard, and what could not be read. */
export class FormState {
  readonly #problems = new Map<string, string>();
  /** The text fields that have held a line break, which a box of one line would drop. */
  readonly #long = new Set<string>();

  constructor(public values: Data) {}

  get hasProblems(): boolean {
    return this.#problems.size > 0;
  }

  /** Takes a control's value. If it is unreadable, the last good value stays and the field says why. */
  take(control: Control): void {
    const name = nameOf(control);
    try {
      this.values = { ...this.values, [name]: readField(control) };
      this.#problems.delete(name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#problems.set(name, error.message);
    }
  }

  view(fields: readonly Field[], usual: Data = {}): FieldView[] {
    // A field that has gone can't be put right.
    for (const name of this.#problems.keys()) {
      if (!fields.some((field) => field.name === name)) this.#problems.delete(name);
    }
    for (const { name, type } of fields) {
      if (type === "text" && String(this.values[name]).includes("\n")) this.#long.add(name);
    }
    const sized = fields.map((field) => (this.#long.has(field.name) ? { ...field, long: true } : field));
    return fieldsView(sized, { ...usual, ...this.values }, this.#problems);
  }
}
