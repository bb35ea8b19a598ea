import type { Data } from "../ledger/change";
import { Refusal } from "../refusal";
import { type Control, nameOf } from "./controls";
import { type Field, fieldsView, readField } from "./fields";

/** What has been entered in a dialog or a wizard, and what could not be read. */
export class FormState {
  readonly #problems = new Map<string, string>();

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

  view(fields: readonly Field[]): object[] {
    // A field that has gone can't be put right.
    for (const name of this.#problems.keys()) {
      if (!fields.some((field) => field.name === name)) this.#problems.delete(name);
    }
    return fieldsView(fields, this.values, this.#problems);
  }
}
