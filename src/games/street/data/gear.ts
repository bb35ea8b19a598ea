import { whole } from "../../../core/data/fields";
import { itemFields } from "../../../core/data/item";
import { SorceriesModel } from "../../../core/data/model";

const schema = () => ({
  ...itemFields(),
  quantity: whole(1),
});

export class GearModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
