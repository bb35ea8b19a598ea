// Answers the follow-ups that need no decision, as many to an order as can be thrown without hearing from the applier.
import { peekAtCard, readCard, stepAt } from "../cards/record";
import { recordsIn } from "../data/json";
import type { SentAnswer } from "../ledger/command";
import { isAnswerTo } from "../ledger/orders";
import { Refusal } from "../text/refusal";
import type { MessageDoc } from "../world/documents";
import { catchRefusal, type Client } from "./client";
import { foresee } from "./foresee";
import { automaticAfter, sendOrder, stepAnswered } from "./send";
import { FIRST_BUTTON, throwAnswer } from "./throw-answer";

/** Whether a card may have follow-ups that nobody has thrown. Cheap, since it is asked of every message. */
export function hasAutomatic(card: Pick<MessageDoc, "type" | "system">): boolean {
  const { steps, undoneBy } = peekAtCard(card);
  return !undoneBy && recordsIn(steps).some(({ automatic, state }) => automatic && state === "open");
}

/** Answers all that follows from these steps by itself. Whatever is refused or cancelled keeps its button. */
export async function answerAutomatic(client: Client, card: MessageDoc, origins: readonly number[]): Promise<void> {
  const outbox = new Outbox(client, card);
  await catchRefusal(client, async () => {
    for (let goesOn = true; goesOn && hasAutomatic(card);) {
      try {
        goesOn = await throwWave(client, card, origins, outbox);
      } catch (error) {
        // The answers before it may be just what it lacked.
        if (!(error instanceof Refusal) || outbox.isEmpty) throw error;
      }
      await outbox.send();
    }
  });
}

/** Throws follow-ups until one's actor has changes to wait for. Gives whether there may be more after these. */
async function throwWave(
  client: Client,
  card: MessageDoc,
  origins: readonly number[],
  outbox: Outbox,
): Promise<boolean> {
  const record = readCard(card);
  if (!record) return false;
  const changing = new Set<string | undefined>();
  let hasThrown = false;
  for (const id of automaticAfter(client.world, record, origins)) {
    const step = stepAt(record, id);
    if (changing.has(step.actor)) break;
    const faces = outbox.takeBack((answer) => isAnswerTo(step, answer))?.faces;
    const throwing = throwAnswer(client, card, record, id, { ...FIRST_BUTTON, faces });
    // The dice that are down don't wait for those in the air, or in somebody's hand.
    if (!outbox.isEmpty && !(await client.landsAtOnce(throwing))) await outbox.send();
    const thrown = await throwing;
    if (!thrown) return false;
    outbox.add(thrown.answer);
    hasThrown = true;
    // After one answer whose follow-ups are unknown, so are the ids of any others'.
    const mayForesee = changing.size === 0 && !client.hasListeners;
    if (!mayForesee || !(await foresee(client.world, record, thrown))) changing.add(step.actor);
  }
  return hasThrown;
}

/** The answers that have been thrown and not yet taken. */
class Outbox {
  readonly #client: Client;
  readonly #card: MessageDoc;
  #unsent: SentAnswer[] = [];
  #passedOver: SentAnswer[] = [];

  constructor(client: Client, card: MessageDoc) {
    this.#client = client;
    this.#card = card;
  }

  get isEmpty(): boolean {
    return this.#unsent.length === 0;
  }

  add(answer: SentAnswer): void {
    this.#unsent.push(answer);
  }

  async send(): Promise<void> {
    const answers = this.#unsent.splice(0);
    if (answers.length === 0) return;
    await sendOrder(this.#client, { kind: "answers", card: this.#card.id, answers });
    const record = answers.length > 1 && readCard(this.#card);
    if (record) this.#passedOver.push(...answers.filter((answer) => !stepAnswered(record, answer)));
  }

  /** An answer that the applier passed over, whose dice are not to be thrown a second time. */
  takeBack(isIt: (answer: SentAnswer) => boolean): SentAnswer | undefined {
    const found = this.#passedOver.find(isIt);
    this.#passedOver = this.#passedOver.filter((answer) => answer !== found);
    return found;
  }
}
