import { flag, oneOf, whole } from "../../../core/data/fields";
import { itemFields } from "../../../core/data/item";
import { SorceriesModel } from "../../../core/data/model";
import { HARMS } from "../rules/harm";
import { ABILITIES } from "../rules/scores";

const schema = () => ({
  ...itemFields(),
  ability: oneOf(ABILITIES, "melee"),
  damage: whole(1),
  kind: oneOf(HARMS, "lethal"),
  /** Whether Strength adds to its damage. */
  muscle: flag(true),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
