import { flag, richText, whole } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";

const schema = () => ({
  ...storedFields(),
  description: richText(),
  quantity: whole(1),
  armour: whole(0),
  worn: flag(true),
});

/** Anything carried. With armour points, it is armour. */
export class GearModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
