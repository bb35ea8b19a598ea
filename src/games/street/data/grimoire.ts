import { ids, itemFields, SorceriesModel, text } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  /** The uuids of its spells, in the order that creation rolls on. */
  spells: ids(),
  /** The uuid of its table. */
  catastrophes: text(),
});

export class GrimoireModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
