import type { Schema } from "../../common/fields/nested";
import type { Data } from "../../common/objects";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";
import type { EmbeddedCollection } from "./collections";
import { BaseDocument } from "./document";
import { directorySchema, EmbeddedCollectionField, image, typedSchema } from "./fields";
import { describe } from "./stored-document";

export class Item extends BaseDocument {
  declare img: string;
  declare sort: number;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override metadata = describe("Item");
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    return {
      ...directorySchema(),
      ...typedSchema("Item"),
      img: image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  get thumbnail(): string {
    return this.img;
  }
  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  /** The live `system`, not a copy. */
  getRollData(): object {
    return this.system!;
  }
}
