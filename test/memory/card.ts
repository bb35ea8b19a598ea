import {
  CARD_BUTTONS,
  type CardRecord,
  cardView,
  type CardView,
  checkedCard,
  readCard,
  sendAndFollowUp,
  valueAt,
} from "../../src/engine/index.ts";
import { matches } from "./dialog.ts";
import { plainText } from "./html.ts";
import type { Seat } from "./seat.ts";
import { language } from "./system.ts";
import { render, renderText } from "./templates.ts";

export interface Button {
  label: string;
  /** Its `data-action`. */
  does: string;
  /** The id of the action that it answers or offers. */
  action?: string;
  /** Whose row it is in. */
  name?: string;
  step: number;
  button: number;
}

const records = new WeakMap<object, CardRecord>();

/** A card as one user sees it. It is drawn afresh whenever it is read. */
export class Card {
  constructor(
    private readonly seat: Seat,
    readonly id: string,
  ) {}

  get message(): any {
    return this.seat.world.find(`ChatMessage.${this.id}`);
  }

  get record(): CardRecord {
    return readCard(this.message)!;
  }

  /** The same, shared and not to be changed. A message has a new model after each write. */
  get #stored(): CardRecord {
    const { system } = this.message;
    return records.get(system) ?? records.set(system, checkedCard(this.message)!).get(system)!;
  }

  get isVisible(): boolean {
    const { whisper } = this.message;
    return whisper.length === 0 || whisper.includes(this.seat.user.id);
  }

  get view(): CardView {
    if (!this.isVisible) throw new Error(`${this.seat.user.name} can't see that card.`);
    return cardView(this.seat, this.#stored);
  }

  /** All that its template is given. */
  get context(): object {
    const { view } = this;
    const description = valueAt(this.seat.world.find(view.about), "system.description");
    return { ...view, about: typeof description === "string" && plainText(description).replaceAll("\n", "") };
  }

  get text(): string {
    return renderText("core/card", this.context);
  }

  get html(): string {
    return render("core/card", this.context);
  }

  get controls(): Button[] {
    const { steps, ...view } = this.view;
    const named = (does: string, key: string, isShown: unknown, place = { step: NaN }) =>
      isShown ? [{ ...place, label: language.format(`SORCERIES.${key}`), does, button: NaN }] : [];
    const inSteps = steps.flatMap(({ id: step, answers = [], offers = [], action, canAmend, canSkip }) => {
      const place = { step, name: this.#stored.steps[step]!.name, action };
      return [
        ...answers.map(({ label, odds }, button) => ({
          ...place,
          label: odds ? `${label} ${odds}` : label,
          does: "answer",
          button,
        })),
        ...offers.map((offer) => ({
          ...place,
          label: offer.label,
          does: "offer",
          action: offer.action,
          button: offer.index,
        })),
        ...named("amend", "card.amend", canAmend, place),
        ...named("skip", "card.skip", canSkip, place),
      ];
    });
    return [
      ...inSteps,
      ...named("rollForNpcs", this.seat.user.isGM ? "card.rollForNpcs" : "card.answerAll", view.canRollForNpcs),
      ...named("revealCard", "card.reveal", view.canReveal),
      ...named("overrule", "overrule.title", view.canOverrule),
      ...named("undo", "card.undo", view.canUndo),
    ];
  }

  /** Their labels, with any odds. */
  get buttons(): string[] {
    return this.controls.map(({ label }) => label);
  }

  /**
   * Clicks the first button with this label, or for this action's id, in the row of `of` if that is given.
   * If it opens a dialog, that is then the seat's `dialog`.
   */
  press(label: string | RegExp, { of, shift = false }: { of?: string; shift?: boolean } = {}): Promise<Card | null> {
    const isIt = (each: Button) => (each.action === label || matches(each.label, label)) && (!of || each.name === of);
    const found = this.controls.find(isIt);
    if (!found) throw new Error(`${this.seat.user.name} has no button "${label}" among: ${this.buttons.join(", ")}`);
    return this.click(found, { shift });
  }

  click(found: Button, { shift = false } = {}): Promise<Card | null> {
    const press = { ...found, card: this.message, record: this.record, withDialog: !shift };
    return this.seat.start(async () => (await CARD_BUTTONS[found.does]!(this.seat, press), this.message));
  }

  /** Answers a step's request with its first button, and no dialog. */
  answer(step: number): Promise<Card | null> {
    const press = { card: this.message, record: this.record, step, button: 0, withDialog: false };
    return this.seat.start(async () => (await CARD_BUTTONS.answer!(this.seat, press), this.message));
  }

  /** As a macro would. The button asks first, if it has anything to name. */
  undo({ withLater = false } = {}): Promise<Card | null> {
    return this.send({ kind: "undo", withLater: withLater || [] });
  }

  reveal(): Promise<Card | null> {
    return this.send({ kind: "reveal" });
  }

  /** `step` is an id, or the action of the first step that has been judged for it. */
  overrule(ruling: { verdict?: string | number; cost?: number; targets?: string[] }, step: number | string = 0) {
    const isIt = (each) => each.action === step && each.verdict !== undefined && each.state !== "void";
    return this.send({
      kind: "overrule",
      ...ruling,
      step: typeof step === "number" ? step : this.record.steps.findIndex(isIt),
    });
  }

  /** Sends any order about this card, whether or not this user has a button for it. */
  send(order: object): Promise<Card | null> {
    return this.seat.start(() => sendAndFollowUp(this.seat, { ...order, card: this.id } as never));
  }
}
