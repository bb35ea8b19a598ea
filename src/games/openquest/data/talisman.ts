import { flag, itemFields, oneOf, resource, SorceriesModel, text, whole } from "../../../foundry";
import { PLAIN } from "../spells/build";
import { ELEMENTS, KINDS } from "../spells/kinds";
import { recipeFields } from "./spell";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...itemFields(),
  ...recipeFields(),
  kind: oneOf(KINDS, "blast"),
  /** What its spell is called, if that is home-made. */
  spellName: text(),
  element: oneOf(ELEMENTS, "fire"),
  build: new SchemaField({
    time: whole(PLAIN.time),
    duration: whole(PLAIN.duration),
    targets: text(PLAIN.targets),
    damage: text(),
    method: text(PLAIN.method),
    against: text(PLAIN.against),
  }),
  /** The maximum is also what one casting takes. */
  charge: resource(1),
  /** The permanent points that went into it, and so what it regains each day. */
  recharge: whole(1),
  /** The world time at which it next does so, or 0. */
  rechargesAt: whole(0, Number.MIN_SAFE_INTEGER),
  powerful: flag(false),
  /** Whether players may know what it holds. */
  known: flag(false),
  worn: flag(true),
  story: text(),
  /** Its catch, which only GMs are shown. */
  drawback: text(),
});

/** A magic item. */
export class TalismanModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** Its conditions and Active Effects apply only while it is worn or held. */
  get suppressesEffects(): boolean {
    return !this.worn;
  }
}
