import { NpcModel, SorcererModel } from "./character";
import { ReagentModel } from "./reagent";
import { SchoolModel } from "./school";
import { SpellModel } from "./spell";
import { WeaponModel } from "./weapon";
import { WorkingModel } from "./working";

export const models = {
  Actor: { ancientSorcerer: SorcererModel, ancientNpc: NpcModel },
  Item: {
    ancientSchool: SchoolModel,
    ancientSpell: SpellModel,
    ancientWorking: WorkingModel,
    ancientReagent: ReagentModel,
    ancientWeapon: WeaponModel,
  },
};
