import { type Faces, fits } from "../../dice";
import { audienceFor, audienceOf, isVeiled, mayAnswer } from "../cards/audience";
import { lapseFor } from "../cards/lapses";
import { type CardRecord, stepAt } from "../cards/record";
import { promptFor } from "../cards/step-content";
import { choosingFor } from "../choices/form";
import { openingChoices, parseForm } from "../choices/parse";
import type { Data } from "../data/json";
import { actionWithId } from "../games/registry";
import type { SentAnswer } from "../ledger/command";
import { actorOfStep, type ReadyAttempt, situationOf, takeSnapshot } from "../ledger/snapshot";
import { withLivingTargets } from "../ledger/steps";
import { Refusal, refuse } from "../text/refusal";
import type { MessageDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { type Client, throwOwnDice } from "./client";
import { askChoices } from "./dialog";

export interface Press {
  /** Its place among the request's answers. */
  button: number;
  /** Whether to open the dialog, if that button has one. */
  withDialog: boolean;
  /** Dice that have been thrown for it already. They stand if they are still the right ones. */
  faces?: Faces;
}

export const FIRST_BUTTON: Press = { button: 0, withDialog: false };

export interface ThrownAnswer {
  answer: SentAnswer;
  /** What it was thrown on, unless it is for the applier to make. */
  attempt?: ReadyAttempt;
}

/** Throws the dice for one of a request's buttons. `null` if its dialog is dismissed, or a hook cancels it. */
export async function throwAnswer(
  client: Client,
  card: MessageDoc,
  record: CardRecord,
  id: number,
  { button, withDialog, faces: thrown }: Press,
): Promise<ThrownAnswer | null> {
  const { world, user } = client;
  const step = withLivingTargets(world, stepAt(record, id));
  if (step.state !== "open") refuse("refusals.answered");
  const lapse = lapseFor(client, step);
  if (lapse) throw new Refusal(lapse);
  if (!world.hasActiveGm && card.author?.id !== user.id) refuse("refusals.noGm");

  const which = { step: id, expects: { action: step.action, actor: step.actor } };
  const action = actionWithId(step.action);
  const actor = findActor(world, step.actor);
  const goesAhead = (choices: Data): boolean => client.beforeAction({ id: action.id, actor, choices });
  if (!mayAnswer(world, user, step))
    return goesAhead(step.choices) ? { answer: { ...which, choices: {}, faces: [] } } : null;

  const pressed = promptFor(client, step)?.answers[button] ?? refuse("refusals.actorGone");
  const choosing = choosingFor(client, action, action.actor(actor), { ...pressed.choices, ...step.choices });
  const opening = openingChoices(action, choosing);
  const choices =
    withDialog && pressed.opensDialog
      ? await askChoices(client, action, actor, opening, step.choices)
      : parseForm(action, { ...choosing, choices: opening });
  if (!choices || !goesAhead(choices)) return null;

  const attempt = await takeSnapshot(action, situationOf(client, action, actorOfStep(world, step), choices));
  // A secret card's dice would tell its victims who rolled them.
  const isSecret = isVeiled(world, record) || step.secret || attempt.secret || attempt.unshared;
  const audience = isSecret ? audienceFor(world, record.mode, user.id, true) : audienceOf(world, record);
  const stands = thrown && fits(thrown, attempt.roll?.dice.groups ?? []);
  const faces = stands ? thrown : await throwOwnDice(client, attempt.roll, audience);
  return { answer: { ...which, choices, faces }, attempt };
}
