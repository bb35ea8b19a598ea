import type { GearModel } from "../../../foundry";
import type { NpcModel, DemonModel, SorcererModel } from "./character";
import type { AbilityModel, WeaponModel, SettingModel, TokenModel, TraitModel } from "./items";

declare global {
  interface ActorModels {
    sorcererSorcerer: typeof SorcererModel;
    sorcererDemon: typeof DemonModel;
    sorcererNpc: typeof NpcModel;
  }
  interface ItemModels {
    sorcererAbility: typeof AbilityModel;
    sorcererWeapon: typeof WeaponModel;
    sorcererPast: typeof TraitModel;
    sorcererToken: typeof TokenModel;
    sorcererGear: typeof GearModel;
    sorcererSetting: typeof SettingModel;
  }
}
