// The controls that dialogs and wizards are made of.
import type { Data, Scalar } from "../data/json";
import type { ActorDoc } from "../world/documents";
import type { Custom } from "./card-content";
import type { Preview } from "./preview";

export interface FieldOption {
  value: Scalar;
  label: string;
  hint?: string;
  /** Shown like a hint, but only where the field is about one character. */
  score?: string;
  img?: string | null;
  /** Its value is an actor's uuid, so a dialog lets its list be searched, folded and ticked from the map. */
  isCharacter?: boolean;
}

export type FieldControl =
  | { type: "whole"; min: number; max?: number }
  /** With `dice`, it must be empty or a sum of dice. */
  | { type: "text"; long?: boolean; placeholder?: string; dice?: boolean }
  /** One of many, in a drop-down list. */
  | { type: "select"; options: FieldOption[] }
  /** Drawn by a game's own partial. Its named controls are read like any other field's. */
  | { type: "custom"; custom: Custom }
  | { type: "toggle" }
  /** One of a few: side by side, stacked, or as pictures alone. */
  | { type: "choice"; options: FieldOption[]; stacked?: boolean; pictures?: boolean }
  /** Rows of one option and a number of either sign. Its value is a list of `{path, by}`. */
  | { type: "changes"; options: FieldOption[] }
  /** One or many from a long list. Its value is a list either way. */
  | { type: "pick"; options: FieldOption[]; many: boolean; empty: string };

export interface Caption {
  label: string;
  hint?: string;
}

/** Two fields with `half` share a row. */
export type Field = { name: string; half?: boolean } & Caption & FieldControl;

/** How a game lays its fields out, unless one says otherwise. */
export interface FieldDefaults {
  /** The types that share a row. */
  halves?: readonly Field["type"][];
  /** A text box shows its hint as a placeholder. */
  hintsInside?: boolean;
}

/** A form whose preview follows its fields. */
export interface Question {
  title: string;
  confirm: string;
  /** Where the rule that its ? opens is in `lang/`. */
  help: string;
  /** The id of the game whose look it takes. */
  theme?: string;
  /** The dialog is redrawn whenever this actor changes. */
  follows?: ActorDoc | null;
  /** Puts the preview beside the fields. */
  wide?: boolean;
  values: Data;
  /** Adjusts other values after one has changed. */
  revise?(values: Data, changed: string): Data;
  fields(values: Data): Field[];
  /** What these values would lead to. A refusal is shown in its place, and holds the dialog open. */
  preview(values: Data): Preview | Promise<Preview>;
}
