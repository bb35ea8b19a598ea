import { flag, itemFields, SorceriesModel, text } from "../../../foundry";
import { WEAPON_SKILLS } from "../skills/skills";

const schema = () => ({
  ...itemFields(),
  damage: text("1d6"),
  skill: new foundry.data.fields.StringField({ required: true, choices: WEAPON_SKILLS, initial: "closeCombat" }),
  worn: flag(true),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** Its conditions and Active Effects apply only while it is worn or held. */
  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
