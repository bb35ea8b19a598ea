import { text, whole } from "../../../core/data/fields";

const { ArrayField, SchemaField, StringField } = foundry.data.fields;

type Text = ReturnType<typeof text>;
type Whole = ReturnType<typeof whole>;
type Rows<Row extends foundry.data.fields.DataSchema> = foundry.data.fields.ArrayField<
  foundry.data.fields.SchemaField<Row>
>;

/** Starts as the first choice. */
export function oneOf(choices: readonly [string, ...string[]]): Text {
  const options = { required: true as const, initial: choices[0], choices };
  return new StringField<{ required: true; initial: string }>(options);
}

export function texts(): foundry.data.fields.ArrayField<Text> {
  return new ArrayField(text());
}

export function rows<Row extends foundry.data.fields.DataSchema>(row: Row): Rows<Row> {
  return new ArrayField(new SchemaField<Row>(row));
}

/** People, places and things. `x` and `y` are percentages, so the centre is at 50, 50. */
export function diagram(): Rows<{ id: Text; name: Text; kind: Text; uuid: Text; x: Whole; y: Whole }> {
  return rows({ id: text(), name: text(), kind: text("person"), uuid: text(), x: whole(50), y: whole(50) });
}
