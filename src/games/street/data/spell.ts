import { flag, oneOf, text } from "../../../core/data/fields";
import { itemFields } from "../../../core/data/item";
import { SorceriesModel } from "../../../core/data/model";
import { ABILITIES } from "../rules/abilities";

export const SPELL_EFFECTS = ["other", "damage", "heal"] as const;
export const SPELL_SAVES = ["none", ...ABILITIES] as const;

const schema = () => ({
  ...itemFields(),
  /** The uuid of the grimoire whose catastrophes it brings. */
  grimoire: text(),
  dice: text(),
  effect: oneOf(SPELL_EFFECTS, "other"),
  save: oneOf(SPELL_SAVES, "none"),
  /** Whether extra Mana moves its dice up a size. */
  scales: flag(true),
  overcharge: text(),
  prepared: flag(false),
  /** Its preparation has been spent. */
  used: flag(false),
});

export class SpellModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get ready(): boolean {
    return this.prepared && !this.used;
  }
}
