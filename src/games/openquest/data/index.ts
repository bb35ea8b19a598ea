import { CharacterModel } from "./character";
import { GearModel } from "./gear";
import { SpellModel } from "./spell";
import { TalismanModel } from "./talisman";
import { WeaponModel } from "./weapon";

export const models = {
  Actor: { openquestCharacter: CharacterModel, openquestNpc: CharacterModel },
  Item: {
    openquestSpell: SpellModel,
    openquestTalisman: TalismanModel,
    openquestWeapon: WeaponModel,
    openquestGear: GearModel,
  },
};
