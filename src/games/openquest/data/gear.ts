import { count, gearFields, SorceriesModel, whole } from "../../../foundry";

const schema = () => ({
  ...gearFields(),
  /** In silver, for one. */
  price: count(0),
  armour: whole(0),
  /** For a healer's kit: the sides of the die that it heals. Each treatment takes one from the stack. */
  heals: whole(0),
});

/** Anything carried. With armour points, it is armour. */
export class GearModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get isWearable(): boolean {
    return this.armour > 0;
  }

  /** Its conditions and Active Effects apply only while it is worn. */
  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
