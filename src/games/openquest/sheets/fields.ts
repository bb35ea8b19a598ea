// Fields for the sheets and the wizard.
import { type Field, fieldBuilders } from "../../../engine";
import { world } from "../../../foundry";
import { type Dial, DIALS } from "../spells/build";
import { dialOptions, protectOptions, settingName } from "../spells/builder";
import { costsOf } from "../spells/costs";
import type { Design } from "../spells/kinds";

export const { wholeField, textField, toggleField, selectField, choiceField } = fieldBuilders("openquest");

/** The builder's drop-down lists for one spell. They keep any setting of `current` that the cost tables have lost. */
export function dialFields(design: Design, current: Partial<Record<Dial, string | number>> = {}): Field[] {
  const dials = DIALS.map((dial) => {
    const [options, value] = [dialOptions(costsOf(world), [design], dial), current[dial]];
    const isLost = value && options.length > 0 && !options.some((option) => option.value === value);
    return selectField(dial, isLost ? [...options, { value, label: settingName(dial, value) }] : options, {
      half: true,
    });
  });
  const against = selectField("against", protectOptions([design]), { half: true });
  return [...dials, against].filter(({ options }) => options.length > 0);
}
