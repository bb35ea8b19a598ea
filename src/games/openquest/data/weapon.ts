import { richText, text } from "../../../core/data/fields";
import { SorceriesModel } from "../../../core/data/model";
import { storedFields } from "../../../core/data/version";
import { WEAPON_SKILLS } from "../rules/skills";

const schema = () => ({
  ...storedFields(),
  description: richText(),
  damage: text("1d6"),
  skill: new foundry.data.fields.StringField({ required: true, choices: WEAPON_SKILLS, initial: "closeCombat" }),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
