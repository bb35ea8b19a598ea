import { MAX_COUNT, MAX_WHOLE } from "../../engine";

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

type WholeOptions = { required: true; nullable: false; integer: true; min: number; initial: number };
type WholeField = foundry.data.fields.NumberField<WholeOptions>;
type TextField = foundry.data.fields.StringField<{ required: true; initial: string }>;
type IdField = foundry.data.fields.StringField<{ required: true; blank: false }>;
type ChoiceOptions<Choices> = { required: true; choices: Choices; initial: string };
type ChoiceField<Choices extends readonly string[]> = foundry.data.fields.StringField<ChoiceOptions<Choices>>;
export type RowsField<Row extends foundry.data.fields.DataSchema> = foundry.data.fields.ArrayField<
  foundry.data.fields.SchemaField<Row>
>;
type RichTextField = foundry.data.fields.HTMLField<{ required: true }>;
type ResourceField = foundry.data.fields.SchemaField<{ value: WholeField; max: WholeField }>;

/** Foundry would quietly clamp a number to its field's range, so sheets check that range first. */
export function whole(initial: number, min = 0): WholeField {
  return new NumberField({ required: true, nullable: false, integer: true, min, initial });
}

/** The number in a stack or a purse, which can be far more than any score. */
export function count(initial: number): WholeField {
  const options = { required: true, nullable: false, integer: true, min: 0, max: MAX_COUNT, initial } as const;
  return new NumberField<WholeOptions>(options);
}

/** Plain text, which is never shown as HTML. */
export function text(initial = ""): TextField {
  return new StringField({ required: true, initial });
}

export function oneOf<const Choices extends readonly string[]>(
  choices: Choices,
  initial: Choices[number],
): ChoiceField<Choices> {
  return new StringField<ChoiceOptions<Choices>>({ required: true, choices, initial });
}

export function texts(): foundry.data.fields.ArrayField<TextField> {
  return new ArrayField(text());
}

/** A list of ids or uuids, none of them blank. */
export function ids(): foundry.data.fields.ArrayField<IdField> {
  return new ArrayField(new StringField({ required: true, blank: false }));
}

export function rows<Row extends foundry.data.fields.DataSchema>(row: Row): RowsField<Row> {
  return new ArrayField(new SchemaField<Row>(row));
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

/** A number that is added to some of a character's rolls. Conditions and Active Effects move it, either way. */
export function modifier(): WholeField {
  return whole(0, -MAX_WHOLE);
}
