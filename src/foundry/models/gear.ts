import { itemFields, storedFields } from "./base-fields";
import { count, flag, richText } from "./fields";
import { SorceriesModel } from "./model";

const gear = {
  schema: () => ({
    ...itemFields(),
    quantity: count(1),
    worn: flag(true),
    /** Each use takes one from the stack. */
    usedUp: flag(false),
  }),
};

/** The fields of ordinary gear, for a game that adds to them. */
export const gearFields = gear.schema;

/** Ordinary gear, in any game. */
export class GearModel extends SorceriesModel<ReturnType<typeof gearFields>, Item.Implementation> {
  static override defineSchema = gearFields;

  /** Its conditions and Active Effects apply only while it is worn. */
  get suppressesEffects(): boolean {
    return !this.worn;
  }
}

const stash = { schema: () => ({ ...storedFields(), purse: count(0), notes: richText() }) };

/** Holds any game's things, and is no character. */
export class StashModel extends SorceriesModel<ReturnType<typeof stash.schema>, Actor.Implementation> {
  static override defineSchema = stash.schema;
}
