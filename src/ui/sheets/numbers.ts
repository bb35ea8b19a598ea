import { type Doc, localize, numberAt, type PathIn, type Stored, valueAt } from "../../engine";
import { type StepperLabels, stepperLabels } from "../forms/fields";

/** More pips than this would be too small to count. */
const MAX_PIPS = 14;

/** The context for the `core/number` partial: the stored number to edit, and what conditions and effects make of it. */
export interface NumberView {
  path: string;
  label: string;
  value: number;
  min?: number | undefined;
  max?: number | undefined;
  /** The real value, where it isn't the stored one, and what the stored one is then called. */
  affected: { value: number; label: string } | undefined;
}

export function numberView<Target extends Doc>(
  document: Target,
  path: PathIn<Target, number>,
  label: string,
): NumberView {
  return numberViewAt(document, path, label);
}

/** The same, for a path that the compiler can't check. */
export function numberViewAt(document: Stored, path: string, label: string): NumberView {
  const [value, effective] = [numberAt(document, path), Number(valueAt(document, path))];
  const affected = effective === value ? undefined : { value: effective, label: localize("sheet.base", { label }) };
  return { path, label, value, ...rangeOf(document, path), affected };
}

function rangeOf({ system }: Stored, path: string): Pick<NumberView, "min" | "max"> {
  if (!(system instanceof foundry.abstract.TypeDataModel)) return {};
  const field = system.schema.getField(path.replace(/^system\./, ""));
  return field instanceof foundry.data.fields.NumberField ? { min: field.min, max: field.max } : {};
}

type Pip = "full" | "empty" | "extra";

/** The context for the `core/resource` partial. It has `pips` if there are few enough, and otherwise a `fill`. */
export interface ResourceView extends StepperLabels {
  label: string;
  value: NumberView;
  max: NumberView;
  pips?: Pip[];
  fill?: number;
}

export function resourceView<Target extends Doc>(
  document: Target,
  path: PathIn<Target, { value: number; max: number }>,
  label: string,
): ResourceView {
  const [value, max] = [Number(valueAt(document, `${path}.value`)), Number(valueAt(document, `${path}.max`))];
  const length = Math.max(value, max);
  const pip = (index: number): Pip => {
    if (index >= value) return "empty";
    return index < max ? "full" : "extra";
  };
  const view = {
    label,
    value: numberViewAt(document, `${path}.value`, label),
    max: numberViewAt(document, `${path}.max`, localize("sheet.maximum", { label })),
    ...stepperLabels(label),
  };
  if (length > MAX_PIPS) return { ...view, fill: Math.max(0, value) / length };
  return { ...view, pips: Array.from({ length }, (_, index) => pip(index)) };
}
