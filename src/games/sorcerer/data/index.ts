import { NpcModel, DemonModel, SorcererModel } from "./character";
import { AbilityModel, WeaponModel, SettingModel, TraitModel } from "./items";

export const models = {
  Actor: { sorcererSorcerer: SorcererModel, sorcererDemon: DemonModel, sorcererNpc: NpcModel },
  Item: {
    sorcererAbility: AbilityModel,
    sorcererWeapon: WeaponModel,
    sorcererPast: TraitModel,
    sorcererToken: TraitModel,
    sorcererSetting: SettingModel,
  },
};
