import { isItem, isRecord, type ItemDoc } from "../../../engine";
import { engineDoc, templatePath, world } from "../../../foundry";
import { type NumberView, numberView, SorceriesItemSheet } from "../../../ui";
import { attributeName, type Keepsake } from "../characters";
import { lesserForm } from "../magic/spells";
import { APPLIES_TO } from "../rolling/attributes";
import { localize } from "../strings";
import { CARDS } from "../tarot/cards";
import { type CardOption, cardOptions } from "../tarot/choices";
import { type CardFace, cardFaces, ownEntry, type TarotEntry, usualEntry } from "../tarot/faces";

interface ItemView {
  /** Its type, without the game's id. */
  kind: string;
  face: CardFace | undefined;
  cards: CardOption[];
  attributes: Record<string, string>;
  numbers: NumberView[];
}

/** One sheet serves spells, Items, Affinities and Meaningful NPCs. It shows whichever fields the type has. */
export class AwakeningItemSheet extends SorceriesItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600 } };
  static override PARTS = { sheet: { template: templatePath("awakening/item") } };

  protected override async view(): Promise<ItemView> {
    const item = engineDoc("Item", this.document);
    const card = cardOf(item);
    return {
      kind: item.type.replace("awakening", ""),
      face: cardFaces(world, [card])[0],
      cards: cardOptions(world, "noCard", card),
      attributes: Object.fromEntries(APPLIES_TO.map((id) => [id, attributeName(id)])),
      numbers: numbersOf(item),
    };
  }
}

function cardOf({ system }: ItemDoc): string {
  return isRecord(system) && typeof system.card === "string" ? system.card : "";
}

function numbersOf(item: unknown): NumberView[] {
  if (isItem(item, "awakeningSpell")) {
    const keys = ["damage", "heal", "lesserDamage", "lesserHeal", "limit", "healed", "channelledIn"] as const;
    const { damage, heal } = lesserForm(item._source.system);
    const shown: Record<string, number> = { lesserDamage: damage, lesserHeal: heal };
    return keys.map((key) => {
      const view = numberView(item, `system.${key}`, localize(`fields.${key}`));
      return { ...view, value: shown[key] ?? view.value };
    });
  }
  if (isItem(item, "awakeningItem")) {
    return [...modifiersOf(item), numberView(item, "system.damage", localize("fields.extraDamage"))];
  }
  return isItem(item, "awakeningAffinity") ? modifiersOf(item) : [];
}

function modifiersOf(item: Keepsake): NumberView[] {
  return [
    numberView(item, "system.modifier", localize("fields.modifier")),
    numberView(item, "system.opposing", localize("fields.opposing")),
  ];
}

interface TarotView {
  rows: { own: TarotEntry; usual: TarotEntry }[];
}

export class AwakeningTarotSheet extends SorceriesItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 680 } };
  static override PARTS = { sheet: { template: templatePath("awakening/prompts") } };

  protected override async view(): Promise<TarotView> {
    return { rows: CARDS.map((card) => ({ own: ownEntry(this.document, card), usual: usualEntry(card) })) };
  }
}
