// Fields that take their words from their names.
import { t } from "../text";
import type { Field, Option } from "./fields";

export type Caption = Pick<Field, "label" | "hint">;
type Layout = Partial<Pick<Field, "label" | "hint" | "half">>;
type Of<Type> = Field & { type: Type };

/** How a game lays its fields out, unless one says otherwise. */
interface Habits {
  /** The types that share a row. */
  halves?: readonly Field["type"][];
  /** A text box shows its hint as a placeholder. */
  hintsInside?: boolean;
  /** The largest whole number. */
  max?: number;
}

interface FieldBuilders {
  wholeField: (name: string, layout?: Layout & { min?: number; max?: number }) => Of<"whole">;
  textField: (name: string, layout?: Layout & { long?: boolean; placeholder?: string }) => Of<"text">;
  toggleField: (name: string, layout?: Layout) => Of<"toggle">;
  selectField: (name: string, options: Option[], layout?: Layout) => Of<"select">;
  choiceField: (name: string, options: Option[], layout?: Layout & { stacked?: boolean }) => Of<"choice">;
  /** Any number from a list. */
  pickField: (name: string, options: Option[], layout?: Layout) => Of<"pick">;
}

export function fieldBuilders(
  captionOf: (name: string) => Caption,
  { halves = [], hintsInside, max }: Habits = {},
): FieldBuilders {
  function usual<Type extends Field["type"]>(
    type: Type,
    name: string,
  ): Caption & { type: Type; name: string; half: boolean } {
    return { type, name, half: halves.includes(type), ...captionOf(name) };
  }
  return {
    wholeField: (name, layout) => ({ ...usual("whole", name), min: 0, max, ...layout }),
    textField(name, layout) {
      const field = { ...usual("text", name), ...(layout?.long && { half: false }), ...layout };
      return hintsInside ? { placeholder: field.hint, ...field, hint: undefined } : field;
    },
    toggleField: (name, layout) => ({ ...usual("toggle", name), ...layout }),
    selectField: (name, options, layout) => ({ ...usual("select", name), options, ...layout }),
    choiceField: (name, options, layout) => ({ ...usual("choice", name), options, ...layout }),
    pickField(name, options, layout) {
      return { ...usual("pick", name), options, many: true, empty: t("sheet.nothingToPick"), ...layout };
    },
  };
}
