import type { GearModel } from "../../../foundry";
import type { MageModel, NpcModel } from "./character";
import type { GrimoireModel } from "./grimoire";
import type { PlaceModel } from "./place";
import type { SpellModel } from "./spell";
import type { WeaponModel } from "./weapon";

declare global {
  interface ActorModels {
    streetMage: typeof MageModel;
    streetNpc: typeof NpcModel;
  }
  interface ItemModels {
    streetSpell: typeof SpellModel;
    streetGrimoire: typeof GrimoireModel;
    streetWeapon: typeof WeaponModel;
    streetGear: typeof GearModel;
    streetPlace: typeof PlaceModel;
  }
}
