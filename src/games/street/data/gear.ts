import { richText, whole } from "../../../core/data/fields";
import { versionField } from "../../../core/data/version";

const schema = () => ({
  ...versionField(),
  description: richText(),
  quantity: whole(1),
});

export class GearModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
