import { type CardRecord, findCard, readCard } from "../cards/record";
import { whileNotingPhrases } from "../text/phrases";
import { refuse } from "../text/refusal";
import type { MessageDoc, UserDoc } from "../world/documents";
import { applyAnswers } from "./answers";
import { inUndoOrder } from "./built-on";
import { createCard, saveCard } from "./card-writer";
import type { Command, OrderOf, Receipt } from "./command";
import { finishCard, isUnfinished } from "./finish";
import type { Standing } from "./history";
import { applyOrder, openRecord } from "./orders";
import { receiptFor } from "./progress";
import { checkFormat, checkWithinRights, needsMigrating } from "./rights";
import type { ApplierTab } from "./tab";
import { cardsToUndoFirst, undoRecord } from "./undo";

/** How long a replaced applier's last write is given to land. */
const HANDOVER_MS = 1500;
const COMMANDS_KEPT = 6;

/** Carries out commands one at a time, each exactly once. */
export class Applier {
  readonly #tab: ApplierTab;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(tab: ApplierTab) {
    this.#tab = tab;
  }

  /** Carries out a command once all earlier ones are done. It rejects with a refusal, or if another tab takes over. */
  enqueue(command: Command, sender: UserDoc): Promise<Receipt> {
    return this.inTurn(() => whileNotingPhrases(() => this.#carryOut(command, sender)));
  }

  /** Keeps later commands waiting until `work` is done. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #carryOut({ id, order }: Command, sender: UserDoc): Promise<Receipt> {
    const tab = this.#tab;
    tab.checkStillApplier();
    checkFormat(tab.world);
    if (needsMigrating(tab.world)) await tab.migrateWorld();
    if (needsMigrating(tab.world)) refuse("migration.unfinished");
    await this.#finishLeftovers();
    if (order.kind === "chore") await tab.doChore(order.chore, sender);
    if (order.kind === "chore" || order.kind === "resume") return null;
    if (order.kind === "act") return receiptFor(findCard(tab.world, id) ?? (await this.#openCard(id, order, sender)));

    const card = findCard(tab.world, order.card) ?? refuse("refusals.notACard");
    const record = readCard(card) ?? refuse("refusals.notACard");
    if (record.commands.includes(id)) return receiptFor(card);
    if (!this.#mayWrite(card)) refuse("refusals.noGm");
    if (record.undoneBy) refuse("refusals.undone");

    if (order.kind === "undo") {
      await this.#undo(
        { id: card.id, record, place: -Infinity },
        cardsToUndoFirst(tab.world, record, order, sender),
        id,
        sender,
      );
      return receiptFor(card);
    }

    if (order.kind === "answer") await applyAnswers(tab, card, record, [order], sender);
    else if (order.kind === "answers") await applyAnswers(tab, card, record, order.answers, sender);
    else await applyOrder(tab, record, order, sender);
    checkWithinRights(tab, card.author, record);
    noteCommand(record, id);
    await saveCard(tab, card, record);
    await finishCard(tab, card, record);
    return receiptFor(card);
  }

  async #openCard(id: string, order: OrderOf<"act">, sender: UserDoc): Promise<MessageDoc> {
    const { record, roll } = await openRecord(this.#tab, order, sender);
    checkWithinRights(this.#tab, this.#tab.user, record);
    const card = await createCard(this.#tab, id, record, roll);
    await finishCard(this.#tab, card, record);
    return card;
  }

  /** It names what it may not touch, and goes through. If it is cut short, the command comes again and finds the rest. */
  async #undo(origin: Standing, later: readonly Standing[], commandId: string, sender: UserDoc): Promise<void> {
    const tab = this.#tab;
    const ordered = inUndoOrder(tab.world, [...later, origin]);
    const found = (ordered ?? [...later, origin]).map(({ id, record }) => ({
      record,
      card: findCard(tab.world, id) ?? refuse("refusals.notACard"),
    }));
    if (!found.every(({ card }) => this.#mayWrite(card))) refuse("refusals.noGm");
    for (const { card, record } of found) {
      // Cards that rest on each other can only be reversed as one.
      if (ordered || card.id === origin.id) undoRecord(tab.world, card.id, record, sender);
      else Object.assign(record, { undoneBy: sender.name, undoneWith: origin.id });
      noteCommand(record, commandId);
      await saveCard(tab, card, record);
      await finishCard(tab, card, record);
    }
  }

  #mayWrite(card: MessageDoc): boolean {
    return this.#tab.user.isGM || card.author?.id === this.#tab.user.id;
  }

  async #finishLeftovers(): Promise<void> {
    const tab = this.#tab;
    for (const card of tab.world.all("ChatMessage").filter((each) => isUnfinished(each) && this.#mayWrite(each))) {
      await tab.waitUntil(() => !isUnfinished(card), HANDOVER_MS);
      const record = readCard(card);
      if (!record || !findCard(tab.world, card.id)) continue;
      await finishCard(tab, card, record).catch((error: unknown) => {
        // One card that can't be finished must not stop all play.
        tab.checkStillApplier();
        console.error(error);
      });
    }
  }
}

function noteCommand(record: CardRecord, id: string): void {
  record.commands = [...record.commands.slice(1 - COMMANDS_KEPT), id];
}
