import { flag, itemFields, oneOf, rows, SorceriesModel, text, whole } from "../../../foundry";
import { ADVANTAGE_CAP, APPLIES_TO } from "../rolling/attributes";
import { CARDS } from "../tarot/cards";
import { BLANK_ENTRY } from "../tarot/faces";

const { NumberField } = foundry.data.fields;

/** While it is `null`, it follows the first casting's number. */
const lesser = {
  schema: () => new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
};

/** Whatever was read from a card remembers it, and the id of its draw. */
const fromCard = { schema: () => ({ ...itemFields(), card: text(), draw: text() }) };

const spell = {
  schema: () => ({
    ...fromCard.schema(),
    /** What its card was called when it was drawn, since the language or the deck's own names may change. */
    cardName: text(),
    /** A Design, as opposed to a Cantrip. */
    major: flag(false),
    first: text(),
    lesser: text(),
    personal: flag(false),
    /** At full strength. */
    damage: whole(0),
    heal: whole(0),
    lesserDamage: lesser.schema(),
    lesserHeal: lesser.schema(),
    /** How often it may heal its caster in a Chapter, and how often it has. */
    limit: whole(1),
    healed: whole(0),
    /** A Design whose effect still holds. */
    lasting: flag(false),
    /** The last Chapter in which it was new, or was cast as a Design. That earns XP. */
    channelledIn: whole(0),
    /** The Chapter in which it was new, until someone shapes it. */
    unshapedSince: whole(0),
  }),
};

const keepsake = {
  schema: () => ({
    ...fromCard.schema(),
    modifier: whole(0, -ADVANTAGE_CAP),
    attribute: oneOf(APPLIES_TO, "any"),
    /** Otherwise it is offered for ticking on each roll. */
    always: flag(false),
    /** Added to the roll of whoever opposes its owner's action. */
    opposing: whole(0, -ADVANTAGE_CAP),
    /** A weapon's extra damage. */
    damage: whole(0),
    /** An Item that has been put away bears on nothing. */
    worn: flag(true),
  }),
};

const bond = { schema: () => ({ ...fromCard.schema(), lost: flag(false) }) };

const tarot = {
  schema: () => ({
    ...itemFields(),
    /** In the order of the deck. Whatever is blank stays as the system has it. */
    cards: rows({ name: text(), upright: text(), reversed: text(), img: text() }),
  }),
};

export class SpellModel extends SorceriesModel<ReturnType<typeof spell.schema>, Item.Implementation> {
  static override defineSchema = spell.schema;
}

/** A Meaningful Item or a Magical Affinity. */
export class KeepsakeModel extends SorceriesModel<ReturnType<typeof keepsake.schema>, Item.Implementation> {
  static override defineSchema = keepsake.schema;

  /** One that has been put away must be able to come out again. */
  get isWearable(): boolean {
    return this.always || !this.worn;
  }

  get suppressesEffects(): boolean {
    return !this.worn;
  }
}

/** A Meaningful NPC, as their line on a character's sheet. */
export class BondModel extends SorceriesModel<ReturnType<typeof bond.schema>, Item.Implementation> {
  static override defineSchema = bond.schema;
}

type TarotBase = SorceriesModel<ReturnType<typeof tarot.schema>, Item.Implementation>;

/** A table's own names, prompts and art for the deck. */
export class TarotModel extends SorceriesModel<ReturnType<typeof tarot.schema>, Item.Implementation> {
  static override defineSchema = tarot.schema;

  /** It starts with a blank row for each card. */
  protected override async _preCreate(...args: Parameters<TarotBase["_preCreate"]>): Promise<boolean | void> {
    const cards = CARDS.map((_card, index) => this._source.cards[index] ?? { ...BLANK_ENTRY });
    this.parent.updateSource({ system: { cards } });
    return super._preCreate(...args);
  }
}
