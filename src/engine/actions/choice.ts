import type * as v from "valibot";
import type { Caption, Field, FieldControl, FieldOption } from "../content/fields";
import type { Data } from "../data/json";
import type { Guarded } from "../visibility/restricted";
import type { Viewer } from "../world/world";

/** One user making an action's choices. */
export interface Choosing<Subject = unknown, Choices = Data> extends Viewer {
  /** The game whose action it is. */
  readonly gameId: string;
  readonly actor: Subject;
  /** As they stand. While the first suggestions are made, these are the ones given, still unchecked. */
  readonly choices: Choices;
}

/** The parts of a choice that any kind can have. Its functions may ask for a narrower actor or choices. */
export interface ChoiceTraits<Value> {
  /** A key among its game's strings, by default `fields.<name>`, or the words themselves. */
  label?: string | Wording;
  /** The same, by default `hints.<name>` if there is one. */
  hint?: string | Wording;
  half?: boolean;
  /** Whether the dialog shows its control, which it otherwise always does. */
  when?(choosing: Choosing): unknown;
  /** A default that depends on the actor or on the user's screen. */
  suggest?(choosing: Choosing): Value | undefined;
}

// A method's parameter may be narrowed, and a function type's may not.
type Wording = { words(choosing: Choosing): Guarded<string | undefined> }["words"];

/** One thing that a user decides: its check, its control and its label. `choices/` has a builder for each kind. */
export interface Choice<Value = unknown> extends ChoiceTraits<Value> {
  /** Checks it, on the client and again on the applier, and gives its default. */
  schema: v.GenericSchema<unknown, Value>;
  /** With none, or if it gives none, the dialog doesn't show it. */
  control?(choosing: Choosing, value: unknown): Guarded<FieldControl | undefined>;
  /**
   * `targets`: whom it is aimed at, which a GM can overrule. `item`: filled in by the row, hotbar slot or link that
   * starts it. `combat`: filled in by the tracker.
   */
  role?: "targets" | "item" | "combat";
  /** The key of a shared string, for when it has no `label`. */
  sharedLabel?: string;
}

export type ChoiceTable = Record<string, Choice>;

/** The values of a table of choices. */
export type Chosen<Choices extends ChoiceTable> = {
  [Name in keyof Choices]: v.InferOutput<Choices[Name]["schema"]>;
};

/** What a form can change of the field that a choice gives. */
export type FieldChanges = Partial<Caption> & {
  half?: boolean;
  min?: number;
  max?: number;
  placeholder?: string;
  options?: FieldOption[];
  many?: boolean;
};

/** A choice by name, the same with changes, or a whole field. */
export type FormEntry<Name extends string = string> = Name | ({ name: Name } & FieldChanges) | Field | false;
