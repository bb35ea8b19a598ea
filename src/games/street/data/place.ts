import { itemFields, resource, SorceriesModel } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  /** Its ambient Mana, which only GMs are shown. */
  pool: resource(3),
});

export class PlaceModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
