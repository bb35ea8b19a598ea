import { flag, oneOf, richText, whole } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";
import { HARMS } from "../rules/harm";
import { ABILITIES } from "../rules/scores";

const schema = () => ({
  ...storedFields(),
  description: richText(),
  ability: oneOf(ABILITIES, "melee"),
  damage: whole(1),
  kind: oneOf(HARMS, "lethal"),
  /** Whether Strength adds to its damage. */
  muscle: flag(true),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
