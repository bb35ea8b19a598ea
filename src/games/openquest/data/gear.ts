import { flag, itemFields, SorceriesModel, whole } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  quantity: whole(1),
  armour: whole(0),
  worn: flag(true),
});

/** Anything carried. With armour points, it is armour. */
export class GearModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** Its conditions and Active Effects apply only while it is worn. */
  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
