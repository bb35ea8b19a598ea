import { flag, richText, text, whole } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...storedFields(),
  description: richText(),
  magical: flag(false),
  quantity: whole(1),
  concepts: new SchemaField({ first: text(), second: text(), third: text() }),
  /** Who names each concept, once that has been rolled: "player" or "gm". */
  choosers: new SchemaField({ first: text(), second: text(), third: text() }),
});

export class ReagentModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
