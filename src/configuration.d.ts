// Tells Foundry's types which data model each document type has. Each game adds its own in `data/types.d.ts`.
import type { CardModel, FactionModel, StashModel } from "./foundry";

declare global {
  interface ActorModels {
    stash: typeof StashModel;
  }
  interface ItemModels {
    faction: typeof FactionModel;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { [Type in keyof ActorModels]: ActorModels[Type] };
    Item: { [Type in keyof ItemModels]: ItemModels[Type] };
    ChatMessage: { card: typeof CardModel };
  }
}
