import { flag, text } from "../../../core/data/fields";
import { itemFields } from "../../../core/data/item";
import { SorceriesModel } from "../../../core/data/model";

const schema = () => ({
  ...itemFields(),
  improvised: flag(false),
  ranged: flag(false),
  /** Damage in place of the usual d6 or d4. */
  dice: text(),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
