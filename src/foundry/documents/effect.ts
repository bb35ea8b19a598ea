import { valueAt } from "../../engine";

export class SorceriesEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An item's model can hold its effects back, as armour does while it isn't worn. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || valueAt(this.parent, "system.suppressesEffects") === true;
  }
}
