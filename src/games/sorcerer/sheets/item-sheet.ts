import { type Carrier, isDoc, type ItemOf, storedValue } from "../../../engine";
import { templatePath, world } from "../../../foundry";
import { type NumberView, numberView, SorceriesItemSheet } from "../../../ui";
import { findDamageRow, houseValues, rowOptions } from "../setting/page";
import { labelOf } from "../strings";
import { type SelectOptions, type SharedView, sharedView } from "./parts";

interface ItemView extends SharedView {
  isAbility: boolean;
  isWeapon: boolean;
  numbers: { dice: NumberView };
  damages: SelectOptions;
}

type Carried = ItemOf<"sorcererAbility" | "sorcererWeapon" | "sorcererPast" | "sorcererToken">;

function isCarried(value: unknown): value is Carried {
  return isDoc(value, "Item") && value.type !== "sorcererSetting";
}

/** Abilities, weapons, Pasts and Tokens. */
export class SorcererItemSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("sorcerer/item") } };

  /** What a demon confers is never on its master's sheet, so the master can't wear it. */
  protected override get carrier(): Carrier | undefined {
    const carrier = super.carrier;
    if (!carrier || storedValue(this.document, "system.conferred") !== true) return carrier;
    return { ...carrier, triggers: carrier.triggers.filter((trigger) => trigger !== "worn") };
  }

  protected override async view(): Promise<Partial<ItemView>> {
    const item: unknown = this.document;
    if (!isCarried(item)) return {};
    const own = "damage" in item.system ? item.system.damage : "";
    const ownLabel = findDamageRow(world, own)?.name ?? own;
    // The stored value stands for its row, so that the list shows it as chosen.
    const rows = rowOptions(houseValues(world).damage).map(
      ({ value, label }) => [label === ownLabel ? own : value, label] as const,
    );
    return {
      ...sharedView(this),
      isAbility: item.type === "sorcererAbility",
      isWeapon: item.type === "sorcererWeapon",
      numbers: { dice: numberView(item, "system.dice", labelOf("dice")) },
      damages: { ...Object.fromEntries(rows), [own]: ownLabel || "—" },
    };
  }
}
