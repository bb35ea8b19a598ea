import type { GearModel } from "../../../foundry";
import type { NpcModel, SorcererModel } from "./character";
import type { ReagentModel } from "./reagent";
import type { SchoolModel } from "./school";
import type { SpellModel } from "./spell";
import type { TraitModel } from "./trait";
import type { WeaponModel } from "./weapon";
import type { WonderModel } from "./wonder";
import type { WorkingModel } from "./working";

declare global {
  interface ActorModels {
    ancientSorcerer: typeof SorcererModel;
    ancientNpc: typeof NpcModel;
  }
  interface ItemModels {
    ancientSchool: typeof SchoolModel;
    ancientSpell: typeof SpellModel;
    ancientWorking: typeof WorkingModel;
    ancientReagent: typeof ReagentModel;
    ancientWeapon: typeof WeaponModel;
    ancientWonder: typeof WonderModel;
    ancientTrait: typeof TraitModel;
    ancientGear: typeof GearModel;
  }
}
