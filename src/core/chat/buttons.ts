import { once } from "../actions/button";
import { useKeyboard } from "../sheets/controls";
import { waitUntil } from "../wait";
import { askAmendment } from "./amend";
import { isInsider } from "./changes-view";
import { onClick } from "./clicks";
import { takeUpOffer } from "./offer";
import { askOverrule } from "./overrule";
import { type CardRecord, readCard, stepAt } from "./record";
import { answerRequest, npcRequests, sendAndFollowUp } from "./requests";
import { tellStep } from "./story";

/** How long a click waits for its card to be applied. After that it joins the applier's queue regardless. */
const APPLYING_MS = 5000;

interface Press {
  message: ChatMessage.Implementation;
  card: string;
  record: CardRecord;
  step: number;
  answer: number;
  /** Shift skips a dialog. */
  ask: boolean;
}

const BUTTONS: Record<string, (press: Press) => Promise<unknown>> = {
  undo: ({ card }) => sendAndFollowUp({ kind: "undo", card }),
  revealCard: ({ card }) => sendAndFollowUp({ kind: "reveal", card }),
  overrule: ({ card, record }) => askOverrule(card, record),
  skip: ({ card, step }) => sendAndFollowUp({ kind: "skip", card, step }),
  answer: ({ message, step, answer, ask }) => answerRequest(message, step, answer, ask),
  rollForNpcs: ({ message, record }) =>
    Promise.all(npcRequests(record).map((id) => answerRequest(message, id, 0, false))),
  amend: ({ card, record, step }) => askAmendment(card, step, stepAt(record, step)),
  async offer({ card, record, step, answer, ask }) {
    const offer = tellStep(stepAt(record, step), isInsider(stepAt(record, step))).offers?.[answer];
    if (offer) await takeUpOffer(offer, { kind: "offer", card, step, offer: answer }, ask);
  },
};

/** Binds to the card itself, so that its buttons work in the log, in a pop-out and in a notification. */
export function bindButtons(message: ChatMessage.Implementation, element: HTMLElement): void {
  useKeyboard(element);
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-action]")) {
    const name = button.dataset.action ?? "";
    const step = Number(button.closest<HTMLElement>("[data-step]")?.dataset.step);
    const answer = Number(button.dataset.answer);
    const handle = BUTTONS[name];
    if (!handle) continue;
    const card = message.id ?? "";
    const press = async ({ shiftKey }: MouseEvent): Promise<void> => {
      // What a button does may hang on changes that the applier is still writing.
      await waitUntil(() => !readCard(message)?.plan.length || !game.users.activeGM, APPLYING_MS);
      const record = readCard(message);
      if (record) await handle({ message, card, record, step, answer, ask: !shiftKey });
    };
    onClick(button, (event) => void once(`${card} ${name} ${step}`, event, () => press(event)));
  }
}
