import { count, flag, itemFields, SorceriesModel, text } from "../../../foundry";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...itemFields(),
  magical: flag(false),
  quantity: count(1),
  worn: flag(true),
  concepts: new SchemaField({ first: text(), second: text(), third: text() }),
  /** Who names each concept, once that has been rolled: "player" or "gm". */
  choosers: new SchemaField({ first: text(), second: text(), third: text() }),
});

export class ReagentModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
