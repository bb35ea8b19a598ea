import { flag, itemFields, SorceriesModel, text } from "../../../foundry";

const schema = () => ({
  ...itemFields(),
  improvised: flag(false),
  ranged: flag(false),
  /** Damage in place of the usual d6 or d4. */
  dice: text(),
  worn: flag(true),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
