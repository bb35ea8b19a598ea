import { isItem } from "../../../engine";
import { templatePath } from "../../../foundry";
import { type NumberView, numberView, SorceriesItemSheet } from "../../../ui";
import { localize } from "../strings";

export class WickCharmSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("wick/charm") } };

  protected override async view(): Promise<{ strength?: NumberView }> {
    const charm: unknown = this.document;
    if (!isItem(charm, "wickCharm")) return {};
    return { strength: numberView(charm, "system.strength", localize("values.strength")) };
  }
}
