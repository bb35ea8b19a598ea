import { resource, richText } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";

const schema = () => ({
  ...storedFields(),
  description: richText(),
  /** Its ambient Mana, which only GMs are shown. */
  pool: resource(3),
});

export class PlaceModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
