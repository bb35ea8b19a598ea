import { MAX_WHOLE } from "../../../engine";
import { itemFields, oneOf, SorceriesModel, text, whole } from "../../../foundry";
import { UNITS } from "../durations";
import { USUAL_GROWTH } from "../growth/prices";
import { METHODS } from "../spells/build";
import { type CostTables, textTables } from "../spells/costs";
import { SPELLS } from "../spells/kinds";

const { ArrayField, SchemaField } = foundry.data.fields;

const time = { schema: () => ({ amount: whole(1, 1), unit: oneOf(UNITS, "rounds"), cost: whole(0, -MAX_WHOLE) }) };
const dice = { schema: () => ({ dice: text(), cost: whole(0, -MAX_WHOLE) }) };

function fromText<Table extends keyof CostTables>(table: Table): { initial: () => CostTables[Table] } {
  return { initial: () => textTables()[table] };
}

const schema = () => ({
  ...itemFields(),
  time: new ArrayField(new SchemaField(time.schema()), fromText("time")),
  duration: new ArrayField(new SchemaField(time.schema()), fromText("duration")),
  targets: new ArrayField(new SchemaField(dice.schema()), fromText("targets")),
  damage: new ArrayField(new SchemaField(dice.schema()), fromText("damage")),
  method: new ArrayField(
    new SchemaField({ method: oneOf(METHODS, "normal"), cost: whole(0, -MAX_WHOLE) }),
    fromText("method"),
  ),
  spells: new ArrayField(new SchemaField({ spell: oneOf(SPELLS, "animate"), cost: whole(1) }), fromText("spells")),
  growth: new SchemaField({
    step: whole(USUAL_GROWTH.step, 1),
    from0: whole(USUAL_GROWTH.from0),
    from25: whole(USUAL_GROWTH.from25),
    from50: whole(USUAL_GROWTH.from50),
    from75: whole(USUAL_GROWTH.from75),
    from99: whole(USUAL_GROWTH.from99),
    characteristic: whole(USUAL_GROWTH.characteristic),
    limit: whole(USUAL_GROWTH.limit),
    spell: whole(USUAL_GROWTH.spell),
  }),
});

/** A GM's own cost tables. They start as the text's. */
export class CostsModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
