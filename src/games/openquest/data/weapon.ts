import { count, flag, itemFields, SorceriesModel, text, whole } from "../../../foundry";
import { WEAPON_SKILLS } from "../skills/skills";

const schema = () => ({
  ...itemFields(),
  damage: text("1d6"),
  skill: new foundry.data.fields.StringField({ required: true, choices: WEAPON_SKILLS, initial: "closeCombat" }),
  thrown: flag(false),
  /** For a shield: the percentage that it takes off missiles. */
  cover: whole(0),
  price: count(0),
  worn: flag(true),
});

export class WeaponModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** The tracker offers a foe only the weapons that they hold. */
  get isWearable(): boolean {
    return this.cover > 0 || this.parent.actor?.type === "openquestNpc";
  }

  /** Its conditions and Active Effects apply only while it is worn or held. */
  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
