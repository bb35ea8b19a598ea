// Tells Foundry's types which data model each document type has.
import type { CardModel } from "./core/data/card";
import type { MageModel, NpcModel } from "./games/street/data/character";
import type { GearModel } from "./games/street/data/gear";
import type { GrimoireModel } from "./games/street/data/grimoire";
import type { PlaceModel } from "./games/street/data/place";
import type { SpellModel } from "./games/street/data/spell";
import type { WeaponModel } from "./games/street/data/weapon";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { streetMage: typeof MageModel; streetNpc: typeof NpcModel };
    Item: {
      streetSpell: typeof SpellModel;
      streetGrimoire: typeof GrimoireModel;
      streetWeapon: typeof WeaponModel;
      streetGear: typeof GearModel;
      streetPlace: typeof PlaceModel;
    };
    ChatMessage: { card: typeof CardModel };
  }
}
