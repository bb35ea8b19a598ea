import { MageModel, NpcModel } from "./character";
import { GearModel } from "./gear";
import { GrimoireModel } from "./grimoire";
import { PlaceModel } from "./place";
import { SpellModel } from "./spell";
import { WeaponModel } from "./weapon";

export const models = {
  Actor: { streetMage: MageModel, streetNpc: NpcModel },
  Item: {
    streetSpell: SpellModel,
    streetGrimoire: GrimoireModel,
    streetWeapon: WeaponModel,
    streetGear: GearModel,
    streetPlace: PlaceModel,
  },
};
