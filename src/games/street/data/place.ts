import { resource } from "../../../core/data/fields";
import { itemFields } from "../../../core/data/item";
import { SorceriesModel } from "../../../core/data/model";

const schema = () => ({
  ...itemFields(),
  /** Its ambient Mana, which only GMs are shown. */
  pool: resource(3),
});

export class PlaceModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
