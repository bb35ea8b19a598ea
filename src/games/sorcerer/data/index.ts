import { BystanderModel, DemonModel, SorcererModel } from "./character";
import { AbilityModel, ArmsModel, SettingModel, TraitModel } from "./items";

export const models = {
  Actor: { sorcererSorcerer: SorcererModel, sorcererDemon: DemonModel, sorcererNpc: BystanderModel },
  Item: {
    sorcererAbility: AbilityModel,
    sorcererWeapon: ArmsModel,
    sorcererPast: TraitModel,
    sorcererToken: TraitModel,
    sorcererSetting: SettingModel,
  },
};
