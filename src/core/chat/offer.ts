import * as v from "valibot";
import { startAction } from "../actions/act";
import { targetsChoice } from "../actions/choices";
import { candidates, targeted, targetsField } from "../actions/targets";
import { actionNamed, gameOf } from "../game";
import type { OrderOf } from "../ledger/command";
import { findActor } from "../lookup";
import { refuse } from "../refusal";
import { FormDialog } from "../sheets/form-dialog";
import { sendAndFollowUp } from "./requests";
import type { Offer } from "./story";

export function mayTakeUp({ action, actor }: Offer): boolean {
  if (actionNamed(action).gmOnly && !game.user.isGM) return false;
  return typeof actor !== "string" || (findActor(actor)?.isOwner ?? false);
}

export async function takeUpOffer(offer: Offer, place: Omit<OrderOf<"offer">, "actors">, ask: boolean): Promise<void> {
  if (offer.actor !== undefined) {
    await startAction(offer.action, findActor(offer.actor ?? undefined), { choices: offer.choices, ask });
    return;
  }
  const actors = await askWho(offer);
  if (actors.length > 0) await sendAndFollowUp({ ...place, actors });
}

/** Asks which of this user's characters take it up. The selected token plays no part. */
async function askWho({ label, action }: Offer): Promise<string[]> {
  const theme = gameOf(action)?.id ?? "";
  const mine = candidates(theme).filter((actor) => actor.isOwner);
  const answer = await FormDialog.ask({
    title: label,
    confirm: label,
    theme,
    values: { targets: targeted(theme).filter((uuid) => mine.some((actor) => actor.uuid === uuid)) },
    fields: () => [targetsField(mine, { many: true })],
    forecast: (values) => (v.parse(targetsChoice, values.targets).length > 0 ? {} : refuse("refusals.noTargets")),
  });
  return v.parse(targetsChoice, answer?.targets);
}
