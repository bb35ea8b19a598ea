import { resource, richText } from "../../../core/data/fields";
import { versionField } from "../../../core/data/version";

const schema = () => ({
  ...versionField(),
  description: richText(),
  /** Its ambient Mana, which only GMs are shown. */
  pool: resource(3),
});

export class PlaceModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
