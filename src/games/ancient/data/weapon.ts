import { flag, itemFields, oneOf, SorceriesModel, whole } from "../../../foundry";
import { HARMS } from "../health";
import { ABILITIES } from "../scores";

const schema = () => ({
  ...itemFields(),
  ability: oneOf(ABILITIES, "melee"),
  damage: whole(1),
  kind: oneOf(HARMS, "lethal"),
  /** Whether Strength adds to its damage. */
  muscle: flag(true),
  worn: flag(true),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
