import { gameOfStep } from "../cards/changes-view";
import { answeredTogether } from "../cards/lapses";
import { placesLeft } from "../cards/offers";
import { type CardRecord, stepAt } from "../cards/record";
import { contentFor } from "../cards/step-content";
import { rulesOfAction } from "../games/registry";
import type { MessageDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { askAmendment } from "./amend-dialog";
import type { Client } from "./client";
import { askOverrule } from "./overrule-dialog";
import { askOwnCharacters } from "./own-characters";
import { answerRequest, answerTogether, sendAndFollowUp } from "./requests";
import { startAction } from "./start";
import { askUndo } from "./undo";

/** A click on one of a card's buttons. */
export interface CardPress {
  card: MessageDoc;
  record: CardRecord;
  /** The id of the step that the button is in. */
  step: number;
  /** Its place among that step's answers or offers. */
  button: number;
  /** Shift skips a dialog. */
  withDialog: boolean;
}

/** What each button does, by its `data-action`. */
export const CARD_BUTTONS: Record<string, (client: Client, press: CardPress) => Promise<unknown>> = {
  undo: (client, { card, record }) => askUndo(client, card.id, record),
  revealCard: (client, { card }) => sendAndFollowUp(client, { kind: "reveal", card: card.id }),
  overrule: (client, { card, record }) => askOverrule(client, card.id, record),
  skip: (client, { card, step }) => sendAndFollowUp(client, { kind: "skip", card: card.id, step }),
  answer: (client, { card, step, button, withDialog }) => answerRequest(client, card, step, { button, withDialog }),
  rollForNpcs: (client, { card, record }) => answerTogether(client, card, answeredTogether(client, record)),
  amend: (client, { card, record, step }) => askAmendment(client, card.id, step, stepAt(record, step)),
  offer: takeUpOffer,
};

async function takeUpOffer(client: Client, { card, record, step, button, withDialog }: CardPress): Promise<void> {
  const offer = contentFor(client, stepAt(record, step)).offers?.[button];
  if (!offer) return;
  if (offer.actor !== undefined) {
    await startAction(client, offer.action, findActor(client.world, offer.actor ?? undefined), {
      choices: offer.choices,
      withDialog: withDialog && !offer.isSettled,
    });
    return;
  }
  const most = placesLeft(record, stepAt(record, step), offer);
  const ownGame = rulesOfAction(offer.action)?.id ?? gameOfStep(record, stepAt(record, step));
  const among = offer.forOtherGames ? { gameId: "core", besides: ownGame } : { gameId: ownGame };
  const from = stepAt(record, step).actor ?? "";
  const takers = offer.takenBy
    ? [{ uuid: offer.takenBy }]
    : await askOwnCharacters(client, offer.action, offer.label, { most, from, ...among });
  const actors = takers.map(({ uuid }) => uuid);
  if (actors.length > 0) await sendAndFollowUp(client, { kind: "offer", card: card.id, step, offer: button, actors });
}
