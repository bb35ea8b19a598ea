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

export function whole(initial: number): WholeField {
  return new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
}

/** Plain text, which is never shown as HTML. */
export function text(initial = ""): TextField {
  return new StringField({ required: true, initial });
}

export function richText(): RichTextField {
  return new HTMLField({ required: true });
}

/** A value with a maximum, in the shape that token bars read. */
export function resource(initial: number): ResourceField {
  return new SchemaField({ value: whole(initial), max: whole(initial) });
}

export function flag(initial: boolean): foundry.data.fields.BooleanField<{ initial: boolean }> {
  return new BooleanField({ initial });
}
