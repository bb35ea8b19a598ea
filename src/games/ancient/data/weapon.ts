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
  /** It is part of its bearer, as claws are. */
  innate: flag(false),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** The tracker offers only the weapons that are held. */
  get isWearable(): boolean {
    return !this.innate || !this.worn;
  }

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
