import { GearSheet, type NumberView, numberViewAt } from "../../../ui";
import { localize } from "../strings";

export class OpenQuestGearSheet extends GearSheet {
  protected override async view(): Promise<{ numbers: NumberView[] }> {
    const own = ["price", "armour", "heals"].map((key) =>
      numberViewAt(this.document, `system.${key}`, localize(`fields.${key}`)),
    );
    return { numbers: [...(await super.view()).numbers, ...own] };
  }
}
