import type { CharacterModel } from "./character";
import type { CostsModel } from "./costs";
import type { GearModel } from "./gear";
import type { NpcModel } from "./npc";
import type { SpellModel } from "./spell";
import type { TalismanModel } from "./talisman";
import type { WeaponModel } from "./weapon";

declare global {
  interface ActorModels {
    openquestCharacter: typeof CharacterModel;
    openquestNpc: typeof NpcModel;
  }
  interface ItemModels {
    openquestSpell: typeof SpellModel;
    openquestTalisman: typeof TalismanModel;
    openquestWeapon: typeof WeaponModel;
    openquestGear: typeof GearModel;
    openquestCosts: typeof CostsModel;
  }
}
