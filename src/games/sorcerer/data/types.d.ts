import type { BystanderModel, DemonModel, SorcererModel } from "./character";
import type { AbilityModel, ArmsModel, SettingModel, TraitModel } from "./items";

declare global {
  interface ActorModels {
    sorcererSorcerer: typeof SorcererModel;
    sorcererDemon: typeof DemonModel;
    sorcererNpc: typeof BystanderModel;
  }
  interface ItemModels {
    sorcererAbility: typeof AbilityModel;
    sorcererWeapon: typeof ArmsModel;
    sorcererPast: typeof TraitModel;
    sorcererToken: typeof TraitModel;
    sorcererSetting: typeof SettingModel;
  }
}
