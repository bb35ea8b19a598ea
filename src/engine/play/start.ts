import type { Faces } from "../../dice";
import { audienceFor } from "../cards/audience";
import type { Mode } from "../cards/record";
import { choosingFor } from "../choices/form";
import { openingChoices, parseForm } from "../choices/parse";
import type { Data } from "../data/json";
import { actionWithId, rulesOfType } from "../games/registry";
import { checkMayAct } from "../ledger/rights";
import { situationOf, takeSnapshot } from "../ledger/snapshot";
import type { ActorDoc, MessageDoc } from "../world/documents";
import { catchRefusal, type Client, currentMode, throwOwnDice } from "./client";
import { askChoices } from "./dialog";
import { sendAndFollowUp } from "./requests";

export interface Start {
  /** Choices that are made already, with uuids for documents. */
  choices?: Data;
  /** Whether to open the dialog. */
  withDialog: boolean;
  /** Dice that were thrown beforehand, as a wizard does. */
  faces?: Faces;
  /** Who sees the card, if not whom the user has chosen. */
  mode?: Mode;
}

/** Resolves to the card once its changes and automatic follow-ups are applied, or to `null` if refused or cancelled. */
export function startAction(
  client: Client,
  id: string,
  actor: ActorDoc | null,
  start: Start,
): Promise<MessageDoc | null> {
  return catchRefusal(client, async () => {
    const { world, user } = client;
    const action = actionWithId(id);
    if (actor?.pack && action.fromCompendium) {
      const choices = { game: rulesOfType(actor.type)?.id, ...start.choices, [action.fromCompendium]: actor.uuid };
      return startAction(client, id, null, { ...start, choices });
    }
    await client.saved();
    checkMayAct(world, user, action, actor);

    const choosing = choosingFor(client, action, action.actor(actor), start.choices ?? {});
    const opening = openingChoices(action, choosing);
    const choices = start.withDialog
      ? await askChoices(client, action, actor, opening)
      : parseForm(action, { ...choosing, choices: opening });
    if (!choices || !client.beforeAction({ id, actor, choices })) return null;

    const { roll, secret, unshared } = await takeSnapshot(action, situationOf(client, action, actor, choices));
    const mode = start.mode ?? modeFor(client, start);
    const faces =
      start.faces ?? (await throwOwnDice(client, roll, audienceFor(world, mode, user.id, secret || unshared)));
    return sendAndFollowUp(client, { kind: "act", action: id, actor: actor?.uuid, choices, faces, mode });
  });
}

/** Whoever threw the dice beforehand has seen them, so they can't be blind. */
function modeFor(client: Client, { faces }: Start): Mode {
  const mode = currentMode(client);
  return faces && mode === "blind" ? "gm" : mode;
}
