import { flag, richText, text } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";

const schema = () => ({
  ...storedFields(),
  description: richText(),
  improvised: flag(false),
  ranged: flag(false),
  /** Damage in place of the usual d6 or d4. */
  dice: text(),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
