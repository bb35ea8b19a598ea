import type { GearModel } from "../../../foundry";
import type { NeonateModel, NpcModel, SidekickModel } from "./character";
import type { BondModel, KeepsakeModel, SpellModel, TarotModel } from "./items";

declare global {
  interface ActorModels {
    awakeningNeonate: typeof NeonateModel;
    awakeningSidekick: typeof SidekickModel;
    awakeningNpc: typeof NpcModel;
  }
  interface ItemModels {
    awakeningSpell: typeof SpellModel;
    awakeningItem: typeof KeepsakeModel;
    awakeningGear: typeof GearModel;
    awakeningAffinity: typeof KeepsakeModel;
    awakeningBond: typeof BondModel;
    awakeningTarot: typeof TarotModel;
  }
}
