const { BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** The largest number that a sheet or a dialog accepts. */
export const MAX_WHOLE = 999;

type WholeField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  min: number;
  initial: number;
}>;
type TextField = foundry.data.fields.StringField<{ required: true; initial: string }>;
type RichTextField = foundry.data.fields.HTMLField<{ required: true }>;
type ResourceField = foundry.data.fields.SchemaField<{ value: WholeField; max: WholeField }>;

/** Foundry would quietly clamp a number to its field's range, so sheets check that range first. */
export function whole(initial: number, min = 0): WholeField {
  return new NumberField({ required: true, nullable: false, integer: true, min, initial });
}

/** Plain text, which is never shown as HTML. */
export function text(initial = ""): TextField {
  return new StringField({ required: true, initial });
}

export function richText(): RichTextField {
  return new HTMLField({ required: true });
}

/** A value with a maximum, in the shape that token bars read. */
export function resource(initial: number, min = 0): ResourceField {
  return new SchemaField({ value: whole(initial, min), max: whole(initial) });
}

export function flag(initial: boolean): foundry.data.fields.BooleanField<{ initial: boolean }> {
  return new BooleanField({ initial });
}
