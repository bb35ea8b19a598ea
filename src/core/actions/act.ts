import type { Faces } from "../../dice/formula";
import { audienceFor, currentMode } from "../chat/audience";
import type { Mode } from "../chat/record";
import { sendAndFollowUp } from "../chat/requests";
import { actionNamed } from "../game";
import type { Data } from "../ledger/change";
import { refuse, reportingRefusals } from "../refusal";
import { throwDice } from "../rolls/throw";
import { savesLanded } from "../sheets/save-queue";
import { checkMayAct, prepareAttempt } from "./attempt";
import { openingChoices, parseForm, plainChoices } from "./choices";
import { askChoices } from "./dialog";

export interface Start {
  /** Choices that are made already. */
  choices?: Data;
  /** Whether to open the dialog. */
  ask: boolean;
  /** Dice that were thrown beforehand, as a wizard does. */
  faces?: Faces;
  /** Who sees the card, if not whom the user has chosen. */
  mode?: Mode;
}

type Card = ChatMessage.Implementation;

/**
 * Runs an action, with its dialog unless `choices` is given without `ask`. Resolves to the card once its changes and
 * automatic follow-ups are applied, or to `null` if it was refused or cancelled.
 */
export function act(
  id: string,
  actor?: Actor.Implementation | null,
  choices?: Data,
  { ask = !choices } = {},
): Promise<Card | null> {
  return startAction(id, actor ?? null, { choices, ask });
}

export function startAction(id: string, actor: Actor.Implementation | null, start: Start): Promise<Card | null> {
  return reportingRefusals(async () => {
    const action = actionNamed(id);
    const given: unknown = actor;
    if (given !== null && !(given instanceof Actor)) refuse("refusals.notAnActor");
    await savesLanded();
    checkMayAct(game.user, action, actor);
    const subject = action.subject(actor);
    const opening = openingChoices(action, subject, plainChoices(start.choices ?? {}));
    const choices = start.ask ? await askChoices(action, actor, opening) : parseForm(action, subject, opening);
    if (!choices || !Hooks.call("sorceries.preAct", { id, actor, choices })) return null;

    const { roll, secret } = await prepareAttempt(action, actor, choices);
    // Whoever threw the dice beforehand has seen them.
    const mode = start.mode ?? (start.faces && currentMode() === "blind" ? "gm" : currentMode());
    const faces = start.faces ?? (await throwDice(roll, audienceFor(mode, game.user.id, secret)));
    return sendAndFollowUp({ kind: "act", action: id, actor: actor?.uuid, choices, faces, mode });
  });
}

export function undo(message: Card): Promise<Card | null> {
  return reportingRefusals(async () => {
    const given: unknown = message;
    if (!(given instanceof ChatMessage) || !message.id) refuse("refusals.notACard");
    await savesLanded();
    return sendAndFollowUp({ kind: "undo", card: message.id });
  });
}
