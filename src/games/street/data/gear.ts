import { itemFields, SorceriesModel, whole } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  quantity: whole(1),
});

export class GearModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
