import { DEAD, itemsOf } from "../../../engine";
import { templatePath } from "../../../foundry";
import {
  type ItemRow,
  itemRow,
  type PublicView,
  type ResourceView,
  resourceView,
  SorceriesActorSheet,
  statusesView,
  type StatusView,
  tabsOf,
} from "../../../ui";
import { localize } from "../strings";
import { asWitch, WARDED } from "../witches";

interface WitchView {
  wax: ResourceView;
  statuses: StatusView[];
  charms: ItemRow[];
}

export class WickWitchSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 680, height: 440 } };
  static override PARTS = { sheet: { template: templatePath("wick/witch") } };
  static override TABS = tabsOf("wick", ["charms", "effects"]);

  protected override readonly itemTypes = ["wickCharm"] as const;

  protected override publicView(): PublicView {
    return { subtitle: "", text: asWitch(this.actor).system.looks };
  }

  protected override async view(): Promise<WitchView> {
    const witch = asWitch(this.actor);
    return {
      wax: resourceView(witch, "system.wax", localize("values.wax.value")),
      statuses: statusesView(witch, [WARDED, DEAD]),
      charms: itemsOf(witch, "wickCharm").map((charm) => itemRow(charm)),
    };
  }
}
