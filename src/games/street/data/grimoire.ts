import { ids, richText, text } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";

const schema = () => ({
  ...storedFields(),
  description: richText(),
  /** The uuids of its spells, in the order that creation rolls on. */
  spells: ids(),
  /** The uuid of its table. */
  catastrophes: text(),
});

export class GrimoireModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
