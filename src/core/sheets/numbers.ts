import { storedNumber } from "../ledger/values";
import type { Changeable } from "../lookup";
import { t } from "../text";

/** More pips than this would be too small to count. */
const MAX_PIPS = 14;

function effective(document: Changeable, path: string): number {
  return Number(foundry.utils.getProperty(document, path));
}

/** The context for the `core/number` partial: the stored number to edit, and what effects make of it. */
export function numberView(document: Changeable, path: string, label: string): object {
  const [value, affected] = [storedNumber(document, path), effective(document, path)];
  const field =
    document.system instanceof foundry.abstract.TypeDataModel
      ? document.system.schema.getField(path.replace(/^system\./, ""))
      : undefined;
  const range = field instanceof foundry.data.fields.NumberField && { min: field.min, max: field.max };
  return {
    path,
    label,
    value,
    ...range,
    ...(affected !== value && { affected: t("sheet.affected", { value: affected }) }),
  };
}

export function stepperLabels(label: string): { less: string; more: string } {
  return { less: t("sheet.less", { label }), more: t("sheet.more", { label }) };
}

/** The context for the `core/resource` partial. */
export function resourceView(document: Changeable, path: string, label: string): object {
  const [value, max] = [effective(document, `${path}.value`), effective(document, `${path}.max`)];
  const length = Math.max(value, max);
  const pip = (index: number): string => {
    if (index >= value) return "empty";
    return index < max ? "full" : "extra";
  };
  return {
    label,
    value: numberView(document, `${path}.value`, label),
    max: numberView(document, `${path}.max`, t("sheet.maximum", { label })),
    ...stepperLabels(label),
    ...(length <= MAX_PIPS
      ? { pips: Array.from({ length }, (_, index) => pip(index)) }
      : { fill: Math.max(0, value) / length }),
  };
}
