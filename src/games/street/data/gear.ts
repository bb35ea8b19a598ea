import { flag, itemFields, SorceriesModel, whole } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  quantity: whole(1),
  worn: flag(true),
});

export class GearModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
