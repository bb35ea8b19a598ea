import { itemFields, SorceriesModel, whole } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  strength: whole(10),
});

export class CharmModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
