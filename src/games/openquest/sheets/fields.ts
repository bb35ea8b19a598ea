// Fields for the sheets and the wizard.
import { type Field, fieldBuilders } from "../../../engine";
import { DIALS } from "../spells/build";
import { dialOptions, protectOptions } from "../spells/builder";
import type { SpellKind } from "../spells/kinds";

export const { wholeField, textField, toggleField, selectField, choiceField } = fieldBuilders("openquest");

/** The builder's drop-down lists for one spell. */
export function dialFields(kind: SpellKind): Field[] {
  const dials = DIALS.map((dial) => selectField(dial, dialOptions([kind], dial), { half: true }));
  const against = selectField("against", protectOptions([kind]), { half: true });
  return [...dials, against].filter(({ options }) => options.length > 0);
}
