import { flag, itemFields, oneOf, SorceriesModel, text } from "../../../foundry";
import { IMPACT_EFFECTS, IMPACT_SAVES } from "../harm/impact";
import { AT_DOWNTIME } from "../preparation";

const schema = () => ({
  ...itemFields(),
  /** The uuid of the grimoire whose catastrophes it brings. */
  grimoire: text(),
  dice: text(),
  effect: oneOf(IMPACT_EFFECTS, "other"),
  save: oneOf(IMPACT_SAVES, "none"),
  /** Whether extra Mana moves its dice up a size. */
  scales: flag(true),
  overcharge: text(),
  /** It can be cast on a thing in place of its usual effect, and only then marks its caster. */
  onThings: flag(false),
  prepared: flag(false),
  /** Its preparation has been spent. */
  used: flag(false),
  atDowntime: oneOf(AT_DOWNTIME, "unknown"),
});

export class SpellModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get ready(): boolean {
    return this.prepared && !this.used;
  }
}
