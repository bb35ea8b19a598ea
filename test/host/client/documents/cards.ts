import { CONST } from "../../common/constants";
import * as fields from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { guess } from "../../common/guesses";
import { mergeObject, type Data } from "../../common/objects";
import { escapeHTML } from "../../common/utils";
import { CONFIG } from "../core/config";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { EmbeddedCollection } from "./collections";
import { BaseDocument } from "./document";
import {
  baseSchema,
  directorySchema,
  EmbeddedCollectionField,
  flag,
  image,
  integer,
  nameField,
  reference,
  typedSchema,
} from "./fields";
import type { Operation } from "./requests";
import { describe } from "./stored-document";

interface Face {
  name?: string;
  text: string;
  img: string | null;
}

interface PassOptions {
  updateData?: Data;
  action?: string;
  chatNotification?: boolean;
}

type DrawOptions = PassOptions & { how?: number };

const DEFAULT_ICON = "icons/svg/card-joker.svg";

function commonSchema(): Schema {
  return { description: new fields.HTMLField(), width: integer(null), height: integer(null), rotation: integer(0) };
}

function faceField(): fields.SchemaField {
  return new fields.SchemaField({ name: new fields.StringField(), text: new fields.HTMLField(), img: image() });
}

export class Card extends BaseDocument {
  declare readonly parent: Cards | null;
  declare back: Face;
  declare faces: Face[];
  declare face: number | null;
  declare drawn: boolean;
  declare origin: Cards | null;
  declare sort: number;

  static override metadata = describe("Card");

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      name: nameField(),
      ...typedSchema("Card", "base"),
      ...commonSchema(),
      suit: new fields.StringField({ required: true }),
      value: new fields.NumberField({ required: true }),
      back: faceField(),
      faces: new fields.ArrayField(faceField()),
      face: integer(null, { min: 0 }),
      drawn: flag(),
      origin: reference("Cards"),
      sort: new fields.IntegerSortField(),
    };
  }

  get currentFace(): Face | null {
    return this.face === null ? null : (this.faces[this.face] ?? null);
  }
  get showFace(): boolean {
    return !!this.currentFace;
  }
  get img(): string {
    return this.currentFace?.img ?? this.back.img ?? DEFAULT_ICON;
  }
  /** The deck that the card belongs to. */
  get source(): Cards | null {
    return this.parent?.type === "deck" ? this.parent : this.origin;
  }
  get isHome(): boolean {
    return this.parent?.type === "deck";
  }

  /** A card that lies face down does not answer to its own name. */
  override prepareDerivedData(): void {
    this.name = this.currentFace ? this.currentFace.name || this.name : this.back.name || "Unknown card";
  }

  flip(face: number | null = this.face === null ? 0 : null): Promise<unknown> {
    return this.update({ face });
  }

  async pass(to: Cards, options: PassOptions = {}): Promise<Card | undefined> {
    return (await this.parent!.pass(to, [this.id], options))[0];
  }
  play(to: Cards, options: PassOptions = {}): Promise<Card | undefined> {
    return this.pass(to, { action: "play", ...options });
  }
  discard(to: Cards, options: PassOptions = {}): Promise<Card | undefined> {
    return this.pass(to, { action: "discard", ...options });
  }

  async recall(): Promise<Card | undefined> {
    const original = this.source?.cards.get(this.id);
    await original?.update({ drawn: false });
    if (!this.isHome) await this.delete();
    return original;
  }
}

/** A deck keeps every card, marking those that are out; a hand or pile holds copies with the same ids. */
export class Cards extends BaseDocument {
  declare cards: EmbeddedCollection<Card>;

  static override metadata = describe("Cards");

  static override defineSchema(): Schema {
    return {
      ...directorySchema(),
      ...typedSchema("Cards"),
      ...commonSchema(),
      img: image("icons/svg/card-hand.svg"),
      cards: new EmbeddedCollectionField("Card"),
      displayCount: flag(),
    };
  }

