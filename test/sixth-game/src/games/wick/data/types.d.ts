import type { CharmModel } from "./charm";
import type { WitchModel } from "./witch";

declare global {
  interface ActorModels {
    wickWitch: typeof WitchModel;
  }
  interface ItemModels {
    wickCharm: typeof CharmModel;
  }
}
