import { isPrivate } from "../cards/audience";
import { type CardRecord, findCard, isHeld, peekAtCard, readCard } from "../cards/record";
import { recordsIn } from "../data/json";
import { rulesWithId } from "../games/registry";
import { refuse } from "../text/refusal";
import type { MessageDoc, UserDoc } from "../world/documents";
import { carryOutPlan, createCard, saveCard } from "./card-writer";
import type { Command, OrderOf, Receipt } from "./command";
import { applyOrder, openRecord } from "./orders";
import { checkFormat, checkWithinRights, needsMigrating } from "./rights";
import { resolveAgain } from "./steps";
import type { ApplierTab } from "./tab";
import { writeUpkeep } from "./write";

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
    return this.inTurn(() => this.#carryOut(command, sender));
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

    await applyOrder(tab, record, order, sender);
    // An undo always goes through, and names what it may not touch.
    if (order.kind !== "undo") checkWithinRights(tab, card.author, record);
    record.commands = [...record.commands.slice(1 - COMMANDS_KEPT), id];
    await saveCard(tab, card, record);
    await this.#finish(card, record);
    return receiptFor(card);
  }

  async #openCard(id: string, order: OrderOf<"act">, sender: UserDoc): Promise<MessageDoc> {
    const { record, roll } = await openRecord(this.#tab, order, sender);
    checkWithinRights(this.#tab, this.#tab.user, record);
    const card = await createCard(this.#tab, id, record, roll);
    await this.#finish(card, record);
    return card;
  }

  #mayWrite(card: MessageDoc): boolean {
    return this.#tab.user.isGM || card.author?.id === this.#tab.user.id;
  }

  /** Makes a card's planned writes, then resolves each step that an overrule or a reveal has left waiting. */
  async #finish(card: MessageDoc, record: CardRecord): Promise<void> {
    const tab = this.#tab;
    await carryOutPlan(tab, card, record);
    for (let id = nextToResolve(record); id >= 0; id = nextToResolve(record)) {
      await resolveAgain(tab.world, record, id);
      await saveCard(tab, card, record);
      await carryOutPlan(tab, card, record);
    }
    const summary = { isUndone: record.undoneBy !== "", isPublic: !isPrivate(record), steps: record.steps };
    if (tab.user.isGM) await writeUpkeep(tab, rulesWithId(record.game)?.afterCard?.(tab.world, summary) ?? []);
  }

  async #finishLeftovers(): Promise<void> {
    const tab = this.#tab;
    for (const card of tab.world.all("ChatMessage").filter((each) => isUnfinished(each) && this.#mayWrite(each))) {
      await tab.waitUntil(() => !isUnfinished(card), HANDOVER_MS);
      const record = readCard(card);
      if (!record || !findCard(tab.world, card.id)) continue;
      await this.#finish(card, record).catch((error: unknown) => {
        // One card that can't be finished must not stop all play.
        tab.checkStillApplier();
        console.error(error);
      });
    }
  }
}

function receiptFor(card: MessageDoc): Receipt {
  return { card: card.id, revision: Number(peekAtCard(card).revision ?? 0) };
}

function nextToResolve(record: CardRecord): number {
  return record.undoneBy ? -1 : record.steps.findIndex((step) => step.state === "thrown" && !isHeld(record, step));
}

/** Whether an applier has begun on this card and not ended. Cheap, since it is asked of every message. */
export function isUnfinished(card: Pick<MessageDoc, "type" | "system">): boolean {
  const { plan, steps } = peekAtCard(card);
  if (recordsIn(plan).length === 0 && !recordsIn(steps).some(({ state }) => state === "thrown")) return false;
  const record = readCard(card);
  return record !== null && (record.plan.length > 0 || nextToResolve(record) >= 0);
}