  /** Unlike any other document's, a stack's cards get new ids unless they are asked for. */
  static override createDocuments(data: object[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return super.createDocuments(data, { keepEmbeddedIds: false, ...operation });
  }

  get availableCards(): Card[] {
    const available = this.cards.filter(({ drawn }) => this.type !== "deck" || !drawn);
    return guess("shuffleOnlySorts") ? available : available.sort((a, b) => a.sort - b.sort);
  }
  get drawnCards(): Card[] {
    return this.cards.filter(({ drawn }) => drawn);
  }

  /** Two writes, so a user who owns only the destination leaves the card in both stacks. */
  async pass(
    to: Cards,
    ids: string[],
    { updateData = {}, action = "pass", chatNotification = guess("cardsAnnounce") }: PassOptions = {},
  ): Promise<Card[]> {
    const moves = {
      toCreate: [] as Data[],
      toUpdate: [] as Data[],
      fromUpdate: [] as Data[],
      fromDelete: [] as string[],
    };
    for (const _id of ids) {
      const card = this.cards.get(_id, { strict: true })!;
      if (card.isHome && card.drawn) throw new Error(`You may not pass Card ${_id} which has already been drawn`);
      if (card.origin === to) moves.toUpdate.push({ _id, drawn: false });
      else moves.toCreate.push(mergeObject({ ...card.toObject(), origin: card.source?.id, drawn: true }, updateData));
      if (card.isHome) moves.fromUpdate.push({ _id, drawn: true });
      else moves.fromDelete.push(_id);
    }
    if (!Hooks.call("passCards", this, to, { action, ...moves })) return [];
    const created = await to.createEmbeddedDocuments("Card", moves.toCreate, { keepId: true });
    await to.updateEmbeddedDocuments("Card", moves.toUpdate);
    await this.updateEmbeddedDocuments("Card", moves.fromUpdate);
    await this.deleteEmbeddedDocuments("Card", moves.fromDelete);
    if (chatNotification) await announce(`${ids.length} from ${this.name} to ${to.name}.`);
    return created as Card[];
  }

  async draw(from: Cards, number = 1, { how, ...options }: DrawOptions = {}): Promise<Card[]> {
    if (from === this)
      throw new Error("You must provide some other Cards document as the source for the draw operation");
    const ids = from._drawCards(number, how).map(({ id }) => id);
    return from.pass(this, ids, { action: "draw", ...options });
  }

  async deal(to: Cards[], number = 1, { how, ...options }: DrawOptions = {}): Promise<this> {
    const cards = this._drawCards(number * to.length, how);
    for (const [seat, stack] of to.entries()) {
      const ids = cards.filter((_, index) => index % to.length === seat).map(({ id }) => id);
      await this.pass(stack, ids, { action: "deal", ...options });
    }
    return this;
  }

  async shuffle({ updateData = {}, chatNotification = guess("cardsAnnounce") }: PassOptions = {}): Promise<this> {
    const updates = shuffled(this.cards.contents).map(({ id }, sort) => ({ ...updateData, _id: id, sort }));
    await this.updateEmbeddedDocuments("Card", updates);
    if (chatNotification) await announce(`${this.name} was shuffled.`);
    return this;
  }

  /** A deck takes its cards back from every stack; any other stack sends its cards home. */
  async recall({ chatNotification = guess("cardsAnnounce") }: PassOptions = {}): Promise<this> {
    const copies = game.cards.contents.flatMap(({ cards }) => cards.filter(({ origin }) => origin === this));
    for (const card of this.type === "deck" ? copies : this.cards.contents) await card.recall();
    for (const card of this.drawnCards) await card.recall();
    if (chatNotification) await announce(`The cards of ${this.name} were returned.`);
    return this;
  }

  _drawCards(number: number, how: number = CONST.CARD_DRAW_MODES.TOP): Card[] {
    const stack = this.availableCards.sort((a, b) => a.sort - b.sort);
    if (stack.length < number)
      throw new Error(`There are not ${number} available cards remaining in Cards [${this.id}]`);
    if (how === CONST.CARD_DRAW_MODES.BOTTOM) stack.reverse();
    return (how === CONST.CARD_DRAW_MODES.RANDOM ? shuffled(stack) : stack).slice(0, number);
  }
}

/** Forcing the dice does not force the cards. */
function shuffled(cards: Card[]): Card[] {
  const keyed = cards.map((card) => ({ card, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ card }) => card);
}

function announce(news: string): Promise<unknown> {
  return CONFIG.ChatMessage.documentClass.create({
    content: `<div class="cards-notification">${escapeHTML(news)}</div>`,
  });
}
