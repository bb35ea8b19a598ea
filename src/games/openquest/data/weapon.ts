import { text } from "../../../core/data/fields";
import { itemFields } from "../../../core/data/item";
import { SorceriesModel } from "../../../core/data/model";
import { WEAPON_SKILLS } from "../rules/skills";

const schema = () => ({
  ...itemFields(),
  damage: text("1d6"),
  skill: new foundry.data.fields.StringField({ required: true, choices: WEAPON_SKILLS, initial: "closeCombat" }),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
