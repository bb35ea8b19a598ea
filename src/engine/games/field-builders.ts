// Fields that take their words from their names, for sheets and wizards. An action's fields come from its choices.
import type { Caption, Field, FieldControl, FieldOption } from "../content/fields";
import { localize, localizeIfAny } from "../text/localize";
import { rulesWithId } from "./registry";

type Layout = Partial<Caption> & { half?: boolean };
type Of<Type> = Field & { type: Type };

interface FieldBuilders {
  wholeField: (name: string, layout?: Layout & { min?: number; max?: number }) => Of<"whole">;
  textField: (name: string, layout?: Layout & { long?: boolean; placeholder?: string }) => Of<"text">;
  toggleField: (name: string, layout?: Layout) => Of<"toggle">;
  selectField: (name: string, options: FieldOption[], layout?: Layout) => Of<"select">;
  choiceField: (name: string, options: FieldOption[], layout?: Layout & { stacked?: boolean }) => Of<"choice">;
  /** Any number from a list. */
  pickField: (name: string, options: FieldOption[], layout?: Layout) => Of<"pick">;
}

/** Gives a control its name, its words and its game's layout. Its label is `fields.<name>`, and its hint `hints.<name>`. */
export function fieldOf<Control extends FieldControl>(
  gameId: string,
  name: string,
  control: Control,
  layout: Layout = {},
): Control & Caption & { name: string; half: boolean } {
  const { halves = [], hintsInside = false } = rulesWithId(gameId)?.fieldDefaults ?? {};
  const label = layout.label ?? localize(`${gameId}.fields.${name}`);
  const hint = "hint" in layout ? layout.hint : localizeIfAny(`${gameId}.hints.${name}`)[0];
  const isLong = control.type === "text" && control.long === true;
  const half = layout.half ?? (halves.includes(control.type) && !isLong);
  const words: Caption & { placeholder?: string } =
    hintsInside && control.type === "text"
      ? { placeholder: hint, ...layout, label, hint: undefined }
      : { ...layout, label, hint };
  return { ...control, ...words, name, half };
}

export function fieldBuilders(gameId: string): FieldBuilders {
  return {
    wholeField: (name, { min = 0, max, ...layout } = {}) => fieldOf(gameId, name, { type: "whole", min, max }, layout),
    textField: (name, { long, ...layout } = {}) => fieldOf(gameId, name, { type: "text", long }, layout),
    toggleField: (name, layout) => fieldOf(gameId, name, { type: "toggle" }, layout),
    selectField: (name, options, layout) => fieldOf(gameId, name, { type: "select", options }, layout),
    choiceField: (name, options, layout) => fieldOf(gameId, name, { type: "choice", options }, layout),
    pickField: (name, options, layout) =>
      fieldOf(gameId, name, { type: "pick", options, many: true, empty: localize("sheet.nothingToPick") }, layout),
  };
}
