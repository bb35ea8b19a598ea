import { NeonateModel, NpcModel, SidekickModel } from "./character";
import { BondModel, KeepsakeModel, SpellModel, TarotModel } from "./items";

export const models = {
  Actor: { awakeningNeonate: NeonateModel, awakeningSidekick: SidekickModel, awakeningNpc: NpcModel },
  Item: {
    awakeningSpell: SpellModel,
    awakeningItem: KeepsakeModel,
    awakeningAffinity: KeepsakeModel,
    awakeningBond: BondModel,
    awakeningTarot: TarotModel,
  },
};
