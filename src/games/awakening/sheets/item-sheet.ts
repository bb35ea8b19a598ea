import { isItem } from "../../../core/items";
import { storedValue } from "../../../core/ledger/values";
import { SorceriesItemSheet } from "../../../core/sheets/item-sheet";
import { numberView } from "../../../core/sheets/numbers";
import { templatePath } from "../../../core/templates";
import { cardOptions, cardViews, usualEntry } from "../cards";
import { attributeName } from "../characters";
import { APPLIES_TO } from "../data/items";
import { CARDS } from "../rules/tarot";
import { say } from "../words";

const NUMBERS = ["modifier", "opposing", "damage", "heal", "limit", "healed", "channelledIn"];

/** One sheet serves spells, Items, Affinities and Meaningful NPCs. It shows whichever fields the type has. */
export class AwakeningItemSheet extends SorceriesItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600 } };
  static override PARTS = { sheet: { template: templatePath("awakening/item") } };

  protected override async view(): Promise<object> {
    const item = this.document;
    const card = storedValue(item, "system.card");
    const kind = item.type.replace("awakening", "");
    return {
      kind,
      face: typeof card === "string" && cardViews([card])[0],
      cards: typeof card === "string" && cardOptions("noCard", card),
      attributes: Object.fromEntries(APPLIES_TO.map((id) => [id, attributeName(id)])),
      numbers: NUMBERS.filter((key) => key in item.system && (key !== "damage" || kind !== "Affinity")).map((key) =>
        numberView(item, `system.${key}`, say(`fields.${key === "damage" && kind !== "Spell" ? "extraDamage" : key}`)),
      ),
    };
  }
}

export class AwakeningTarotSheet extends SorceriesItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 680 } };
  static override PARTS = { sheet: { template: templatePath("awakening/prompts") } };

  protected override async view(): Promise<object> {
    const item: unknown = this.document;
    const rows = isItem(item, "awakeningTarot") ? item.system.cards : [];
    return { rows: CARDS.map((card, index) => ({ own: rows[index], usual: usualEntry(card) })) };
  }
}
