import { localize, QUANTITY } from "../../engine";
import { GearModel, type ItemDeclaration, templatePath } from "../../foundry";
import { SorceriesItemSheet } from "../sheets/item-sheet";
import { type NumberView, numberViewAt } from "../sheets/numbers";

export class GearSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("core/gear") } };

  /** A game whose gear has more numbers adds to `numbers`. */
  protected override async view(): Promise<{ numbers: NumberView[] }> {
    return { numbers: [numberViewAt(this.document, QUANTITY, localize("things.quantity"))] };
  }
}

/** Declares a game's ordinary gear. */
export function gearType(artwork: string): ItemDeclaration & { sheet: typeof GearSheet } {
  return {
    model: GearModel,
    sheet: GearSheet,
    artwork,
    isGear: true,
    possession: true,
    use: "core.use",
    carries: { triggers: ["worn", "user", "targets"] },
    ownState: ["worn", "quantity"],
  };
}
